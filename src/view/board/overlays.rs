//! What is laid over the pieces: a search's latest step, padlocks, a hint, the squares that a
//! student's code has read, and the keyboard's cursor.

use super::board_view::BoardView;
use super::palette;
use super::pieces::{Diagonal, Piece, draw_link, draw_ring, draw_touch, line_width};
use crate::app::{Debugger, Suggestion};
use crate::rules::{Mark, Square};
use crate::search::watch::replay::{MissedMove, PartialBoard, ReplayCursor};
use crate::search::watch::{Choice, Conflict, Search, SearchEvent, Stepper, removal};
use crate::view::canvas::Canvas;
use crate::view::colour::Colour;
use crate::view::geometry::Rect;
use crate::view::viewport::Viewport;

/// No more squares than this are framed for one hint or one line of code.
const MAX_FRAMES: usize = 200;
const GHOST_DIAGONAL_OPACITY: u8 = 130;

pub(super) fn draw(canvas: &mut Canvas, viewport: &Viewport, view: &BoardView) {
    match view.stepper {
        Some(Stepper::Search(search)) => draw_search_step(canvas, viewport, search),
        Some(Stepper::Removal(game)) => draw_removal_step(canvas, viewport, game),
        None => {}
    }
    if let Some(missed) = view.replay.and_then(ReplayCursor::missed_move) {
        draw_missed_move(canvas, viewport, view, missed);
    }
    if let Some(locked) = view.locked {
        for (square, mark) in locked.pieces() {
            draw_padlock(canvas, viewport, square, mark);
        }
    }
    if let Some(suggestion) = view.suggestion {
        draw_suggestion(canvas, viewport, suggestion);
    }
    if let Some(debugger) = view.debugger {
        draw_reads(canvas, viewport, debugger);
    }
    if let Some(cursor) = view.cursor {
        draw_frame(canvas, viewport, cursor, palette::NEUTRAL);
    }
}

fn draw_search_step(canvas: &mut Canvas, viewport: &Viewport, search: &Search) {
    let Some(Choice { square, mark, .. }) = search.current() else { return };
    for rejected in search.rejected_before().filter(|choice| choice.mark == Mark::Queen) {
        let centre = viewport.centre_of(rejected.square);
        canvas.cross(centre, viewport.cell * 0.11, line_width(viewport) * 0.7, palette::CONFLICT);
    }
    match search.conflict() {
        Some(Conflict::Attack(attack)) => {
            let attacker = attack.first;
            draw_link(canvas, viewport, attacker, square, palette::CONFLICT);
            draw_ring(canvas, viewport, attacker, palette::NEUTRAL);
            Piece::on(viewport, attacker, mark).draw_solid(canvas, palette::CONFLICT);
            draw_ghost(canvas, viewport, square, mark, palette::CONFLICT);
        }
        Some(Conflict::Touch(touch)) => {
            Diagonal::on(viewport, square, mark).draw(canvas, palette::CONFLICT);
            draw_touch(canvas, viewport, touch.point);
        }
        None if search.state.event == SearchEvent::BackedUp => {
            draw_ghost(canvas, viewport, square, mark, palette::MUTED);
        }
        None => {}
    }
}

/// Frames the move, and draws faintly the pieces that would complete the solution behind it.
fn draw_missed_move(
    canvas: &mut Canvas,
    viewport: &Viewport,
    view: &BoardView,
    missed: &MissedMove,
) {
    let to_come = missed.solution.iter().flat_map(PartialBoard::pieces);
    for (square, mark) in to_come.filter(|&(square, _)| square != missed.square) {
        if view.position.board[square] != mark {
            draw_ghost(canvas, viewport, square, mark, palette::SUCCESS);
        }
    }
    draw_frame(canvas, viewport, missed.square, palette::WARNING);
    draw_ghost(canvas, viewport, missed.square, missed.mark, palette::WARNING);
}

