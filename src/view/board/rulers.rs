//! What stands around the board: row and column numbers, and scroll bars when it is zoomed.

use super::Viewport;
use crate::view::canvas::Canvas;
use crate::view::picture::SliderKind;
use crate::view::theme::*;
use crate::view::{Align, Rect, Slider};

const SCROLL_BAR: f32 = 14.0;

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
        room.cut_left(numbers_width(n, self.text_size));
        room.cut_top(1.5 * self.text_size);
        if self.has_scroll_bars {
            room.cut_right(SCROLL_BAR);
            room.cut_bottom(SCROLL_BAR);
        }
        room
    }

    pub fn draw(self, canvas: &mut Canvas, view: &Viewport) {
        draw(canvas, view, self.text_size);
    }
}

fn numbers_width(n: usize, size: f32) -> f32 {
    12.0 + 0.66 * size * (n - 1).to_string().len() as f32
}

fn draw(canvas: &mut Canvas, view: &Viewport, size: f32) {
    let (board, width, height) = (view.rect, numbers_width(view.n, size), 1.5 * size);
    let every =
        [1, 2, 5, 10, 20, 50, 100].into_iter().find(|&every| every as f32 * view.cell >= width);
    for axis in 0..2 {
        for index in view.visible(axis).filter(|index| index % every.unwrap_or(200) == 0) {
            let middle = view.edge(axis, index) + view.cell / 2.0;
            let (rect, align, is_in_view) = if axis == 0 {
                let rect = Rect::around([middle, board.y - height / 2.0 - 2.0], width, height);
                (rect, Align::Centre, board.contains([middle, board.y]))
            } else {
                let rect = Rect::new(board.x - width, middle - 10.0, width - 10.0, 20.0);
                (rect, Align::Right, board.contains([board.x, middle]))
            };
            if is_in_view {
                canvas.label(rect, &index.to_string(), NOTE.sized(size), align);
            }
        }
    }
    if view.whole().w > board.w + view.cell / 2.0 {
        scroll_bars(canvas, view);
    }
}

fn scroll_bars(canvas: &mut Canvas, view: &Viewport) {
    let (board, whole) = (view.rect, view.whole());
    let length = (board.w * board.w / whole.w).max(18.0);
    let start = |hidden: f32| hidden / (whole.w - board.w) * (board.w - length);
    let below = Rect::new(board.x, board.bottom(), board.w, SCROLL_BAR);
    let beside = Rect::new(board.right(), board.y, SCROLL_BAR, board.h);
    let thumbs = [
        Rect { x: board.x + start(board.x - whole.x), w: length, ..below }.inset(0.0, 4.0),
        Rect { y: board.y + start(board.y - whole.y), h: length, ..beside }.inset(4.0, 0.0),
    ];
    for (axis, rect) in [below, beside].into_iter().enumerate() {
        canvas.fill(thumbs[axis], 3.0, canvas.theme.muted_text);
        canvas.picture.sliders.push(Slider { rect, kind: SliderKind::BoardScrollBar { axis } });
    }
}
