//! The top row of the panel, which chooses between Play and Watch.

use crate::app::{Action, App, Dialog, Mode};
use crate::view::layout::{Block, row, space};
use crate::view::theme::{BUTTON_GAP, SMALL_BUTTON_HEIGHT};
use crate::view::widgets::control;

const MODE_BUTTON_WIDTH: f32 = 84.0;

/// The row is laid out from its right end, since the panel's right edge is the same in both modes.
/// So Play and Watch stay under the pointer when the mode changes.
pub(in crate::view) fn mode_row(app: &App, current: Mode) -> Block<'static> {
    let left_end = match current {
        Mode::Play => space(),
        Mode::Watch => row(0.0, [control("Take into Play", Action::TakeIntoPlay).button()]),
    };
    let mut parts = vec![left_end.with_width_share(1.0)];
    if app.options.has_solvers {
        for (name, mode) in [("Play", Mode::Play), ("Watch", Mode::Watch)] {
            let choice = control(name, Action::Mode(mode)).selected(mode == current);
            parts.push(choice.button().with_width(MODE_BUTTON_WIDTH));
        }
    }
    parts.push(space().with_width(2.0));
    parts.push(control("Lessons", Action::Open(Dialog::Lessons)).button());
    parts.push(control("Present", Action::Present).button());
    row(BUTTON_GAP, parts).with_height(SMALL_BUTTON_HEIGHT)
}