fn draw_removal_step(canvas: &mut Canvas, viewport: &Viewport, game: &removal::RemovalGame) {
    if game.is_over() {
        return;
    }
    match game.event {
        removal::PickEvent::Start => {}
        removal::PickEvent::Removed(square) => {
            draw_frame(canvas, viewport, square, palette::NEUTRAL);
            let centre = viewport.centre_of(square);
            canvas.cross(centre, viewport.cell * 0.16, line_width(viewport), palette::NEUTRAL);
        }
        removal::PickEvent::AlreadyEmpty(square) => {
            draw_frame(canvas, viewport, square, palette::MUTED);
        }
        removal::PickEvent::Stays { piece, needed_for } => {
            draw_frame(canvas, viewport, needed_for, palette::WARNING);
            draw_link(canvas, viewport, piece, needed_for, palette::WARNING);
            draw_ring(canvas, viewport, piece, palette::WARNING);
            Piece::on(viewport, piece, game.board[piece]).draw_solid(canvas, palette::ACCENT);
        }
    }
}

/// Draws a padlock in a top corner of a piece that may not be moved.
fn draw_padlock(canvas: &mut Canvas, viewport: &Viewport, square: Square, mark: Mark) {
    let rect = viewport.rect_of(square);
    // A rising diagonal runs through the top right corner.
    let across = if mark == Mark::Rising { 0.17 } else { 0.83 };
    let x = rect.x + rect.w * across;
    let y = rect.y + rect.h * 0.17;
    let size = (viewport.cell * 0.09).max(2.5);
    canvas.disc([x, y], size * 1.6, palette::INVERSE);

    let shackle = [x, y - size * 0.4];
    canvas.ring(shackle, size * 0.65, size * 0.26, palette::NEUTRAL);
    let body = Rect::around([x, y + size * 0.35], size * 1.7, size * 1.25);
    canvas.fill(body, size * 0.2, palette::NEUTRAL);
}

fn draw_suggestion(canvas: &mut Canvas, viewport: &Viewport, suggestion: &Suggestion) {
    match suggestion {
        &Suggestion::Place { square, mark, .. } => {
            draw_frame(canvas, viewport, square, palette::SUCCESS);
            draw_ghost(canvas, viewport, square, mark, palette::SUCCESS);
        }
        Suggestion::TakeBack(squares) => {
            for &square in squares.iter().take(MAX_FRAMES) {
                draw_frame(canvas, viewport, square, palette::WARNING);
            }
        }
        Suggestion::Complete { .. }
        | Suggestion::NoOther { .. }
        | Suggestion::Unsolvable
        | Suggestion::Undecided => {}
    }
}

/// Draws a dot on each square that the student's code has read so far, and a frame round each
/// square that the current line reads.
fn draw_reads(canvas: &mut Canvas, viewport: &Viewport, debugger: &Debugger) {
    let so_far = debugger.steps().iter().take(debugger.index() + 1).flat_map(|step| &step.reads);
    let mut squares: Vec<Square> = so_far.map(|read| read.square(viewport.n)).collect();
    squares.sort_unstable();
    for square in viewport.in_view(&squares) {
        let Rect { x, y, w, .. } = viewport.rect_of(square);
        canvas.disc([x + 0.11 * w, y + 0.11 * w], (0.05 * w).max(1.5), palette::ACCENT);
    }
    if let Some(step) = debugger.step() {
        for read in step.reads.iter().take(MAX_FRAMES) {
            draw_frame(canvas, viewport, read.square(viewport.n), palette::ACCENT);
        }
    }
}

/// Draws a piece that is not on the board: one that was rejected, lifted or is suggested.
fn draw_ghost(
    canvas: &mut Canvas,
    viewport: &Viewport,
    square: Square,
    mark: Mark,
    colour: Colour,
) {
    match mark {
        Mark::Empty => {}
        Mark::Falling | Mark::Rising => {
            let colour = colour.with_opacity(GHOST_DIAGONAL_OPACITY);
            Diagonal::on(viewport, square, mark).draw(canvas, colour);
        }
        Mark::Queen | Mark::Knight => {
            let rim = line_width(viewport) * 0.5;
            Piece::on(viewport, square, mark).draw_outlined(canvas, rim, colour);
        }
    }
}

/// Draws a frame round `square`. It has a minimum size, so that it can be found on a distant board.
fn draw_frame(canvas: &mut Canvas, viewport: &Viewport, square: Square, colour: Colour) {
    let width = line_width(viewport);
    let side = (viewport.cell + width).max(10.0);
    let rect = Rect::around(viewport.centre_of(square), side, side);
    canvas.outline(rect, width, (width * 0.7).max(2.0), colour);
}
