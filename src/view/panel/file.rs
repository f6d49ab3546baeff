//! The student's file in Play: the offer to open one, or its test and its latest call.

use crate::app::{Action, App, FileAction, StudentFile, StudentFileAction, TestStatus, TextPane};
use crate::student::{Call, Grade, Place, name_of};
use crate::text::{counted, grouped};
use crate::view::Align;
use crate::view::blocks::{self, aligned_label, button_row, label, progress_bar};
use crate::view::layout::{Block, column, row, space};
use crate::view::listing::{DefaultScroll, ListingLine, listing};
use crate::view::text::{non_breaking, paragraph};
use crate::view::theme::*;
use crate::view::widgets::{Control, control};

pub(super) fn offer(app: &App) -> Block<'static> {
    let open = control("Open your Python file", Action::File(FileAction::Choose));
    let reopen = app.files.recent.as_ref().map(|path| {
        let reopen = control("Reopen", Action::File(FileAction::Reopen));
        reopen.labelled(format!("Reopen {}", name_of(path)))
    });
    button_row([open].into_iter().chain(reopen)).with_height(SMALL_BUTTON_HEIGHT)
}

pub(super) fn card(app: &App, student_file: &StudentFile) -> Block<'static> {
    let close = control("Close file", Action::File(FileAction::Close)).labelled("Close");
    let is_there = student_file.is_readable();
    let title = [
        Some(label(student_file.code.name(), STRONG).with_width_share(1.0)),
        is_there.then(|| reloading(app)),
        Some(close.button()),
    ];
    let step = control("Step through", Action::StudentFile(StudentFileAction::ToggleDebugger))
        .enabled(is_there);
    let tools = button_row([test_button(student_file), step]);
    let lines = app.workspace.call().map(account).unwrap_or_default();
    let rows = [
        Some(row(GAP, title).with_height(SMALL_BUTTON_HEIGHT)),
        Some(tools),
        report(app, student_file),
        Some(listing(app, TextPane::Output, lines, DefaultScroll::Top, 2)),
    ];
    blocks::card([column(BUTTON_GAP, rows).growing()]).with_height(0.0).growing()
}

/// How the file comes to be read again.
pub(super) fn reloading(app: &App) -> Block<'static> {
    if app.options.is_in_browser {
        control("Reopen", Action::File(FileAction::Reopen))
            .labelled("Open it again")
            .button()
            .with_height(ROW_HEIGHT)
    } else {
        aligned_label("Reloads when you save", NOTE.sized(16.0), Align::Right)
    }
}

pub(super) fn test_button(student_file: &StudentFile) -> Control {
    match student_file.test_status() {
        TestStatus::Running(_) => {
            control("Cancel test", Action::StudentFile(StudentFileAction::CancelTest))
        }
        _ => control("Test my checker", Action::StudentFile(StudentFileAction::Test))
            .enabled(student_file.is_readable()),
    }
}

fn report(app: &App, student_file: &StudentFile) -> Option<Block<'static>> {
    let report = match student_file.test_status() {
        TestStatus::NotTaken => return None,
        TestStatus::Running(done) => return Some(progress_bar(done)),
        TestStatus::Done(report) => report,
    };
    let style =
        if report.grade == Grade::Pass { STRONG.coloured(TextColour::Success) } else { STRONG };
    let board = app.scene().play.board();
    let is_elsewhere = report.counterexample.as_ref().is_some_and(|case| case.board() != *board);
    let show = is_elsewhere.then(|| control("Show the board", Action::ShowCounterexample).button());
    let show = show
        .map(|button| column(0.0, [button.with_height(SMALL_BUTTON_HEIGHT), space().growing()]));
    // The width is not known yet, so this allows for the narrowest panel.
    let (words, style) = (report.in_words(), style.sized(17.0));
    let room = 450.0 - show.as_ref().map_or(0.0, |show| show.width());
    let lines = ((style.width(&words) / room).ceil() as usize).min(4);
    let words = blocks::prose(vec![paragraph(words, style)], lines).with_width_share(1.0);
    Some(row(GAP, [Some(words), show]))
}

/// Where the call ended, and what it printed.
fn account(call: &Call) -> Vec<ListingLine> {
    let mut lines =
        Vec::from_iter(call.returned_at.as_ref().map(|place| source(place).marked(true)));
    lines.extend(chain(&call.chain));
    if !call.printed.is_empty() {
        lines.push(ListingLine::remark("In this call it printed:"));
        lines.extend(output(&call.printed, call.printed_more));
    } else if call.returned_at.is_some() {
        lines.push(ListingLine::remark("It printed nothing. What it prints will show here."));
    }
    lines
}

fn source(place: &Place) -> ListingLine {
    ListingLine::code(&format!("{}: {}", place.label, place.source))
}

/// The innermost call comes first, since that is where the trouble is.
pub(super) fn chain(calls: &[Place]) -> Vec<ListingLine> {
    let mut lines = Vec::new();
    for (depth, call) in calls.iter().rev().enumerate() {
        let whose =
            if call.function.is_empty() { "the file’s top level" } else { &call.function };
        if depth > 0 {
            lines.push(ListingLine::remark(&format!("That was called from {whose}:")));
        } else if !call.function.is_empty() {
            lines.push(ListingLine::remark(&format!("In {whose}:")));
        }
        lines.push(source(call).marked(depth == 0));
        let pairs = call.variables.iter().map(|(name, value)| [name.as_str(), value]);
        lines.extend(values(pairs, CODE.coloured(TextColour::Accent)));
        if call.calls_left_out > 0 {
            let calls = counted(call.calls_left_out, "more call");
            lines.push(ListingLine::remark(&format!("Between these two lie {calls}.")));
        }
    }
    lines
}

/// Variables. Numbers and truth values share the first line, so that they are always in view.
pub(super) fn values<'a>(
    pairs: impl Iterator<Item = [&'a str; 2]>,
    style: Style,
) -> Vec<ListingLine> {
    let is_short = |[_, value]: &[&str; 2]| !value.starts_with(['[', '(', '{']) && value.len() < 8;
    let written = |[name, value]: [&str; 2]| non_breaking(&format!("{name} = ")) + value;
    let (short, long): (Vec<_>, Vec<_>) = pairs.partition(is_short);
    let shared = short.into_iter().map(written).collect::<Vec<_>>().join("   ");
    let texts = [shared].into_iter().chain(long.into_iter().map(written));
    texts
        .filter(|text| !text.is_empty())
        .map(|text| ListingLine { style, ..ListingLine::code(&text) })
        .collect()
}

pub(super) fn output(printed: &str, has_more: bool) -> Vec<ListingLine> {
    let mut lines: Vec<ListingLine> = printed.lines().map(ListingLine::code).collect();
    if has_more {
        let kept = grouped(printed.chars().count());
        lines.push(ListingLine::remark(&format!("Only the first {kept} characters are kept.")));
    }
    lines
}
