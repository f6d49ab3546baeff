//! What is laid over the pieces: a search's last step, a hint, reads, and the keyboard cursor.

use std::collections::BTreeSet;

use super::pieces::{self, diagonal, join, radius, ring, stroke, token};
use super::{BoardView, Viewport, palette};
use crate::app::{Debugger, Suggestion};
use crate::rules::queens::Attack;
use crate::rules::{Mark, Square};
use crate::search::watch::{Choice, Conflict, Event, Search, Stepper, removal};
use crate::view::Rect;
use crate::view::canvas::Canvas;
use crate::view::colour::Colour;

pub(super) fn draw(canvas: &mut Canvas, view: &Viewport, look: &BoardView) {
    match look.search {
        Some(Stepper::Search(search)) => search_step(canvas, view, search),
        Some(Stepper::Removal(game)) => removal_step(canvas, view, game),
        None => {}
    }
    for (square, mark) in look.locked.iter().flat_map(|board| board.pieces()) {
        lock(canvas, view, square, mark);
    }
    match look.suggestion {
        Some(&Suggestion::Place { square, mark, .. }) => {
            frame(canvas, view, square, palette::SUCCESS);
            ghost(canvas, view, square, mark, palette::SUCCESS);
        }
        Some(Suggestion::TakeBack(squares)) => {
            squares
                .iter()
                .take(200)
                .for_each(|&square| frame(canvas, view, square, palette::WARNING));
        }
        _ => {}
    }
    if let Some(debugger) = look.debugger {
        reads(canvas, view, debugger, look.position.board.n());
    }
    if let Some(cursor) = look.cursor {
        frame(canvas, view, cursor, palette::NEUTRAL);
    }
}

/// A dot on each square that the student's code has read, and a frame on those of this line.
fn reads(canvas: &mut Canvas, view: &Viewport, debugger: &Debugger, n: usize) {
    let so_far = debugger.steps().iter().take(debugger.at + 1).flat_map(|step| &step.reads);
    let so_far: BTreeSet<Square> = so_far.map(|read| read.square(n)).collect();
    for square in view.in_view(&Vec::from_iter(so_far)) {
        let Rect { x, y, w, .. } = view.rect_of(square);
        canvas.disc([x + 0.11 * w, y + 0.11 * w], (0.05 * w).max(1.5), palette::ACCENT);
    }
    for read in debugger.step().iter().flat_map(|step| &step.reads).take(200) {
        frame(canvas, view, read.square(n), palette::ACCENT);
    }
}

fn search_step(canvas: &mut Canvas, view: &Viewport, search: &Search) {
    let Some(Choice { square, mark, .. }) = search.current() else { return };
    for rejected in search.rejected_before().filter(|choice| choice.mark == Mark::Queen) {
        canvas.cross(
            view.centre_of(rejected.square),
            view.cell * 0.11,
            stroke(view) * 0.7,
            palette::CONFLICT,
        );
    }
    match search.conflict() {
        Some(Conflict::Attack(Attack { first, .. })) => {
            join(canvas, view, [first, square], palette::CONFLICT);
            ring(canvas, view, first, palette::NEUTRAL);
            token(
                canvas,
                view.centre_of(first),
                radius(view),
                mark,
                [palette::CONFLICT, palette::INVERSE],
            );
            ghost(canvas, view, square, mark, palette::CONFLICT);
        }
        Some(Conflict::Touch(touch)) => {
            diagonal(canvas, view, square, mark, palette::CONFLICT);
            pieces::shared_point(canvas, view, touch.point);
        }
        None if search.state.event == Event::BackedUp => {
            ghost(canvas, view, square, mark, palette::MUTED)
        }
        None => {}
    }
}

/// A padlock in the corner of a piece that may not be moved.
fn lock(canvas: &mut Canvas, view: &Viewport, square: Square, mark: Mark) {
    let (Rect { x, y, w, .. }, size) = (view.rect_of(square), (view.cell * 0.09).max(2.5));
    let at = [x + w * if mark == Mark::Rising { 0.17 } else { 0.83 }, y + w * 0.17];
    canvas.disc(at, size * 1.6, palette::INVERSE);
    canvas.ring([at[0], at[1] - size * 0.4], size * 0.65, size * 0.26, palette::NEUTRAL);
    canvas.fill(
        Rect::around([at[0], at[1] + size * 0.35], size * 1.7, size * 1.25),
        size * 0.2,
        palette::NEUTRAL,
    );
}

fn removal_step(canvas: &mut Canvas, view: &Viewport, game: &removal::Game) {
    match game.event {
        _ if game.is_over() => {}
        removal::Event::Start => {}
        removal::Event::Removed(square) => {
            frame(canvas, view, square, palette::NEUTRAL);
            canvas.cross(view.centre_of(square), view.cell * 0.16, stroke(view), palette::NEUTRAL);
        }
        removal::Event::AlreadyEmpty(square) => frame(canvas, view, square, palette::MUTED),
        removal::Event::Stays { piece, needed_for } => {
            frame(canvas, view, needed_for, palette::WARNING);
            join(canvas, view, [piece, needed_for], palette::WARNING);
            ring(canvas, view, piece, palette::WARNING);
            pieces::covering(canvas, view.centre_of(piece), radius(view), game.board[piece], false);
        }
    }
}

/// A piece that is not on the board.
fn ghost(canvas: &mut Canvas, view: &Viewport, square: Square, mark: Mark, colour: Colour) {
    match mark {
        Mark::Empty => {}
        Mark::Falling | Mark::Rising => {
            diagonal(canvas, view, square, mark, colour.with_opacity(130))
        }
        Mark::Queen | Mark::Knight => {
            token(canvas, view.centre_of(square), radius(view), mark, [palette::INVERSE, colour]);
            canvas.ring(view.centre_of(square), radius(view), stroke(view) * 0.5, colour);
        }
    }
}

fn frame(canvas: &mut Canvas, view: &Viewport, square: Square, colour: Colour) {
    let side = (view.cell + stroke(view)).max(10.0);
    let rect = Rect::around(view.centre_of(square), side, side);
    canvas.outline(rect, stroke(view), (stroke(view) * 0.7).max(2.0), colour);
}
