//! The menus of a narrow header.

use crate::app::{Action, Scene};
use crate::rules::Puzzle;
use crate::view::bars::tool_controls;
use crate::view::layout::{Block, column};
use crate::view::theme::BUTTON_GAP;
use crate::view::widgets::{Control, control};

const WIDTH: f32 = 320.0;

pub(super) fn puzzles(scene: &Scene) -> Block<'static> {
    menu(Puzzle::ALL.map(|puzzle| {
        control(puzzle.title(), Action::Scene(puzzle)).selected(puzzle == scene.puzzle())
    }))
}

pub(super) fn tools() -> Block<'static> {
    menu(tool_controls())
}

fn menu(controls: impl IntoIterator<Item = Control>) -> Block<'static> {
    column(BUTTON_GAP, controls.into_iter().map(Control::button)).with_width(WIDTH)
}
