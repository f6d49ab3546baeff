//! Points and rectangles, and how to cut rectangles up.

use serde::{Deserialize, Serialize};

/// The coordinates x and y, measured from the top left.
pub(crate) type Point = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    X,
    Y,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::X, Self::Y];

    /// Returns where this axis's coordinate stands in a [`Point`].
    pub fn index(self) -> usize {
        match self {
            Self::X => 0,
            Self::Y => 1,
        }
    }

    /// Returns the coordinate of `point` along this axis.
    pub fn of(self, point: Point) -> f32 {
        point[self.index()]
    }

    pub fn other(self) -> Self {
        match self {
            Self::X => Self::Y,
            Self::Y => Self::X,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    /// Returns the rectangle of this size that has its centre at the point.
    pub fn around([x, y]: Point, w: f32, h: f32) -> Self {
        Self::new(x - w / 2.0, y - h / 2.0, w, h)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn centre(self) -> Point {
        [self.x + self.w / 2.0, self.y + self.h / 2.0]
    }

    pub fn contains(self, [x, y]: Point) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor, self.w * factor, self.h * factor)
    }

    /// Moves the left and right edges in by `x`, and the others by `y`. Negative lengths move them out.
    pub fn inset(self, x: f32, y: f32) -> Self {
        Self::new(self.x + x, self.y + y, self.w - 2.0 * x, self.h - 2.0 * y)
    }

    /// Takes a strip off this rectangle, and returns the strip. The other `cut_` methods do likewise.
    pub fn cut_top(&mut self, h: f32) -> Self {
        self.y += h;
        self.h -= h;
        Self { y: self.y - h, h, ..*self }
    }

    pub fn cut_bottom(&mut self, h: f32) -> Self {
        self.h -= h;
        Self { y: self.bottom(), h, ..*self }
    }

    pub fn cut_left(&mut self, w: f32) -> Self {
        self.x += w;
        self.w -= w;
        Self { x: self.x - w, w, ..*self }
    }

    pub fn cut_right(&mut self, w: f32) -> Self {
        self.w -= w;
        Self { x: self.right(), w, ..*self }
    }

    /// Cuts a strip off the left or the top, whichever `axis` starts at.
    pub fn cut_start(&mut self, axis: Axis, length: f32) -> Self {
        match axis {
            Axis::X => self.cut_left(length),
            Axis::Y => self.cut_top(length),
        }
    }

    /// Divides the rectangle into `count` equal columns, with `gap` between them.
    pub fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let pitch = (self.w + gap) / count as f32;
        (0..count).map(move |i| Self { x: self.x + pitch * i as f32, w: pitch - gap, ..self })
    }

    /// Returns x, y, width and height in whole pixels, at `scale` pixels to the unit. Each edge is
    /// rounded by itself, so that rectangles that touch still do.
    pub fn pixels(self, scale: f32) -> [i32; 4] {
        let round = |edge: f32| (edge * scale).round() as i32;
        let left = round(self.x);
        let top = round(self.y);
        [left, top, round(self.right()) - left, round(self.bottom()) - top]
    }
}
