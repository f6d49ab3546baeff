//! The top row of the panel, which chooses between Play and Watch.

use crate::app::{Action, App, Dialog, Mode};
use crate::view::blocks::button_row;
use crate::view::controls::checked_control;
use crate::view::layout::{Block, column, row, space};
use crate::view::theme::{BUTTON_GAP, SMALL_BUTTON_HEIGHT};
use crate::view::widgets::{Control, control};

const MODE_BUTTON_WIDTH: f32 = 84.0;

/// The row is laid out from its right end, since the panel's right edge is the same in both modes.
/// So Play and Watch stay under the pointer when the mode changes.
pub(in crate::view) fn mode_row(app: &App) -> Block<'static> {
    let left_end =
        if app.screen().is_played() { space() } else { row(0.0, [take_into_play(app).button()]) };
    let mut parts = vec![left_end.with_width_share(1.0)];
    for choice in mode_controls(app) {
        parts.push(choice.button().with_width(MODE_BUTTON_WIDTH));
    }
    parts.push(space().with_width(2.0));
    parts.extend(lecture_controls().map(Control::button));
    row(BUTTON_GAP, parts).with_height(SMALL_BUTTON_HEIGHT)
}

/// Returns the same buttons for the scrolling layout, where they share the width.
pub(in crate::view) fn mode_buttons(app: &App) -> Block<'static> {
    let modes = button_row(mode_controls(app).into_iter().chain(lecture_controls()));
    if app.screen().is_played() {
        modes
    } else {
        column(BUTTON_GAP, [modes, take_into_play(app).button()])
    }
}

fn mode_controls(app: &App) -> Vec<Control> {
    let mut controls = Vec::new();
    let is_own_search = app.screen().own_search().is_some();
    if app.options.has_solvers {
        for (name, mode) in [("Play", Mode::Play), ("Watch", Mode::Watch)] {
            controls.push(
                control(name, Action::Mode(mode))
                    .selected(mode == app.scene().mode() && !is_own_search),
            );
        }
    } else if is_own_search {
        controls.push(control("Play", Action::Mode(Mode::Play)));
    }
    controls
}

fn lecture_controls() -> [Control; 2] {
    [control("Lessons", Action::Open(Dialog::Lessons)), control("Present", Action::Present)]
}

fn take_into_play(app: &App) -> Control {
    checked_control(app, "Take into Play", Action::TakeIntoPlay)
}
