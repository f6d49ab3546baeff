//! The cards for writing `check_board`: the code, what came of it, and the ways to try it.

use super::file::{
    close_control, reopen_control, start_control, step_through_control, test_control,
};
use super::listings::{output, traceback};
use super::test_result::test_result;
use crate::app::{
    Action, App, Chrome, FileAction, KeepingStatus, StudentFile, TestStatus, TextPane, Transfer,
};
use crate::files::name_of;
use crate::student::Call;
use crate::view::blocks::{button_row, card, heading, progress_bar, prose};
use crate::view::layout::{Block, column, row, space};
use crate::view::listing::{DefaultScroll, ListingLine, listing};
use crate::view::text::paragraph;
use crate::view::theme::{BODY, BUTTON_GAP, GAP, HEADLINE, SMALL_BUTTON_HEIGHT, STRONG};
use crate::view::widgets::{Control, control};
use crate::view::{WindowLayout, code};

/// The card under the code has room for the longest of several findings, so “Next finding” stays put.
const HEIGHT_WITH_FINDINGS: f32 = 176.0;
const HEIGHT_WITH_ONE_FINDING: f32 = 128.0;
const HEIGHT_OF_OUTPUT: f32 = 110.0;

/// Returns whether the panel shows the code itself, and not only what it did.
pub(in crate::view) fn shows_code(app: &App) -> bool {
    let has_file_in_editors_page = app.options.has_editor && app.checker_file().is_some();
    app.chrome() == Chrome::Assignment || (has_file_in_editors_page && app.scene().is_queens())
}

pub(in crate::view) fn cards(app: &App) -> Vec<Block<'static>> {
    let Some(file) = app.checker_file() else { return vec![first_step(app)] };
    let is_untested = matches!(file.test_status(), TestStatus::NotTaken);
    let test = test_control(file).primary(is_untested && app.answer_is_right());
    let buttons = button_row([test, step_through_control(file)]);
    if WindowLayout::of(app).is_scrolling() {
        // Here the results change their height, so they come after the buttons.
        vec![code_card(app, file), buttons, results_card(app, file)]
    } else {
        vec![code_card(app, file), results_card(app, file), buttons]
    }
}

/// Returns the card that stands in for the code until there is a file.
fn first_step(app: &App) -> Block<'static> {
    let words = "Your task is to write the Python function check_board, which says whether the \
        queens on a board are safe from each other. “The\u{a0}task” has the details.";
    let open = control("Open your Python file", Action::File(FileAction::Choose));
    let mut rows = vec![
        heading("Write check_board", HEADLINE).with_height(40.0),
        prose(vec![paragraph(words, BODY)], 4).fixed(),
        button_row([start_control().primary(true).enabled(app.options.can_run_python()), open])
            .with_height(46.0),
    ];
    if let Some(path) = &app.files.recent {
        rows.push(reopen_control().labelled(format!("Reopen {}", name_of(path))).button());
    }
    card([column(GAP, rows).padded(0.0, GAP)]).growing()
}

fn code_card(app: &App, file: &StudentFile) -> Block<'static> {
    let latest_call = app.workspace.latest_call.as_ref().map(|(_, call)| call);
    let marked_line = latest_call.and_then(code::line_of_outcome);
    let contents = [title_row(app, file), code::main_file(app, file, marked_line)];
    card([column(BUTTON_GAP, contents).growing()]).growing()
}

fn title_row(app: &App, file: &StudentFile) -> Block<'static> {
    let mut controls = Vec::new();
    if app.chrome() == Chrome::Assignment {
        controls.push(start_control().labelled("New").described_as("Starts a new file"));
        controls.push(control("Open", Action::File(FileAction::Choose)));
    } else if app.files.recent.is_some() {
        controls.push(reopen_control().labelled("Open it again"));
    }
    if file.editor.is_some() {
        controls.push(download_control().primary(app.would_lose_code()));
    }
    controls.push(close_control());
    let name = heading(file.latest_code().name(), STRONG).with_width_share(1.0);
    let buttons = row(BUTTON_GAP, controls.into_iter().map(Control::button));
    row(BUTTON_GAP, [name, buttons]).with_height(SMALL_BUTTON_HEIGHT)
}

pub(in crate::view) fn download_control() -> Control {
    control("Download", Action::Transfer(Transfer::SaveCode))
}

fn results_card(app: &App, file: &StudentFile) -> Block<'static> {
    let test = match file.test_status() {
        TestStatus::NotTaken => space(),
        TestStatus::Running(done) => progress_bar(done),
        TestStatus::Done(report) => test_result(app, file, report),
    };
    let lines = app.workspace.call().map(call_details).unwrap_or_default();
    let details = listing(app, TextPane::Output, lines, DefaultScroll::Top, 1);
    let height = match file.findings() {
        [] => HEIGHT_OF_OUTPUT,
        [_] => HEIGHT_WITH_ONE_FINDING,
        _ => HEIGHT_WITH_FINDINGS,
    };
    let height = height.max(test.height() + details.height());
    card([column(0.0, [test, details]).with_height(height)])
}

/// Lists the calls that led to an error, and what was printed. The code marks the line that answered.
fn call_details(call: &Call) -> Vec<ListingLine> {
    let mut lines = if call.syntax_error.is_empty() { traceback(&call.chain) } else { Vec::new() };
    if !call.printed.is_empty() {
        lines.push(ListingLine::remark("For this board it printed:"));
        lines.extend(output(&call.printed, call));
    } else if lines.is_empty() {
        lines.push(ListingLine::remark("What your function prints will show here."));
    }
    lines
}

/// Says where the code is, which the student has to know before leaving.
pub(in crate::view) fn describe_keeping(app: &App, file: &StudentFile) -> String {
    if !app.options.is_in_browser {
        return format!(
            "Edit {} in your own editor. It is reloaded when you save.",
            file.code.name()
        );
    }
    let words = match &app.code_keeper.status {
        KeepingStatus::Kept if file.editor.is_none() => {
            "A notebook cannot be edited here. Open it again after you change it."
        }
        KeepingStatus::Kept => {
            "Your code is kept in this browser, which may clear its storage. Download a copy."
        }
        KeepingStatus::Off => "Your code is not kept, as the address says “fresh”. Download it.",
        KeepingStatus::Failed(cause) => {
            return format!("This browser cannot keep your code, because {cause}. Download it.");
        }
        KeepingStatus::Conflict(None) => "This browser no longer keeps your code. Download it.",
        KeepingStatus::Conflict(Some(_)) => {
            "Your code is not kept, because another tab has other code. Download it."
        }
    };
    words.into()
}
