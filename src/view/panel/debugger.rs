//! The cards of Step through: the student's code, its variables and its output, step by step.

use super::answer::AnswerInWords;
use super::status::Status;
use super::{draft_status, file, listings};
use crate::app::{Action, App, Debugger, Playback, StudentFileAction, TextPane};
use crate::student::{BoardRead, RecordedStep, Recording, Reply};
use crate::text::{counted, grouped, printable};
use crate::view::blocks::{aligned_label, button_row, caption, card, label, prose};
use crate::view::code;
use crate::view::element::MarkedLine;
use crate::view::layout::{Block, Region, column, row};
use crate::view::listing::{DefaultScroll, ListingLine, listing};
use crate::view::picture::Align;
use crate::view::theme::{BUTTON_GAP, BUTTON_HEIGHT, CODE, GAP, NOTE, TextColour};
use crate::view::widgets::{Control, control};

/// Each listing has room for at least so many lines.
const MIN_LINES: usize = 4;
/// The scrolling layout has room for ten rows of code.
const SCROLLING_CODE_HEIGHT: f32 = 220.0;

pub(in crate::view) fn cards(app: &App, debugger: &Debugger) -> Vec<Block<'static>> {
    let variables = variables_card(app, debugger).with_width_share(1.2);
    let output = output_card(app, debugger).with_width_share(1.0);
    vec![
        status_card(app, debugger),
        code_card(app, debugger).growing(),
        row(GAP, [variables, output]),
        buttons(app, debugger),
    ]
}

/// Returns the cards for the scrolling layout, where the code comes first, next to Step.
pub(in crate::view) fn scrolling_cards(app: &App, debugger: &Debugger) -> Vec<Block<'static>> {
    vec![
        code_card(app, debugger),
        variables_card(app, debugger),
        buttons(app, debugger),
        status_card(app, debugger),
        output_card(app, debugger),
    ]
}

/// Returns the two cards that Present has room for.
pub(in crate::view) fn code_and_variables(app: &App, debugger: &Debugger) -> Block<'static> {
    column(GAP, [code_card(app, debugger).growing(), variables_card(app, debugger).fixed()])
}

pub(in crate::view) fn status(app: &App, debugger: &Debugger) -> Status {
    let Some(call) = debugger.call() else {
        return Status::new("Recording the call", TextColour::Muted, "");
    };
    if let Some(status) = draft_status::of(app, call) {
        return status;
    }
    let live_reply = app.workspace.reply();
    if is_cut_off(debugger) {
        let cause = match live_reply.and_then(Reply::truth) {
            Some(_) => "It does end, so try a smaller board.",
            None => "It may have an endless loop.",
        };
        let steps = counted(debugger.steps().len(), "step");
        let detail = format!("These are its first {steps}. {cause}");
        return Status::new("The recording was cut off", TextColour::Warning, detail);
    }

    let answer = AnswerInWords::of(call, app.scene().play.verdict());
    let colour = if answer.is_right { TextColour::Success } else { TextColour::Warning };
    let detail = if live_reply.is_some_and(|live| live.truth() != call.reply.truth()) {
        "This is a first call. In the game, later calls answer differently."
    } else {
        &answer.detail
    };
    Status::new(answer.headline(), colour, detail)
}

fn is_cut_off(debugger: &Debugger) -> bool {
    debugger.recording().is_some_and(|recording| recording.is_cut_off)
}

fn status_card(app: &App, debugger: &Debugger) -> Block<'static> {
    let status = status(app, debugger);
    let rows =
        [status.headline_label().with_height(36.0), prose(status.details, 0).with_height(42.0)];
    card(rows).with_region(Region::Status)
}

fn code_card(app: &App, debugger: &Debugger) -> Block<'static> {
    let mut name = app.checker_file().map(|file| file.code.name()).unwrap_or_default();
    let step = debugger.recording().zip(debugger.step());
    let is_in_helper = step.is_some_and(|(recording, step)| !recording.listing(step).is_main);
    let code = if let Some(file) = app.checker_file()
        && file.editor.is_some()
        && !is_in_helper
    {
        let marked_line = match step {
            Some((_, step)) => Some(MarkedLine::Step(step.line)),
            None => debugger.call().and_then(code::line_of_outcome),
        };
        code::main_file(app, file, marked_line)
    } else if let Some((recording, step)) = step {
        let source = recording.listing(step);
        if !source.is_main {
            name = printable(&source.name, 60);
        }
        code_at_step(app, recording, step)
    } else {
        let lines = debugger.call().map(|call| listings::traceback(&call.chain));
        listing(app, TextPane::Code, lines.unwrap_or_default(), DefaultScroll::Top, MIN_LINES)
    };
    let code = code.with_scrolling_minimum([0.0, SCROLLING_CODE_HEIGHT]);
    card([row(GAP, [caption(name).with_width_share(1.0), file::how_to_reload(app)]), code])
}

