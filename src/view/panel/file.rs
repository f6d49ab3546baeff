//! The student's file in Play: the offer to open one, or its test and its latest call.

use super::listings::call_summary;
use super::test_result::test_result;
use crate::app::{Action, App, FileAction, StudentFile, StudentFileAction, TestStatus, TextPane};
use crate::files::name_of;
use crate::view::blocks::{aligned_label, button_row, card, heading, progress_bar};
use crate::view::layout::{Block, column, row};
use crate::view::listing::{DefaultScroll, listing};
use crate::view::picture::Align;
use crate::view::theme::{BUTTON_GAP, GAP, NOTE, ROW_HEIGHT, SMALL_BUTTON_HEIGHT, STRONG};
use crate::view::widgets::{Control, control};

pub(in crate::view) fn open_buttons(app: &App) -> Block<'static> {
    let mut controls = vec![control("Open your Python file", Action::File(FileAction::Choose))];
    if let Some(path) = &app.files.recent {
        controls.push(reopen_control().labelled(format!("Reopen {}", name_of(path))));
    }
    button_row(controls).with_height(SMALL_BUTTON_HEIGHT)
}

fn reopen_control() -> Control {
    control("Reopen", Action::File(FileAction::Reopen))
}

pub(in crate::view) fn file_card(app: &App, file: &StudentFile) -> Block<'static> {
    let step_through =
        control("Step through", Action::StudentFile(StudentFileAction::ToggleDebugger))
            .enabled(file.is_readable());
    let mut rows = vec![title_row(app, file), button_row([test_control(file), step_through])];
    match file.test_status() {
        TestStatus::NotTaken => {}
        TestStatus::Running(done) => rows.push(progress_bar(done)),
        TestStatus::Done(report) => rows.push(test_result(app, file, report)),
    }
    let lines = app.workspace.call().map(call_summary).unwrap_or_default();
    rows.push(listing(app, TextPane::Output, lines, DefaultScroll::Top, 2));
    card([column(BUTTON_GAP, rows).growing()]).with_height(0.0).growing()
}

fn title_row(app: &App, file: &StudentFile) -> Block<'static> {
    let mut parts = vec![heading(file.code.name(), STRONG).with_width_share(1.0)];
    if file.is_readable() {
        parts.push(how_to_reload(app));
    }
    let close = control("Close file", Action::File(FileAction::Close));
    parts.push(close.labelled("Close").described_as("Closes your file").button());
    row(GAP, parts).with_height(SMALL_BUTTON_HEIGHT)
}

/// A browser cannot follow a file's changes, so there the user has to open it again.
pub(super) fn how_to_reload(app: &App) -> Block<'static> {
    if app.options.is_in_browser {
        reopen_control().labelled("Open it again").button().with_height(ROW_HEIGHT)
    } else {
        aligned_label("Reloads when you save", NOTE.sized(16.0), Align::Right)
    }
}

/// Returns the control that starts the test, or cancels it while it runs.
pub(super) fn test_control(file: &StudentFile) -> Control {
    match file.test_status() {
        TestStatus::Running(_) => {
            control("Cancel test", Action::StudentFile(StudentFileAction::CancelTest))
        }
        TestStatus::NotTaken | TestStatus::Done(_) => {
            control("Test my checker", Action::StudentFile(StudentFileAction::Test))
                .enabled(file.is_readable())
        }
    }
}
