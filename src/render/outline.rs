//! The outlines of glyphs and rounded boxes, as paths to fill.

use tiny_skia::{Path, PathBuilder};
use ttf_parser::{GlyphId, OutlineBuilder};

use crate::view::{Font, Point};

/// How far from a corner the control points of its quarter circle lie, in radii.
const CONTROL_DISTANCE: f32 = 1.0 - 0.552_284_8;

/// Returns the outline of a glyph whose baseline starts at the origin.
pub(super) fn glyph(font: Font, id: GlyphId, size: f32) -> Option<Path> {
    let mut builder = GlyphPathBuilder { path: PathBuilder::new(), unit: font.unit(size) };
    font.face().outline_glyph(id, &mut builder)?;
    builder.path.finish()
}

/// Returns a rounded box with its top left at the origin. With a `stroke`, it is only a rim.
pub(super) fn rounded_box(size: [f32; 2], radius: f32, stroke: Option<f32>) -> Option<Path> {
    let [width, height] = size;
    let shorter_side = width.min(height);
    let radius = radius.min(shorter_side / 2.0);
    let mut path = PathBuilder::new();
    let clockwise = [[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]];
    add_contour(&mut path, clockwise, radius);

    if let Some(inset) = stroke
        && 2.0 * inset < shorter_side
    {
        let right = width - inset;
        let bottom = height - inset;
        // A contour that runs the other way round makes a hole.
        let anticlockwise = [[inset, inset], [inset, bottom], [right, bottom], [right, inset]];
        add_contour(&mut path, anticlockwise, (radius - inset).max(0.0));
    }
    path.finish()
}

/// Adds a closed contour that goes round `corners`, with a quarter circle at each.
fn add_contour(path: &mut PathBuilder, corners: [Point; 4], radius: f32) {
    for (index, corner) in corners.into_iter().enumerate() {
        let previous = corners[(index + 3) % 4];
        let next = corners[(index + 1) % 4];
        let [start_x, start_y] = towards(corner, previous, radius);
        let [x1, y1] = towards(corner, previous, radius * CONTROL_DISTANCE);
        let [x2, y2] = towards(corner, next, radius * CONTROL_DISTANCE);
        let [end_x, end_y] = towards(corner, next, radius);
        if index == 0 {
            path.move_to(start_x, start_y);
        } else {
            path.line_to(start_x, start_y);
        }
        path.cubic_to(x1, y1, x2, y2, end_x, end_y);
    }
    path.close();
}

/// Returns the point that lies `distance` along the way from `from` to `to`.
fn towards(from: Point, to: Point, distance: f32) -> Point {
    let dx = to[0] - from[0];
    let dy = to[1] - from[1];
    let fraction = distance / dx.hypot(dy).max(f32::EPSILON);
    [from[0] + dx * fraction, from[1] + dy * fraction]
}

/// Scales a glyph's outline and turns it over, because fonts measure upwards and pictures downwards.
struct GlyphPathBuilder {
    path: PathBuilder,
    /// The length of one font unit.
    unit: f32,
}

impl OutlineBuilder for GlyphPathBuilder {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(x * self.unit, -y * self.unit);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(x * self.unit, -y * self.unit);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let unit = self.unit;
        self.path.quad_to(x1 * unit, -y1 * unit, x * unit, -y * unit);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let unit = self.unit;
        self.path.cubic_to(x1 * unit, -y1 * unit, x2 * unit, -y2 * unit, x * unit, -y * unit);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
