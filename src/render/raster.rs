//! Paints a picture into pixels.
//!
//! Most of a frame is the same few glyphs and discs over and over. tiny-skia rasterises each once,
//! into a *stamp* of coverage, and from then on it is only blended in.

use std::collections::HashMap;

use tiny_skia::{FillRule, Mask, Path, Transform};
use ttf_parser::GlyphId;

use super::framebuffer::Framebuffer;
use super::outline;
use crate::view::{Colour, Font, Picture, Point, Shape};

/// Stamps are placed and measured in these parts of a pixel.
const SUBPIXELS: f32 = 4.0;
/// A shape whose bounds hold more pixels is painted directly.
const MAX_STAMP: f32 = 200.0 * 200.0;
/// Every resize makes new stamps, so on reaching this many bytes they are all dropped.
const MAX_CACHE: usize = 8 << 20;

/// What a stamp is of. Lengths are in subpixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Form {
    Glyph { font: Font, glyph: u16, size: i32 },
    Box { size: [i32; 2], radius: i32, stroke: Option<i32> },
    Line { to: [i32; 2], width: i32 },
}

impl Form {
    fn path(self) -> Option<Path> {
        let pixels = |subpixels: i32| subpixels as f32 / SUBPIXELS;
        match self {
            Self::Glyph { font, glyph, size } => outline::glyph(font, GlyphId(glyph), pixels(size)),
            Self::Box { size, radius, stroke } => {
                outline::rounded_box(size.map(pixels), pixels(radius), stroke.map(pixels))
            }
            Self::Line { to, width } => outline::line(to.map(pixels), pixels(width)),
        }
    }
}

struct Stamp {
    coverage: Mask,
    /// From the form's origin to the stamp's top left.
    offset: [i32; 2],
}

#[derive(Default)]
pub(crate) struct Painter {
    framebuffer: Framebuffer,
    /// By form, and by where in its pixel the form's origin lies.
    stamps: HashMap<(Form, [i32; 2]), Stamp>,
    stamp_bytes: usize,
}

impl Painter {
    /// The picture as opaque RGBA, top row first.
    pub fn paint(&mut self, picture: &Picture) -> &[u8] {
        self.framebuffer.resize(picture.size);
        for shape in &picture.shapes {
            self.shape(shape, picture.scale);
        }
        self.framebuffer.bytes()
    }

    fn shape(&mut self, shape: &Shape, scale: f32) {
        let fine = |length: f32| (length * scale * SUBPIXELS).round() as i32;
        let whole = |pixels: i32| pixels * SUBPIXELS as i32;
        match *shape {
            Shape::Clip(rect) => self.framebuffer.clip_to(rect.map(|rect| rect.pixels(scale))),
            Shape::Box { rect, radius: 0.0, stroke: None, colour } => {
                self.framebuffer.fill(rect.pixels(scale), colour)
            }
            Shape::Box { rect, radius, stroke, colour } => {
                let [x, y, w, h] = rect.pixels(scale).map(whole);
                self.form(
                    Form::Box { size: [w, h], radius: fine(radius), stroke: stroke.map(fine) },
                    [x, y],
                    colour,
                );
            }
            Shape::Disc { centre, radius, stroke, colour } => {
                let radius = fine(radius);
                let form = Form::Box { size: [2 * radius; 2], radius, stroke: stroke.map(fine) };
                self.form(form, centre.map(|middle| fine(middle) - radius), colour);
            }
            Shape::Line { from, to, width, colour } => {
                let to: Point = [to[0] - from[0], to[1] - from[1]];
                self.form(
                    Form::Line { to: to.map(fine), width: fine(width) },
                    from.map(fine),
                    colour,
                );
            }
            Shape::Text(ref text) => {
                let (font, size, left) = (text.style.font, text.style.size, text.left());
                // Letters are sharpest on a whole pixel; a piece has to be in the middle of its disc.
                let y = if font == Font::Chess {
                    fine(text.anchor[1])
                } else {
                    whole((text.anchor[1] * scale).round() as i32)
                };
                for (glyph, start, _) in font.glyphs(&text.text, size) {
                    self.form(
                        Form::Glyph { font, glyph: glyph.0, size: fine(size) },
                        [fine(left + start), y],
                        text.style.colour,
                    );
                }
            }
            Shape::Tiles { ref xs, ref ys, ref colours } => {
                let [xs, ys] = [xs, ys].map(|edges| {
                    edges.iter().map(|edge| (edge * scale).round() as i32).collect::<Vec<_>>()
                });
                for (ys, colours) in ys.windows(2).zip(colours.chunks((xs.len() - 1).max(1))) {
                    for (xs, &colour) in xs.windows(2).zip(colours) {
                        self.framebuffer.fill([xs[0], ys[0], xs[1] - xs[0], ys[1] - ys[0]], colour);
                    }
                }
            }
        }
    }

    fn form(&mut self, form: Form, origin: [i32; 2], colour: Colour) {
        let key = (form, origin.map(|at| at.rem_euclid(SUBPIXELS as i32)));
        if !self.stamps.contains_key(&key) {
            let Some(path) = form.path() else { return };
            if path.bounds().width() * path.bounds().height() > MAX_STAMP {
                return self.framebuffer.fill_path(
                    &path,
                    origin.map(|at| at as f32 / SUBPIXELS),
                    colour,
                );
            }
            let Some(stamp) = Stamp::of(&path, key.1.map(|at| at as f32 / SUBPIXELS)) else {
                return;
            };
            if self.stamp_bytes > MAX_CACHE {
                (self.stamps, self.stamp_bytes) = Default::default();
            }
            self.stamp_bytes += stamp.coverage.data().len() + size_of::<(Form, Stamp)>();
            self.stamps.insert(key, stamp);
        }
        let stamp = &self.stamps[&key];
        let corner =
            [0, 1].map(|axis| origin[axis].div_euclid(SUBPIXELS as i32) + stamp.offset[axis]);
        self.framebuffer.stamp(&stamp.coverage, corner, colour);
    }
}

impl Stamp {
    fn of(path: &Path, [x, y]: Point) -> Option<Self> {
        let bounds = path.bounds();
        let (left, top) = (bounds.left().floor(), bounds.top().floor());
        let mut coverage =
            Mask::new((bounds.right() - left) as u32 + 2, (bounds.bottom() - top) as u32 + 2)?;
        coverage.fill_path(
            path,
            FillRule::Winding,
            true,
            Transform::from_translate(x - left, y - top),
        );
        Some(Self { coverage, offset: [left as i32, top as i32] })
    }
}
