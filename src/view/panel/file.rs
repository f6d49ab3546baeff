//! The student's file in Play: the offer to open one, or its test and its latest call.

use super::listings::call_summary;
use super::test_result::test_result;
use crate::app::{
    Action, App, FileAction, OwnSearchAction, StudentFile, StudentFileAction, TestStatus, TextPane,
};
use crate::files::name_of;
use crate::view::blocks::{aligned_label, button_row, card, heading, progress_bar};
use crate::view::layout::{Block, column, row, space};
use crate::view::listing::{DefaultScroll, listing};
use crate::view::picture::Align;
use crate::view::theme::{BUTTON_GAP, GAP, NOTE, ROW_HEIGHT, SMALL_BUTTON_HEIGHT, STRONG};
use crate::view::widgets::{Control, control};

pub(in crate::view) fn open_buttons(app: &App) -> Block<'static> {
    let open = control("Open your Python file", Action::File(FileAction::Choose));
    let buttons = if app.workspace.own_search().is_some() {
        let show = control("Your search", Action::OwnSearch(OwnSearchAction::Show));
        button_row([start_control().labelled("New file"), open.labelled("Open a file"), show])
    } else if let Some(path) = &app.files.recent {
        let reopen = reopen_control().labelled(format!("Reopen {}", name_of(path)));
        let start = start_control().labelled("New file").button();
        row(
            BUTTON_GAP,
            [start, open.labelled("Open a file").button(), reopen.button().with_width_share(1.0)],
        )
    } else if app.options.can_run_python() {
        row(BUTTON_GAP, [start_control().button().growing(), open.button().growing()])
    } else {
        open.button()
    };
    buttons.with_height(SMALL_BUTTON_HEIGHT)
}

pub(super) fn start_control() -> Control {
    control("Start a new file", Action::File(FileAction::StartNew))
}

pub(super) fn reopen_control() -> Control {
    control("Reopen", Action::File(FileAction::Reopen))
}

pub(super) fn close_control() -> Control {
    let close = control("Close file", Action::File(FileAction::Close));
    close.labelled("Close").described_as("Closes your file")
}

pub(super) fn step_through_control(file: &StudentFile) -> Control {
    control("Step through", Action::StudentFile(StudentFileAction::ToggleDebugger))
        .enabled(file.is_readable())
}

pub(in crate::view) fn file_card(app: &App, file: &StudentFile) -> Block<'static> {
    let buttons = button_row([test_control(file), step_through_control(file)]);
    let mut rows = vec![title_row(app, file), buttons];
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
    parts.push(close_control().button());
    row(GAP, parts).with_height(SMALL_BUTTON_HEIGHT)
}

/// A browser cannot follow a file's changes, so there the user has to open it again.
pub(super) fn how_to_reload(app: &App) -> Block<'static> {
    if !app.options.is_in_browser {
        aligned_label("Reloads when you save", NOTE.sized(16.0), Align::Right)
    } else if app.files.recent.is_some() {
        reopen_control().labelled("Open it again").button().with_height(ROW_HEIGHT)
    } else {
        space()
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
