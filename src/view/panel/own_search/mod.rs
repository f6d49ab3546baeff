//! The cards of a student's own search.

mod panes;
mod question;
mod status;

pub(in crate::view) use panes::{code_card, lower_card, step_card};
pub(in crate::view) use status::{status_card, step_status, verdict_status};

use super::modes::mode_row;
use crate::app::{Action, App, OwnSearch, Playback};
use crate::search::watch::Until;
use crate::view::blocks::button_row;
use crate::view::controls::checked_control;
use crate::view::layout::{Block, column};
use crate::view::theme::{BUTTON_GAP, SMALL_BUTTON_HEIGHT};

const LOWER_CARD_HEIGHT: f32 = 215.0;
const OUTPUT_CARD_HEIGHT: f32 = 94.0;
/// The jumps and the reading together are as high as the preview that stands in for them.
const UNDER_THE_STEP_HEIGHT: f32 = 2.0 * SMALL_BUTTON_HEIGHT + BUTTON_GAP + 14.0;

pub(in crate::view) fn cards<'a>(app: &'a App, search: &'a OwnSearch) -> Vec<Block<'a>> {
    // Each edit goes back to step 0, which has no tree. So the code has this room while it is written.
    let is_being_written =
        search.cursor().is_none() || (app.options.has_editor && search.step() == 0);
    let lower = if is_being_written && !search.is_asking() {
        panes::whole_output_card(app, search).with_height(OUTPUT_CARD_HEIGHT)
    } else {
        lower_card(app, search).with_height(LOWER_CARD_HEIGHT)
    };
    vec![mode_row(app), status_card(app, search), code_card(app, search), lower.fixed()]
}

/// Returns the jumps and the reading, or the preview while the reading is in question.
pub(in crate::view) fn under_the_step<'a>(app: &App, search: &'a OwnSearch) -> Block<'a> {
    let contents = match search.cursor() {
        Some(cursor) if search.is_asking() => question::preview(cursor),
        Some(_) | None => column(BUTTON_GAP, [jumps(app), question::reading_row(app, search)]),
    };
    contents.with_height(UNDER_THE_STEP_HEIGHT)
}

fn jumps(app: &App) -> Block<'static> {
    let jump = |name, until| checked_control(app, name, Action::Playback(Playback::Jump(until)));
    let controls = [
        jump("Next rejection", Until::Rejection),
        jump("Next back-up", Until::BackUp),
        jump("Next solution", Until::Solution),
    ];
    button_row(controls).with_height(SMALL_BUTTON_HEIGHT)
}
