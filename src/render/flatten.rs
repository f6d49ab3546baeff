//! A picture's shapes, broken down into what is painted: fills, stamps and strips of lines.
//!
//! What a primitive does to a pixel never depends on which other pixels are being painted. That is
//! why a part of the picture can be painted again with no seam.

use std::rc::Rc;

use super::bitmap::{Area, Framebuffer};
use super::damage::CELL;
use super::raster_cache::{Form, SUBPIXELS, Stamp, Stamps};
use crate::view::{Colour, Font, Picture, Shape, Text};

#[derive(Hash)]
pub(super) struct Primitive {
    /// The pixels that it may change. Never empty, and always within the picture.
    pub area: Area,
    colour: Colour,
    kind: Kind,
}

#[derive(Hash)]
enum Kind {
    Fill,
    Stamp {
        stamp: Rc<Stamp>,
        corner: [i32; 2],
    },
    /// In subpixels.
    Line {
        ends: [[i32; 2]; 2],
        width: i32,
    },
}

impl Primitive {
    #[inline]
    pub fn paint(&self, framebuffer: &mut Framebuffer, within: Area) {
        let area = self.area.within(within);
        match &self.kind {
            _ if area.is_empty() => {}
            Kind::Fill => framebuffer.fill(area, self.colour),
            Kind::Stamp { stamp, corner } => {
                framebuffer.stamp(area, &stamp.coverage, *corner, self.colour)
            }
            Kind::Line { ends, width } => framebuffer.line(
                area,
                ends.map(|end| end.map(in_pixels)),
                in_pixels(*width),
                self.colour,
            ),
        }
    }
}

fn in_pixels(subpixels: i32) -> f32 {
    subpixels as f32 / SUBPIXELS as f32
}

/// Back to front.
pub(super) fn of(picture: &Picture, stamps: &mut Stamps) -> Vec<Primitive> {
    let whole = Area::of_size(picture.size);
    let mut list =
        List { primitives: Vec::new(), stamps, scale: picture.scale, whole, clip: whole };
    for shape in &picture.shapes {
        list.shape(shape);
    }
    list.primitives
}

struct List<'a> {
    primitives: Vec<Primitive>,
    stamps: &'a mut Stamps,
    scale: f32,
    whole: Area,
    clip: Area,
}

