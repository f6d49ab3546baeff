//! What was seen in a student's search, and the one button that goes with that.

use crate::app::{Action, App, OwnSearch, OwnSearchAction};
use crate::text::grouped;
use crate::view::blocks::{card, heading, prose};
use crate::view::controls::checked_control;
use crate::view::layout::{Block, row};
use crate::view::panel::narration;
use crate::view::panel::status::Status;
use crate::view::theme::{GAP, HEADLINE, SMALL_BUTTON_HEIGHT, TextColour};

const DETAIL_HEIGHT: f32 = 68.0;
/// The longest finding fits a card of this height on the narrowest page.
const SCROLLING_HEIGHT: f32 = 215.0;

/// Says what the run has shown, or what stands in the way of that.
pub(in crate::view) fn verdict_status(app: &App, search: &OwnSearch) -> Status {
    if let Some(cause) = app.workspace.student_file.as_ref().and_then(|it| it.read_error.as_ref()) {
        let detail = format!("It cannot be run again, because {cause}.");
        return Status::new("The file cannot be read", TextColour::Warning, detail);
    }
    if search.is_outdated() {
        return Status::new("Running your search", TextColour::Muted, "");
    }
    if let Some(no_board) = search.no_board() {
        let colour = if no_board.is_unfinished { TextColour::Normal } else { TextColour::Warning };
        return Status::new(&no_board.headline, colour, &no_board.detail);
    }
    let Some(verdict) = search.verdict() else {
        let detail = "This is how Checkboard would read your program. Compare the first calls with \
            what you meant, and then confirm the reading or change it.";
        return Status::new("Is this your board?", TextColour::Normal, detail);
    };
    let colour = if verdict.fault.is_some() {
        TextColour::Warning
    } else if verdict.is_reassuring {
        TextColour::Success
    } else {
        TextColour::Normal
    };
    Status::new(&verdict.headline, colour, &verdict.detail)
}

/// Describes the step on screen, if the search has any.
pub(in crate::view) fn step_status(search: &OwnSearch) -> Option<Status> {
    Some(narration::replay::describe(search.cursor()?, search.position()))
}

pub(in crate::view) fn status_card(app: &App, search: &OwnSearch) -> Block<'static> {
    let status = verdict_status(app, search);
    let headline = heading(status.headline, HEADLINE.sized(24.0).coloured(status.colour));
    let mut top = vec![headline.with_width_share(1.0)];
    if let Some(fault) = search.verdict().and_then(|verdict| verdict.fault)
        && !search.is_outdated()
    {
        let go =
            checked_control(app, "Go to the call", Action::OwnSearch(OwnSearchAction::GoToFault));
        top.push(go.labelled(format!("Go to call {}", grouped(fault.call))).primary(true).button());
    }
    let rows = [
        row(GAP, top).with_height(SMALL_BUTTON_HEIGHT),
        prose(status.details, 0).with_height(DETAIL_HEIGHT),
    ];
    card(rows).fixed().with_scrolling_minimum([0.0, SCROLLING_HEIGHT])
}
