//! Keeps the rasters of glyphs, discs, corners and short lines.
//!
//! Most of a frame is the same few of them over and over. Each is rasterised once, into a mask
//! of coverage, and from then on the mask is only blended in.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use foldhash::HashMap;
use tiny_skia::{FillRule, Mask, Path, Transform};
use ttf_parser::GlyphId;

use super::outline;
use super::round_line::RoundLine;
use super::subpixels::Subpixels;
use crate::view::Font;

/// Every resize of the window makes new rasters, so past this many bytes they are all dropped.
const MAX_BYTES: usize = 16 << 20;

/// A shape that is worth caching.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum RasterShape {
    /// A glyph, whose origin is the start of its baseline.
    Glyph { font: Font, id: u16, size: Subpixels },
    /// A rounded box or a disc, whose origin is its top left corner.
    RoundedBox { size: [Subpixels; 2], radius: Subpixels, stroke: Option<Subpixels> },
    /// A line with round ends, from its origin to the point `to` measured from there.
    Line { to: [Subpixels; 2], width: Subpixels },
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct RasterKey {
    shape: RasterShape,
    /// Where in its pixel the shape's origin lies.
    fraction: [Subpixels; 2],
}

/// How much of each pixel a shape covers.
pub(super) struct Raster {
    key: RasterKey,
    pub mask: Mask,
    /// The way from the pixel of the shape's origin to the mask's top left corner.
    pub offset: [i32; 2],
}

impl Raster {
    /// Returns `None` for a shape with nothing to show, such as a space.
    fn new(key: RasterKey) -> Option<Self> {
        match key.shape {
            RasterShape::Glyph { font, id, size } => {
                Self::of_outline(key, &outline::glyph(font, GlyphId(id), size.in_pixels())?)
            }
            RasterShape::RoundedBox { size, radius, stroke } => {
                let size = size.map(Subpixels::in_pixels);
                let stroke = stroke.map(Subpixels::in_pixels);
                Self::of_outline(key, &outline::rounded_box(size, radius.in_pixels(), stroke)?)
            }
            RasterShape::Line { to, width } => {
                let [x, y] = key.fraction;
                Self::of_line(key, &RoundLine::new([x, y], [x + to[0], y + to[1]], width))
            }
        }
    }

    fn of_outline(key: RasterKey, path: &Path) -> Option<Self> {
        let bounds = path.bounds();
        let left = bounds.left().floor();
        let top = bounds.top().floor();
        // One more pixel makes up for rounding down, and another for the fraction.
        let width = (bounds.right() - left) as u32 + 2;
        let height = (bounds.bottom() - top) as u32 + 2;
        let mut mask = Mask::new(width, height)?;

        let [x, y] = key.fraction.map(Subpixels::in_pixels);
        let is_anti_aliased = true;
        let shift = Transform::from_translate(x - left, y - top);
        mask.fill_path(path, FillRule::Winding, is_anti_aliased, shift);
        Some(Self { key, mask, offset: [left as i32, top as i32] })
    }

    fn of_line(key: RasterKey, line: &RoundLine) -> Option<Self> {
        let bounds = line.bounds();
        let mut mask = Mask::new(bounds.width() as u32, bounds.height() as u32)?;
        let rows = mask.data_mut().chunks_mut(bounds.width() as usize);
        for (y, row) in (bounds.top..).zip(rows) {
            let span = line.narrow(bounds.in_row(y));
            for x in span.left..span.right {
                row[(x - bounds.left) as usize] = line.coverage(x, y);
            }
        }
        Some(Self { key, mask, offset: [bounds.left, bounds.top] })
    }
}

/// The key decides the rest, and is much quicker to hash.
impl Hash for Raster {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

#[derive(Default)]
pub(super) struct RasterCache {
    rasters: HashMap<RasterKey, Option<Rc<Raster>>>,
    bytes: usize,
}

impl RasterCache {
    /// Returns the raster of `shape` with its origin at `origin`, unless it has nothing to show.
    pub fn get(&mut self, shape: RasterShape, origin: [Subpixels; 2]) -> Option<Rc<Raster>> {
        let key = RasterKey { shape, fraction: origin.map(Subpixels::fraction) };
        if let Some(known) = self.rasters.get(&key) {
            return known.clone();
        }
        let raster = Raster::new(key).map(Rc::new);
        self.bytes += size_of::<(RasterKey, Raster)>();
        if let Some(raster) = &raster {
            self.bytes += raster.mask.data().len();
        }
        self.rasters.insert(key, raster.clone());
        raster
    }

    pub fn clear_if_full(&mut self) {
        if self.bytes > MAX_BYTES {
            *self = Self::default();
        }
    }
}
