//! Most of a frame is the same few glyphs, discs and corners over and over. tiny-skia rasterises
//! each once, into a *stamp* of coverage, and from then on it is only blended in.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use foldhash::HashMap;
use tiny_skia::{FillRule, Mask, Transform};
use ttf_parser::GlyphId;

use super::outline;
use crate::view::Font;

/// Stamps are placed and measured in these parts of a pixel.
pub(super) const SUBPIXELS: i32 = 4;
/// Every resize makes new stamps, so past this many bytes they are all dropped.
const MAX_BYTES: usize = 16 << 20;

/// What a stamp is of. Lengths are in subpixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Form {
    Glyph { font: Font, glyph: u16, size: i32 },
    Box { size: [i32; 2], radius: i32, stroke: Option<i32> },
}

/// A form, and where in its pixel the form's origin lies.
type Key = (Form, [i32; 2]);

pub(super) struct Stamp {
    key: Key,
    pub coverage: Mask,
    /// From the pixel of the form's origin to the stamp's top left.
    pub offset: [i32; 2],
}

impl Hash for Stamp {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

#[derive(Default)]
pub(super) struct Stamps {
    /// A form with nothing to show, such as a space, has no stamp.
    known: HashMap<Key, Option<Rc<Stamp>>>,
    bytes: usize,
}

impl Stamps {
    /// `origin` is in subpixels.
    pub fn get(&mut self, form: Form, origin: [i32; 2]) -> Option<Rc<Stamp>> {
        let key = (form, origin.map(|at| at.rem_euclid(SUBPIXELS)));
        let make = || {
            let stamp = Stamp::of(key);
            let pixels = stamp.as_ref().map_or(0, |stamp| stamp.coverage.data().len());
            self.bytes += pixels + size_of::<(Key, Stamp)>();
            stamp.map(Rc::new)
        };
        self.known.entry(key).or_insert_with(make).clone()
    }

    pub fn trim(&mut self) {
        if self.bytes > MAX_BYTES {
            *self = Self::default();
        }
    }
}

impl Stamp {
    fn of(key @ (form, [x, y]): Key) -> Option<Self> {
        let pixels = |subpixels: i32| subpixels as f32 / SUBPIXELS as f32;
        let path = match form {
            Form::Glyph { font, glyph, size } => outline::glyph(font, GlyphId(glyph), pixels(size)),
            Form::Box { size, radius, stroke } => {
                outline::rounded_box(size.map(pixels), pixels(radius), stroke.map(pixels))
            }
        }?;
        let bounds = path.bounds();
        let (left, top) = (bounds.left().floor(), bounds.top().floor());
        let mut coverage =
            Mask::new((bounds.right() - left) as u32 + 2, (bounds.bottom() - top) as u32 + 2)?;
        let shift = Transform::from_translate(pixels(x) - left, pixels(y) - top);
        coverage.fill_path(&path, FillRule::Winding, true, shift);
        Some(Self { key, coverage, offset: [left as i32, top as i32] })
    }
}
