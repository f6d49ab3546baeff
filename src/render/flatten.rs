//! Breaks a picture's shapes, which are in layout units, down into primitives, which are in pixels.

use super::area::PixelRect;
use super::primitive::{Primitive, PrimitiveKind};
use super::raster_cache::{RasterCache, RasterShape};
use super::round_line::RoundLine;
use super::subpixels::Subpixels;
use crate::view::{Colour, Font, Picture, Point, Rect, Shape, Text};

/// A line is cached as a raster if its bounds hold no more pixels than this.
const MAX_CACHED_LINE_PIXELS: i32 = 256 * 256;

/// Replaces `primitives` by those of `picture`, from back to front. The list is reused, because
/// growing one in every frame is slow.
pub(super) fn flatten(picture: &Picture, cache: &mut RasterCache, primitives: &mut Vec<Primitive>) {
    primitives.clear();
    let whole = PixelRect::of_size(picture.size);
    let mut flattener = Flattener { primitives, cache, scale: picture.scale, whole, clip: whole };
    for shape in &picture.shapes {
        flattener.add_shape(shape);
    }
}

struct Flattener<'a> {
    primitives: &'a mut Vec<Primitive>,
    cache: &'a mut RasterCache,
    /// The number of pixels in a layout unit.
    scale: f32,
    whole: PixelRect,
    clip: PixelRect,
}

