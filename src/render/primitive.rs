//! The things that are actually painted: fills, cached rasters and strips of long lines.
//!
//! What a primitive does to a pixel never depends on which other pixels are being painted. That is
//! why a part of the picture can be painted again with no seam.

use std::rc::Rc;

use super::area::PixelRect;
use super::bitmap::Bitmap;
use super::raster_cache::Raster;
use super::round_line::RoundLine;
use super::subpixels::Subpixels;
use crate::view::Colour;

#[derive(Hash)]
pub(super) struct Primitive {
    /// The pixels that the primitive may change. This is never empty, and is within the picture.
    pub area: PixelRect,
    pub colour: Colour,
    pub kind: PrimitiveKind,
}

#[derive(Hash)]
pub(super) enum PrimitiveKind {
    Fill,
    /// A raster whose mask has its top left at `corner`.
    Raster {
        raster: Rc<Raster>,
        corner: [i32; 2],
    },
    Line {
        from: [Subpixels; 2],
        to: [Subpixels; 2],
        width: Subpixels,
    },
}

impl Primitive {
    /// Returns whether nothing that was painted earlier can be seen in `area`.
    pub fn hides(&self, area: PixelRect) -> bool {
        matches!(self.kind, PrimitiveKind::Fill)
            && self.colour.is_opaque()
            && self.area.contains(area)
    }

    /// Paints the part of the primitive that falls on `bitmap`.
    pub fn paint(&self, bitmap: &mut Bitmap) {
        let area = self.area.intersection(bitmap.area);
        if area.is_empty() {
            return;
        }
        match &self.kind {
            PrimitiveKind::Fill => bitmap.fill(area, self.colour),
            PrimitiveKind::Raster { raster, corner } => {
                bitmap.mask(area, &raster.mask, *corner, self.colour);
            }
            PrimitiveKind::Line { from, to, width } => {
                bitmap.line(area, &RoundLine::new(*from, *to, *width), self.colour);
            }
        }
    }
}
