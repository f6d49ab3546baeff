//! Which pixels a line with round ends covers, and how much of each.

use super::area::PixelRect;
use super::subpixels::Subpixels;
use crate::view::Point;

/// How far past its edge a line can change a pixel, in pixels.
const SOFT_EDGE: f32 = 1.0;

/// A line with round ends, measured in pixels.
pub(super) struct RoundLine {
    from: Point,
    to: Point,
    width: f32,
}

impl RoundLine {
    pub fn new(from: [Subpixels; 2], to: [Subpixels; 2], width: Subpixels) -> Self {
        Self {
            from: from.map(Subpixels::in_pixels),
            to: to.map(Subpixels::in_pixels),
            width: width.in_pixels(),
        }
    }

    /// Returns how far from its middle the line can change a pixel.
    fn reach(&self) -> f32 {
        self.width / 2.0 + SOFT_EDGE
    }

    pub fn bounds(&self) -> PixelRect {
        let [x1, y1] = self.from;
        let [x2, y2] = self.to;
        PixelRect {
            left: (x1.min(x2) - self.reach()).floor() as i32,
            top: (y1.min(y2) - self.reach()).floor() as i32,
            right: (x1.max(x2) + self.reach()) as i32,
            bottom: (y1.max(y2) + self.reach()) as i32,
        }
    }

    /// Cuts off the left and the right of `area`, where a slanting line misses all its rows.
    #[inline]
    pub fn narrow(&self, area: PixelRect) -> PixelRect {
        let [x1, y1] = self.from;
        let [x2, y2] = self.to;
        if x1 == x2 || y1 == y2 {
            return area;
        }
        let x_at = |y: f32| x1 + (x2 - x1) * ((y - y1) / (y2 - y1)).clamp(0.0, 1.0);
        let upper_x = x_at(area.top as f32 - self.reach());
        let lower_x = x_at(area.bottom as f32 + self.reach());
        let left = (upper_x.min(lower_x) - self.reach()).floor() as i32;
        let right = (upper_x.max(lower_x) + self.reach()) as i32;
        area.intersection(PixelRect { left, right, ..area })
    }

    /// Returns how much the line covers of a pixel, from 0 to 255, judged by the distance of the
    /// pixel's centre.
    #[inline]
    pub fn coverage(&self, x: i32, y: i32) -> u8 {
        let dx = self.to[0] - self.from[0];
        let dy = self.to[1] - self.from[1];
        let per_squared_length = 1.0 / (dx * dx + dy * dy).max(f32::EPSILON);
        let across = x as f32 + 0.5 - self.from[0];
        let down = y as f32 + 0.5 - self.from[1];
        // The nearest point of the line lies this fraction of the way along it.
        let along = ((across * dx + down * dy) * per_squared_length).clamp(0.0, 1.0);
        let distance = ((across - along * dx).powi(2) + (down - along * dy).powi(2)).sqrt();
        let coverage = (self.width / 2.0 + 0.5 - distance).clamp(0.0, self.width.min(1.0));
        (coverage * 255.0 + 0.5) as u8
    }
}