/// Lists the file that `step` is in, scrolled to the function that holds the step's line.
fn code_at_step(app: &App, recording: &Recording, step: &RecordedStep) -> Block<'static> {
    let source = &recording.listing(step).lines;
    let width = source.len().to_string().len();
    let mut lines = Vec::new();
    let mut function_start = 0;
    for (index, (number, text)) in source.iter().enumerate() {
        if index < step.line && text.trim_start().starts_with("def ") {
            function_start = index;
        }
        // The only lines without a number are those that begin a notebook's cells.
        lines.push(if *number == 0 {
            code::cell_heading(text)
        } else {
            let gutter = format!("{number:width$}");
            ListingLine::code(text).with_gutter(&gutter).marked(index + 1 == step.line)
        });
    }
    listing(app, TextPane::Code, lines, DefaultScroll::MarkedLine(function_start), MIN_LINES)
}

fn variables_card(app: &App, debugger: &Debugger) -> Block<'static> {
    let mut function = String::new();
    let mut lines = Vec::new();
    if let Some(recording) = debugger.recording()
        && let Some(step) = debugger.step()
    {
        function = printable(recording.function(step), 40);
        if let Some(value) = recording.returned(step) {
            lines.push(ListingLine::code(&format!("returns {value}")).marked(true));
        }
        lines.extend(listings::variables(recording.variables(step), CODE));
    }
    let function = aligned_label(function, NOTE.sized(16.0), Align::Right);
    card([
        row(GAP, [caption("VARIABLES"), function.with_width_share(1.0)]),
        listing(app, TextPane::Variables, lines, DefaultScroll::Top, MIN_LINES),
    ])
}

fn output_card(app: &App, debugger: &Debugger) -> Block<'static> {
    let lines = debugger.call().map(|call| listings::output(debugger.printed(), call));
    let lines = lines.unwrap_or_default();
    card([
        caption("WHAT IT PRINTED"),
        listing(app, TextPane::Output, lines, DefaultScroll::Bottom, MIN_LINES),
    ])
}

fn buttons(app: &App, debugger: &Debugger) -> Block<'static> {
    let mut controls = Vec::new();
    if let Some(file) = app.checker_file() {
        controls.push(file::test_control(file));
    }
    let leave = Action::StudentFile(StudentFileAction::ToggleDebugger);
    controls.push(jump_control(debugger));
    controls.push(control("Back to playing", leave));
    button_row(controls)
}

fn jump_control(debugger: &Debugger) -> Control {
    let jump = control("Jump to the return", Action::Playback(Playback::Seek(1.0)))
        .enabled(!debugger.is_at_end());
    if debugger.call().is_none_or(|call| call.returned_at.is_some()) {
        jump
    } else if is_cut_off(debugger) {
        jump.labelled("Jump to the end")
    } else {
        jump.labelled("Jump to the error")
    }
}

/// Returns the legend of the marks that show which squares the function has read.
pub(in crate::view) fn reads_legend(debugger: &Debugger) -> Block<'static> {
    if debugger.recording().is_some_and(|recording| !recording.knows_reads) {
        return label("The squares that this code reads cannot be shown.", NOTE)
            .with_height(BUTTON_HEIGHT);
    }
    let reads = debugger.step().map(|step| step.reads.as_slice()).unwrap_or_default();
    let dot =
        Block::new([12.0; 2], |canvas, rect| canvas.disc(rect.centre(), 6.0, canvas.theme.accent));
    let frame =
        Block::new([20.0; 2], |canvas, rect| canvas.outline(rect, 4.0, 3.0, canvas.theme.accent));
    let so_far = row(BUTTON_GAP, [dot.centred(), label("Read so far", NOTE)]);
    let words = label(describe_reads(reads), NOTE).with_scrolling_minimum([230.0, 0.0]);
    let now = row(BUTTON_GAP, [frame.centred(), words.with_width_share(1.0)]);
    row(2.0 * GAP, [so_far, now.with_width_share(1.0)]).with_height(BUTTON_HEIGHT)
}

pub(in crate::view) fn describe_reads(reads: &[BoardRead]) -> String {
    let in_python = |BoardRead(row, col): &BoardRead| format!("board[{row}][{col}]");
    match reads {
        [] => "This line reads no square".into(),
        [only] => format!("This line reads {}", in_python(only)),
        [first, second] => format!("{} and {}", in_python(first), in_python(second)),
        many => format!("This line reads {} times", grouped(many.len())),
    }
}
