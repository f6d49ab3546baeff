//! The mouse on the board: a preview of the piece that a click would place, or the dragged piece.

use super::board_view::BoardView;
use super::palette;
use super::pieces::{draw_floating, line_width, piece_radius};
use crate::rules::cover::reach;
use crate::rules::diagonals::ends;
use crate::rules::{Mark, Square};
use crate::view::canvas::Canvas;
use crate::view::colour::Colour;
use crate::view::interaction::BoardPointer;
use crate::view::viewport::Viewport;

/// Squares that are smaller than this have no room for a dot.
const MIN_DOTTED_CELL: f32 = 9.0;
const PREVIEW_OPACITY: u8 = 90;
/// A dragged piece is a little larger, as if it had been lifted.
const DRAGGED_SCALE: f32 = 1.08;
const REACH_COLOUR: Colour = palette::ACCENT.with_opacity(150);
const EMPTY_SQUARE_REACH_COLOUR: Colour = palette::ACCENT.with_opacity(110);

pub(super) fn draw(canvas: &mut Canvas, viewport: &Viewport, view: &BoardView) {
    let board = &view.position.board;
    match view.pointer {
        Some(BoardPointer::Hovering(square)) if !board[square].is_piece() => {
            let mark = view.position.problem.puzzle.piece();
            draw_reach(canvas, viewport, view, square, mark);
            draw_floating(canvas, viewport, viewport.centre_of(square), mark, 1.0, PREVIEW_OPACITY);
        }
        Some(BoardPointer::Dragging { from, at }) => {
            if let Some(to) = viewport.square_at(at)
                && (to == from || !board[to].is_piece())
            {
                draw_reach(canvas, viewport, view, to, board[from]);
                canvas.outline(
                    viewport.rect_of(to),
                    0.0,
                    line_width(viewport) * 0.6,
                    palette::ACCENT,
                );
            }
            draw_floating(canvas, viewport, at, board[from], DRAGGED_SCALE, u8::MAX);
        }
        Some(BoardPointer::Hovering(_)) | None => {}
    }
}

/// Marks each square that a piece on `square` would attack, or each point that a diagonal would take.
fn draw_reach(
    canvas: &mut Canvas,
    viewport: &Viewport,
    view: &BoardView,
    square: Square,
    mark: Mark,
) {
    if viewport.cell < MIN_DOTTED_CELL {
        return;
    }
    if Mark::DIAGONALS.contains(&mark) {
        for point in ends(square, mark) {
            canvas.disc(viewport.corner_of(point), line_width(viewport) * 1.6, REACH_COLOUR);
        }
        return;
    }
    for attacked in reach(view.position.problem, viewport.n, square) {
        let centre = viewport.centre_of(attacked);
        if attacked == square || !viewport.rect.contains(centre) {
            continue;
        }
        let shows_a_piece =
            view.position.board[attacked].is_piece() && view.piece_scale(attacked) > 0.0;
        if shows_a_piece {
            canvas.ring(
                centre,
                piece_radius(viewport) * 1.2,
                line_width(viewport) * 0.6,
                REACH_COLOUR,
            );
        } else {
            canvas.disc(centre, viewport.cell * 0.15, EMPTY_SQUARE_REACH_COLOUR);
        }
    }
}
