//! The panes that go with the board. Each measures itself, and `page` decides where they stand.

mod answer;
mod assignment;
mod backtracking;
pub(super) mod debugger;
mod file;
pub(super) mod narration;
pub(super) mod panes;
mod play;
pub(super) mod status;
mod walk;
pub(super) mod watch;

use self::status::StatusCard;
use super::blocks::button_row;
use super::layout::{Block, column, row, space};
use super::theme::{BUTTON_GAP, GAP, SMALL_BUTTON_HEIGHT};
use super::widgets::control;
use crate::app::{Action, App, Dialog, Mode};

pub(super) fn panes(app: &App, status_card: StatusCard) -> Vec<Block<'_>> {
    let watch = app.screen().watch();
    let modes = [
        control("Play", Action::Mode(Mode::Play)).selected(watch.is_none()),
        control("Watch", Action::Mode(Mode::Watch)).selected(watch.is_some()),
    ];
    let take = watch.map(|_| control("Take into Play", Action::TakeIntoPlay).button());
    let modes = if app.options.has_solvers { button_row(modes) } else { space() };
    let lecture =
        [control("Lessons", Action::Open(Dialog::Lessons)), control("Present", Action::Present)];
    let [lessons, present] = lecture.map(|control| Some(control.button()));
    let top = [Some(modes.growing()), take, Some(space().with_width(2.0)), lessons, present];
    let mut panes = vec![row(BUTTON_GAP, top).with_height(SMALL_BUTTON_HEIGHT)];
    panes.extend(match watch {
        Some(watch) => watch::panes(app.scene(), watch),
        None => play::panes(app, status_card),
    });
    panes
}

/// The panes that make way for a student's file.
pub(super) fn under_the_board(app: &App) -> Block<'static> {
    column(GAP, [play::moves(app), assignment::switches(app)])
}
