//! Which part of a large board is in view. All lengths are in squares.

use crate::rules::Square;

/// The closest zoom shows this many squares across.
const MIN_SPAN: f32 = 12.0;
/// A keyboard cursor is hard to see with more than this many.
const CURSOR_SPAN: f32 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CameraMove {
    /// Magnifies about a point of the board, or else about the middle of the view.
    Zoom {
        factor: f32,
        about: Option<[f32; 2]>,
    },
    Pan([f32; 2]),
    /// Pans by a quarter of the view.
    Page {
        down: isize,
        right: isize,
    },
    /// Centres the view on a fraction of the board's width (axis 0) or height (axis 1).
    Scroll {
        axis: usize,
        fraction: f32,
    },
    Fit,
}

impl CameraMove {
    pub const IN: Self = Self::Zoom { factor: 2.0, about: None };
    pub const OUT: Self = Self::Zoom { factor: 0.5, about: None };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Camera {
    n: f32,
    /// The view's left and top edges.
    pub corner: [f32; 2],
    pub span: f32,
}

impl Camera {
    pub fn whole(n: usize) -> Self {
        Self { n: n as f32, corner: [0.0; 2], span: n as f32 }
    }

    pub(super) fn is_of_size(self, n: usize) -> bool {
        self.n == n as f32
    }

    pub fn can_zoom(self) -> bool {
        self.n > 2.0 * MIN_SPAN
    }

    pub fn is_zoomed(self) -> bool {
        self.span < self.n
    }

    pub(super) fn apply(&mut self, movement: CameraMove) {
        match movement {
            CameraMove::Zoom { factor, about } if self.can_zoom() => {
                let span = (self.span / factor).clamp(MIN_SPAN, self.n);
                let about = about.unwrap_or(self.corner.map(|edge| edge + self.span / 2.0));
                self.corner = [0, 1]
                    .map(|axis| about[axis] - (about[axis] - self.corner[axis]) * span / self.span);
                self.span = span;
            }
            CameraMove::Zoom { .. } => {}
            CameraMove::Pan(by) => self.corner = [0, 1].map(|axis| self.corner[axis] + by[axis]),
            CameraMove::Page { down, right } => {
                self.apply(CameraMove::Pan([right, down].map(|way| way as f32 * self.span / 4.0)))
            }
            CameraMove::Scroll { axis, fraction } => {
                self.corner[axis] = fraction * self.n - self.span / 2.0
            }
            CameraMove::Fit => self.span = self.n,
        }
        self.corner = self.corner.map(|edge| edge.clamp(0.0, self.n - self.span));
    }

    pub(super) fn shows(self, square: Square) -> bool {
        let mut following = self;
        following.follow(square);
        following.corner == self.corner
    }

    pub(super) fn middle(self) -> Square {
        let [col, row] = self.corner.map(|edge| (edge + self.span / 2.0) as usize);
        Square::new(row, col)
    }

    /// Brings `square` into view, large enough to see.
    pub(super) fn follow(&mut self, square: Square) {
        let place = [square.col as f32, square.row as f32];
        if self.span > CURSOR_SPAN {
            self.apply(CameraMove::Zoom {
                factor: 2.5 * self.span / CURSOR_SPAN,
                about: Some(place),
            });
        }
        let by = [0, 1].map(|axis| {
            let edge = self.corner[axis];
            edge.max(place[axis] + 1.0 - self.span).min(place[axis]) - edge
        });
        self.apply(CameraMove::Pan(by));
    }
}
