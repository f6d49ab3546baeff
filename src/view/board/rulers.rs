//! What stands around the board: row and column numbers, and scroll bars when it is zoomed.

use crate::view::canvas::Canvas;
use crate::view::geometry::{Axis, Rect};
use crate::view::picture::{Align, Slider, SliderKind};
use crate::view::theme::NOTE;
use crate::view::viewport::Viewport;

const SCROLL_BAR_THICKNESS: f32 = 14.0;
const MIN_THUMB_LENGTH: f32 = 18.0;
/// Every row is numbered, or every second, and so on: the first of these that leaves room.
const INTERVALS: [usize; 7] = [1, 2, 5, 10, 20, 50, 100];
const MAX_INTERVAL: usize = 200;

/// The row and column numbers and the scroll bars around a board.
#[derive(Clone, Copy)]
pub(in crate::view) struct Rulers {
    pub text_size: f32,
    /// Whether room is kept for scroll bars. They are drawn only while the board is zoomed.
    pub has_scroll_bars: bool,
}

impl Rulers {
    pub const NORMAL_TEXT: f32 = 16.0;
    /// The text size for slides and figures, which are read from the back of a classroom.
    pub const LARGE_TEXT: f32 = 22.0;

    /// Returns what is left of `room` for the squares of an `n`×`n` board.
    pub fn room_for_squares(self, mut room: Rect, n: usize) -> Rect {
        room.cut_left(self.number_width(n));
        room.cut_top(self.number_height());
        if self.has_scroll_bars {
            room.cut_right(SCROLL_BAR_THICKNESS);
            room.cut_bottom(SCROLL_BAR_THICKNESS);
        }
        room
    }

    pub fn draw(self, canvas: &mut Canvas, viewport: &Viewport) {
        for axis in Axis::BOTH {
            self.draw_numbers(canvas, viewport, axis);
        }
        let is_zoomed = viewport.whole().w > viewport.rect.w + viewport.cell / 2.0;
        if is_zoomed {
            for axis in Axis::BOTH {
                draw_scroll_bar(canvas, viewport, axis);
            }
        }
    }

    /// Returns the width of the largest number of an `n`×`n` board, with room on both sides.
    fn number_width(self, n: usize) -> f32 {
        let digits = (n - 1).to_string().len();
        12.0 + 0.66 * self.text_size * digits as f32
    }

    fn number_height(self) -> f32 {
        1.5 * self.text_size
    }

    /// Draws the column numbers above the board, or the row numbers to its left.
    fn draw_numbers(self, canvas: &mut Canvas, viewport: &Viewport, axis: Axis) {
        let board = viewport.rect;
        let width = self.number_width(viewport.n);
        let height = self.number_height();
        let style = NOTE.sized(self.text_size);
        let leaves_room = |&interval: &usize| interval as f32 * viewport.cell >= width;
        let interval = INTERVALS.into_iter().find(leaves_room).unwrap_or(MAX_INTERVAL);

        for index in viewport.visible(axis).filter(|index| index % interval == 0) {
            let middle = viewport.edge(axis, index) + viewport.cell / 2.0;
            match axis {
                Axis::X if board.contains([middle, board.y]) => {
                    let rect = Rect::around([middle, board.y - height / 2.0 - 2.0], width, height);
                    canvas.label(rect, &index.to_string(), style, Align::Centre);
                }
                Axis::Y if board.contains([board.x, middle]) => {
                    let rect = Rect::new(board.x - width, middle - 10.0, width - 10.0, 20.0);
                    canvas.label(rect, &index.to_string(), style, Align::Right);
                }
                // The middle of this row or column has been scrolled out of view.
                Axis::X | Axis::Y => {}
            }
        }
    }
}

fn draw_scroll_bar(canvas: &mut Canvas, viewport: &Viewport, axis: Axis) {
    let board = viewport.rect;
    let whole = viewport.whole();
    let length = (board.w * board.w / whole.w).max(MIN_THUMB_LENGTH);
    let scrolled = axis.of([board.x - whole.x, board.y - whole.y]);
    let start = scrolled / (whole.w - board.w) * (board.w - length);
    let (bar, thumb) = match axis {
        Axis::X => {
            let bar = Rect { y: board.bottom(), h: SCROLL_BAR_THICKNESS, ..board };
            (bar, Rect { x: bar.x + start, w: length, ..bar }.inset(0.0, 4.0))
        }
        Axis::Y => {
            let bar = Rect { x: board.right(), w: SCROLL_BAR_THICKNESS, ..board };
            (bar, Rect { y: bar.y + start, h: length, ..bar }.inset(4.0, 0.0))
        }
    };
    canvas.fill(thumb, 3.0, canvas.theme.muted_text);
    canvas.picture.sliders.push(Slider { rect: bar, kind: SliderKind::BoardScrollBar { axis } });
}
