//! The mouse on the board: a ghost of the piece that a click would place, or the piece being carried.

use super::pieces::{self, radius, stroke};
use super::{BoardView, Viewport, palette};
use crate::rules::cover::reach;
use crate::rules::diagonals::ends;
use crate::rules::{Mark, Square};
use crate::view::BoardPointer;
use crate::view::canvas::Canvas;

/// Smaller squares have no room for a dot.
const LEAST_CELL: f32 = 9.0;

pub(super) fn draw(canvas: &mut Canvas, view: &Viewport, look: &BoardView) {
    let (problem, board) = (look.position.problem, &look.position.board);
    match look.board_pointer {
        Some(BoardPointer::Hovering(square)) if !board[square].is_piece() => {
            threats(canvas, view, look, square, problem.puzzle.piece());
            pieces::plain(canvas, view, view.centre_of(square), problem.puzzle.piece(), 1.0, 90);
        }
        Some(BoardPointer::Dragging { from, at }) => {
            if let Some(to) = view.square_at(at).filter(|&to| to == from || !board[to].is_piece()) {
                threats(canvas, view, look, to, board[from]);
                canvas.outline(view.rect_of(to), 0.0, stroke(view) * 0.6, palette::ACCENT);
            }
            pieces::plain(canvas, view, at, board[from], 1.08, 255);
        }
        Some(BoardPointer::Hovering(_)) | None => {}
    }
}

/// A dot on each square that the piece would attack, or on each point that a diagonal would take.
fn threats(canvas: &mut Canvas, view: &Viewport, look: &BoardView, square: Square, mark: Mark) {
    let colour = palette::ACCENT.with_opacity(150);
    if view.cell < LEAST_CELL {
        return;
    }
    if Mark::DIAGONALS.contains(&mark) {
        for point in ends(square, mark) {
            canvas.disc(view.corner_of(point), stroke(view) * 1.6, colour);
        }
        return;
    }
    let attacked = reach(look.position.problem, view.n, square).filter(|&other| other != square);
    for other in attacked.filter(|&other| view.rect.contains(view.centre_of(other))) {
        if look.growth(other) > 0.0 && look.position.board[other].is_piece() {
            canvas.ring(view.centre_of(other), radius(view) * 1.2, stroke(view) * 0.6, colour);
        } else {
            canvas.disc(view.centre_of(other), view.cell * 0.15, palette::ACCENT.with_opacity(110));
        }
    }
}
