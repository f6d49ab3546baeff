//! Which part of a large board is in view. All lengths are in squares, and points are `[x, y]`.

use crate::rules::Square;

/// The closest zoom shows this many squares across.
const MIN_SPAN: f32 = 12.0;
/// The keyboard's cursor is hard to see with more than this many squares across.
const MAX_SPAN_WITH_CURSOR: f32 = 100.0;
/// The view zooms in to this many squares across when the cursor would be hard to see.
const SPAN_FOR_CURSOR: f32 = 40.0;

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
    /// Shows the whole board.
    Fit,
}

impl CameraMove {
    pub const IN: Self = Self::Zoom { factor: 2.0, about: None };
    pub const OUT: Self = Self::Zoom { factor: 0.5, about: None };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Camera {
    n: f32,
    /// The top left corner of the view.
    pub corner: [f32; 2],
    /// The width of the view, which is square.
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
            CameraMove::Zoom { factor, about } => {
                self.zoom_to(self.span / factor, about.unwrap_or(self.centre()));
            }
            CameraMove::Pan(distance) => self.pan(distance),
            CameraMove::Page { down, right } => {
                let quarter = self.span / 4.0;
                self.pan([right as f32 * quarter, down as f32 * quarter]);
            }
            CameraMove::Scroll { axis, fraction } => {
                self.corner[axis] = fraction * self.n - self.span / 2.0;
            }
            CameraMove::Fit => self.span = self.n,
        }
        self.keep_on_the_board();
    }

    /// Whether `square` is in view, and large enough to show a cursor.
    pub(super) fn shows(self, square: Square) -> bool {
        let mut following = self;
        following.follow(square);
        following.corner == self.corner
    }

    pub(super) fn middle_square(self) -> Square {
        let [x, y] = self.centre();
        Square::new(y as usize, x as usize)
    }

    /// Brings `square` into view, large enough to see, by the least movement.
    pub(super) fn follow(&mut self, square: Square) {
        let place = [square.col as f32, square.row as f32];
        if self.span > MAX_SPAN_WITH_CURSOR {
            self.zoom_to(SPAN_FOR_CURSOR, place);
            self.keep_on_the_board();
        }
        for (edge, place) in self.corner.iter_mut().zip(place) {
            *edge = edge.max(place + 1.0 - self.span).min(place);
        }
        self.keep_on_the_board();
    }

    fn centre(self) -> [f32; 2] {
        self.corner.map(|edge| edge + self.span / 2.0)
    }

    /// The point `about` stays where it is on the screen.
    fn zoom_to(&mut self, span: f32, about: [f32; 2]) {
        if !self.can_zoom() {
            return;
        }
        let span = span.clamp(MIN_SPAN, self.n);
        for (edge, about) in self.corner.iter_mut().zip(about) {
            *edge = about - (about - *edge) * span / self.span;
        }
        self.span = span;
    }

    fn pan(&mut self, [x, y]: [f32; 2]) {
        self.corner[0] += x;
        self.corner[1] += y;
    }

    fn keep_on_the_board(&mut self) {
        self.corner = self.corner.map(|edge| edge.clamp(0.0, self.n - self.span));
    }
}