impl List<'_> {
    fn subpixels(&self, length: f32) -> i32 {
        (length * self.scale * SUBPIXELS as f32).round() as i32
    }

    fn pixels(&self, length: f32) -> i32 {
        (length * self.scale).round() as i32
    }

    fn push(&mut self, area: Area, colour: Colour, kind: Kind) {
        let area = area.within(self.clip);
        if !area.is_empty() {
            self.primitives.push(Primitive { area, colour, kind });
        }
    }

    fn shape(&mut self, shape: &Shape) {
        match *shape {
            Shape::Clip(rect) => {
                self.clip = rect.map_or(self.whole, |rect| {
                    Area::new(rect.pixels(self.scale)).within(self.whole)
                })
            }
            Shape::Box { rect, radius, stroke, colour } => {
                let stroke = stroke.map(|width| self.pixels(width));
                self.rounded_box(
                    Area::new(rect.pixels(self.scale)),
                    self.subpixels(radius),
                    stroke,
                    colour,
                )
            }
            Shape::Disc { centre, radius, stroke, colour } => {
                let (radius, stroke) =
                    (self.subpixels(radius), stroke.map(|width| self.subpixels(width)));
                let origin = centre.map(|middle| self.subpixels(middle) - radius);
                self.stamp(
                    Form::Box { size: [2 * radius; 2], radius, stroke },
                    origin,
                    self.whole,
                    colour,
                );
            }
            Shape::Line { from, to, width, colour } => {
                let ends = [from, to].map(|end| end.map(|at| self.subpixels(at)));
                self.line(ends, self.subpixels(width), colour)
            }
            Shape::Text(ref text) => self.text(text),
            Shape::Tiles { ref xs, ref ys, ref colours } => {
                let [xs, ys] = [xs, ys]
                    .map(|edges| Vec::from_iter(edges.iter().map(|&edge| self.pixels(edge))));
                for (ys, colours) in ys.windows(2).zip(colours.chunks((xs.len() - 1).max(1))) {
                    for (xs, &colour) in xs.windows(2).zip(colours) {
                        self.push(
                            Area { left: xs[0], top: ys[0], right: xs[1], bottom: ys[1] },
                            colour,
                            Kind::Fill,
                        );
                    }
                }
            }
        }
    }

    /// The part of `form` that lies `within`. Its `origin` is in subpixels.
    fn stamp(&mut self, form: Form, origin: [i32; 2], within: Area, colour: Colour) {
        let Some(stamp) = self.stamps.get(form, origin) else { return };
        let [x, y] = [0, 1].map(|axis| origin[axis].div_euclid(SUBPIXELS) + stamp.offset[axis]);
        let area = Area::new([x, y, stamp.coverage.width() as i32, stamp.coverage.height() as i32]);
        self.push(area.within(within), colour, Kind::Stamp { stamp, corner: [x, y] });
    }

    /// The corners of a small box, and plain fills between them. Only `radius` is in subpixels.
    fn rounded_box(&mut self, area: Area, radius: i32, stroke: Option<i32>, colour: Colour) {
        let [x, y, w, h] = area.as_array();
        let form = |size: [i32; 2]| Form::Box {
            size: size.map(|side| side * SUBPIXELS),
            radius,
            stroke: stroke.map(|width| width * SUBPIXELS),
        };
        let corner = (in_pixels(radius).ceil() as i32).max(stroke.unwrap_or(0));
        let small = 2 * corner + 1;
        if corner == 0 || area.is_empty() {
            return self.push(area, colour, Kind::Fill);
        } else if w.min(h) < small {
            return self.stamp(form([w, h]), [x, y].map(|at| at * SUBPIXELS), area, colour);
        }
        for [across, down] in [[0, 0], [1, 0], [0, 1], [1, 1]] {
            let origin = [x + across * (w - small), y + down * (h - small)];
            let within =
                Area::new([x + across * (w - corner), y + down * (h - corner), corner, corner]);
            self.stamp(form([small; 2]), origin.map(|at| at * SUBPIXELS), within, colour);
        }
        let (rim, inner_w, inner_h) = (stroke.unwrap_or(corner), w - 2 * corner, h - 2 * corner);
        let sides = [
            [x + corner, y, inner_w, rim],
            [x + corner, y + h - rim, inner_w, rim],
            [x, y + corner, rim, inner_h],
            [x + w - rim, y + corner, rim, inner_h],
        ];
        let middle = stroke.is_none().then_some([x + corner, y + corner, inner_w, inner_h]);
        for part in sides.into_iter().chain(middle) {
            self.push(Area::new(part), colour, Kind::Fill);
        }
    }

    /// One strip for each row of cells, because a slanting line's bounds are mostly empty.
    fn line(&mut self, ends: [[i32; 2]; 2], width: i32, colour: Colour) {
        let [[x1, y1], [x2, y2]] = ends.map(|end| end.map(in_pixels));
        let reach = in_pixels(width) / 2.0 + 2.0;
        let x_at = |y: f32| x1 + (x2 - x1) * ((y - y1) / (y2 - y1)).clamp(0.0, 1.0);
        let mut top = ((y1.min(y2) - reach) as i32).max(self.clip.top);
        let end = ((y1.max(y2) + reach) as i32).min(self.clip.bottom);
        while top < end {
            let bottom = end.min((top / CELL + 1) * CELL);
            let [a, b] = if y1 == y2 {
                [x1, x2]
            } else {
                [top as f32 - reach, bottom as f32 + reach].map(x_at)
            };
            let (left, right) = ((a.min(b) - reach) as i32, (a.max(b) + reach) as i32);
            self.push(Area { left, top, right, bottom }, colour, Kind::Line { ends, width });
            top = bottom;
        }
    }

    fn text(&mut self, text: &Text) {
        let (font, size, left) = (text.font, text.size, text.left());
        // Letters are sharpest on a whole pixel; a piece has to be in the middle of its disc.
        let y = if font == Font::Chess {
            self.subpixels(text.anchor[1])
        } else {
            self.pixels(text.anchor[1]) * SUBPIXELS
        };
        for glyph in font.glyphs(&text.text, size) {
            let form = Form::Glyph {
                font: glyph.font,
                glyph: glyph.id.0,
                size: self.subpixels(glyph.size),
            };
            self.stamp(form, [self.subpixels(left + glyph.x), y], self.whole, text.colour);
        }
    }
}