impl Flattener<'_> {
    fn subpixels(&self, length: f32) -> Subpixels {
        Subpixels::nearest(length * self.scale)
    }

    fn pixels(&self, length: f32) -> i32 {
        (length * self.scale).round() as i32
    }

    fn area(&self, rect: Rect) -> PixelRect {
        let [left, top, width, height] = rect.pixels(self.scale);
        PixelRect::new(left, top, width, height)
    }

    fn add_shape(&mut self, shape: &Shape) {
        match *shape {
            Shape::Clip(None) => self.clip = self.whole,
            Shape::Clip(Some(rect)) => self.clip = self.area(rect).intersection(self.whole),
            Shape::Box { rect, radius, stroke, colour } => {
                let stroke = stroke.map(|width| self.pixels(width));
                self.add_box(self.area(rect), self.subpixels(radius), stroke, colour);
            }
            Shape::Disc { centre, radius, stroke, colour } => {
                self.add_disc(centre, radius, stroke, colour);
            }
            Shape::Line { from, to, width, colour } => self.add_line(from, to, width, colour),
            Shape::Text(ref text) => self.add_text(text),
            Shape::Tiles { ref xs, ref ys, ref colours } => self.add_tiles(xs, ys, colours),
        }
    }

    fn add(&mut self, area: PixelRect, colour: Colour, kind: PrimitiveKind) {
        let area = area.intersection(self.clip);
        if !area.is_empty() {
            self.primitives.push(Primitive { area, colour, kind });
        }
    }

    fn add_fill(&mut self, area: PixelRect, colour: Colour) {
        self.add(area, colour, PrimitiveKind::Fill);
    }

    /// Adds the part of `shape` that lies `within` an area.
    fn add_raster(
        &mut self,
        shape: RasterShape,
        origin: [Subpixels; 2],
        within: PixelRect,
        colour: Colour,
    ) {
        let Some(raster) = self.cache.get(shape, origin) else { return };
        let left = origin[0].floor() + raster.offset[0];
        let top = origin[1].floor() + raster.offset[1];
        let area =
            PixelRect::new(left, top, raster.mask.width() as i32, raster.mask.height() as i32);
        let kind = PrimitiveKind::Raster { raster, corner: [left, top] };
        self.add(area.intersection(within), colour, kind);
    }

    fn add_disc(&mut self, centre: Point, radius: f32, stroke: Option<f32>, colour: Colour) {
        let radius = self.subpixels(radius);
        let stroke = stroke.map(|width| self.subpixels(width));
        let origin = centre.map(|middle| self.subpixels(middle) - radius);
        let shape = RasterShape::RoundedBox { size: [radius + radius; 2], radius, stroke };
        self.add_raster(shape, origin, self.whole, colour);
    }

    /// Adds a box as four corners with plain fills between them. The corners are cut from the
    /// raster of a small box, which serves boxes of every size.
    fn add_box(&mut self, area: PixelRect, radius: Subpixels, stroke: Option<i32>, colour: Colour) {
        let corner = (radius.in_pixels().ceil() as i32).max(stroke.unwrap_or(0));
        if corner == 0 || area.is_empty() {
            self.add_fill(area, colour);
            return;
        }
        let shape_of_size = |width, height| RasterShape::RoundedBox {
            size: [Subpixels::whole(width), Subpixels::whole(height)],
            radius,
            stroke: stroke.map(Subpixels::whole),
        };
        let origin = |left, top| [Subpixels::whole(left), Subpixels::whole(top)];
        let small_side = 2 * corner + 1;
        if area.width().min(area.height()) < small_side {
            let shape = shape_of_size(area.width(), area.height());
            self.add_raster(shape, origin(area.left, area.top), area, colour);
            return;
        }

        let small_box = shape_of_size(small_side, small_side);
        for (top, small_top) in
            [(area.top, area.top), (area.bottom - corner, area.bottom - small_side)]
        {
            for (left, small_left) in
                [(area.left, area.left), (area.right - corner, area.right - small_side)]
            {
                let within = PixelRect::new(left, top, corner, corner);
                self.add_raster(small_box, origin(small_left, small_top), within, colour);
            }
        }
        self.add_between_corners(area, corner, stroke, colour);
    }

    /// Adds the sides of a box whose corners are `corner` pixels wide, and its middle if it is filled.
    fn add_between_corners(
        &mut self,
        area: PixelRect,
        corner: i32,
        stroke: Option<i32>,
        colour: Colour,
    ) {
        let middle = PixelRect {
            left: area.left + corner,
            top: area.top + corner,
            right: area.right - corner,
            bottom: area.bottom - corner,
        };
        let thickness = stroke.unwrap_or(corner);
        self.add_fill(PixelRect { top: area.top, bottom: area.top + thickness, ..middle }, colour);
        self.add_fill(
            PixelRect { top: area.bottom - thickness, bottom: area.bottom, ..middle },
            colour,
        );
        self.add_fill(
            PixelRect { left: area.left, right: area.left + thickness, ..middle },
            colour,
        );
        self.add_fill(
            PixelRect { left: area.right - thickness, right: area.right, ..middle },
            colour,
        );
        if stroke.is_none() {
            self.add_fill(middle, colour);
        }
    }

    /// Adds a strip for each row of cells, because the bounds of a slanting line are mostly empty.
    fn add_line(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        let from = from.map(|length| self.subpixels(length));
        let to = to.map(|length| self.subpixels(length));
        let width = self.subpixels(width);
        let line = RoundLine::new(from, to, width);
        let bounds = line.bounds();
        let visible = bounds.intersection(self.clip);
        if visible.is_empty() {
            return;
        }
        let is_cached = bounds.width().saturating_mul(bounds.height()) <= MAX_CACHED_LINE_PIXELS;
        let shape = RasterShape::Line { to: [to[0] - from[0], to[1] - from[1]], width };
        for row in visible.cell_rows() {
            let strip = line.narrow(visible.in_cell_row(row));
            if is_cached {
                self.add_raster(shape, from, strip, colour);
            } else {
                self.add(strip, colour, PrimitiveKind::Line { from, to, width });
            }
        }
    }

    fn add_text(&mut self, text: &Text) {
        // Letters are sharpest on a whole pixel, but a piece has to be in the middle of its disc.
        let baseline = if text.font == Font::Symbols {
            self.subpixels(text.anchor[1])
        } else {
            Subpixels::whole(self.pixels(text.anchor[1]))
        };
        let left = text.left();
        for glyph in text.font.glyphs(&text.text, text.size) {
            let size = self.subpixels(glyph.size);
            let shape = RasterShape::Glyph { font: glyph.font, id: glyph.id.0, size };
            let origin = [self.subpixels(left + glyph.x), baseline];
            self.add_raster(shape, origin, self.whole, text.colour);
        }
    }

    fn add_tiles(&mut self, xs: &[f32], ys: &[f32], colours: &[Colour]) {
        let xs: Vec<i32> = xs.iter().map(|&x| self.pixels(x)).collect();
        let ys: Vec<i32> = ys.iter().map(|&y| self.pixels(y)).collect();
        let colour_rows = colours.chunks((xs.len() - 1).max(1));
        for (&[top, bottom], colours) in ys.array_windows().zip(colour_rows) {
            for (&[left, right], &colour) in xs.array_windows().zip(colours) {
                self.add_fill(PixelRect { left, top, right, bottom }, colour);
            }
        }
    }
}
