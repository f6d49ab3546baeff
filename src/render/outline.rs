//! The outlines of shapes, as paths to fill.

use tiny_skia::{Path, PathBuilder};
use ttf_parser::{GlyphId, OutlineBuilder};

use crate::view::Font;

/// A glyph standing on the origin.
pub(super) fn glyph(font: Font, glyph: GlyphId, size: f32) -> Option<Path> {
    let mut pen = Pen { path: PathBuilder::new(), unit: font.unit(size) };
    font.face().outline_glyph(glyph, &mut pen)?;
    pen.path.finish()
}

/// A rounded box with its top left at the origin; with a `stroke`, only that much of its rim.
pub(super) fn rounded_box([w, h]: [f32; 2], radius: f32, stroke: Option<f32>) -> Option<Path> {
    let mut path = PathBuilder::new();
    go_round(&mut path, [[0.0, 0.0], [w, 0.0], [w, h], [0.0, h]], radius.min(w.min(h) / 2.0));
    if let Some(inset) = stroke.filter(|inset| 2.0 * inset < w.min(h)) {
        let (right, bottom) = (w - inset, h - inset);
        // The other way round, which makes a hole.
        let corners = [[inset, inset], [inset, bottom], [right, bottom], [right, inset]];
        go_round(&mut path, corners, (radius.min(w.min(h) / 2.0) - inset).max(0.0));
    }
    path.finish()
}

fn go_round(path: &mut PathBuilder, corners: [[f32; 2]; 4], radius: f32) {
    /// How far from a corner the handles of a quarter circle lie, in radii.
    const HANDLE: f32 = 1.0 - 0.552_284_8;
    for (index, [x, y]) in corners.into_iter().enumerate() {
        let towards = |other: usize, distance: f32| {
            let [dx, dy] = [corners[other % 4][0] - x, corners[other % 4][1] - y];
            let share = distance / dx.hypot(dy).max(f32::EPSILON);
            (x + dx * share, y + dy * share)
        };
        let (start, end) = (towards(index + 3, radius), towards(index + 1, radius));
        let (first, second) =
            (towards(index + 3, radius * HANDLE), towards(index + 1, radius * HANDLE));
        if index == 0 {
            path.move_to(start.0, start.1);
        } else {
            path.line_to(start.0, start.1);
        }
        path.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
    }
    path.close();
}

/// Fonts measure upwards, and pictures downwards.
struct Pen {
    path: PathBuilder,
    unit: f32,
}

impl OutlineBuilder for Pen {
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
