//! The column of cards beside the board.

mod assignment;
mod backtracking;
mod narration;
mod play;
mod status;
mod walk;
mod watch;

use super::Rect;
use super::canvas::Canvas;
use super::theme::{BUTTON, GAP};
use super::widgets::control;
use crate::app::{Action, App, Mode};

/// With `owes_the_end`, the board had no room for the banner.
pub(super) fn draw(canvas: &mut Canvas, mut room: Rect, app: &App, owes_the_end: bool) {
    // In a tall window, cards as high as the window would be mostly empty.
    room = Rect::around(room.centre(), room.w, room.h.min(700.0));
    let watch = app.scene().watching();
    if app.options.has_solvers {
        let modes = [
            control("Play", Action::Mode(Mode::Play)).on(watch.is_none()),
            control("Watch", Action::Mode(Mode::Watch)).on(watch.is_some()),
        ];
        canvas.buttons(from_top(&mut room, BUTTON), modes);
    }
    match watch {
        Some(watch) => watch::draw(canvas, room, app.scene(), watch),
        None => play::draw(canvas, room, app, owes_the_end),
    }
}

/// Takes the place of a card, and the gap after it. No card's place depends on what a card says,
/// so buttons never move under the mouse.
fn from_top(room: &mut Rect, height: f32) -> Rect {
    room.cut_top(height + GAP).cut_top(height)
}

fn from_bottom(room: &mut Rect, height: f32) -> Rect {
    room.cut_bottom(height + GAP).cut_bottom(height)
}
