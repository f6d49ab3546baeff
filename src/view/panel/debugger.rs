//! The panes of Step through: the student's code, its variables and its output, step by step.

use super::answer::Answer;
use super::file;
use super::status::Status;
use crate::app::{Action, App, Debugger, Playback, StudentFileAction, TextPane};
use crate::student::{Read, Recording, Step};
use crate::text::{counted, grouped, printable};
use crate::view::Align;
use crate::view::blocks::{
    aligned_label, button_row, caption, card, label, prose, screen_reader_text,
};
use crate::view::layout::{Block, column, row, space};
use crate::view::listing::{DefaultScroll, ListingLine, listing};
use crate::view::text::paragraph;
use crate::view::theme::*;
use crate::view::widgets::control;

pub(in crate::view) fn panes(app: &App, debugger: &Debugger) -> Vec<Block<'static>> {
    let now = debugger.recording().zip(debugger.step());
    let has_more =
        debugger.call().is_some_and(|call| call.printed_more && debugger.printed() == call.printed);
    let printed = listing(
        app,
        TextPane::Output,
        file::output(debugger.printed(), has_more),
        DefaultScroll::Bottom,
        4,
    );
    let printed = card([caption("WHAT IT PRINTED"), printed]);
    let is_cut_off = debugger.recording().is_some_and(|recording| recording.is_cut_off);
    let has_returned = debugger.call().is_none_or(|call| call.returned_at.is_some());
    let jump = control("Jump to the return", Action::Playback(Playback::Seek(1.0)));
    let jump = match has_returned {
        true => jump,
        false => jump.labelled(if is_cut_off { "Jump to the end" } else { "Jump to the error" }),
    };
    let controls = app.student_file().into_iter().map(file::test_button).chain([
        jump.enabled(!debugger.is_at_end()),
        control("Back to playing", Action::StudentFile(StudentFileAction::ToggleDebugger)),
    ]);
    vec![
        outcome(app, debugger),
        code(app, debugger, now).growing(),
        row(GAP, [variables(app, now).with_width_share(1.2), printed.with_width_share(1.0)]),
        button_row(controls),
    ]
}

/// For Present.
pub(in crate::view) fn on_stage(app: &App, debugger: &Debugger) -> Block<'static> {
    let now = debugger.recording().zip(debugger.step());
    column(GAP, [code(app, debugger, now).growing(), variables(app, now).fixed()])
}

fn outcome(app: &App, debugger: &Debugger) -> Block<'static> {
    let Status { headline, colour, details, .. } = status(app, debugger);
    card([
        screen_reader_text(format!("{headline}. {}", details[0].text)),
        label(headline, HEADLINE.coloured(colour)).with_height(36.0),
        prose(details, 0).with_height(40.0),
    ])
}

pub(in crate::view) fn status(app: &App, debugger: &Debugger) -> Status {
    let (headline, colour, detail) = match debugger.call() {
        None => ("Recording the call".into(), TextColour::Muted, String::new()),
        Some(_) if debugger.recording().is_some_and(|recording| recording.is_cut_off) => {
            let steps = counted(debugger.steps().len(), "step");
            let cause = match app.workspace.reply().and_then(|reply| reply.truth()) {
                Some(_) => "It does end, so try a smaller board.",
                None => "It may have an endless loop.",
            };
            (
                "The recording was cut off".into(),
                TextColour::Warning,
                format!("These are its first {steps}. {cause}"),
            )
        }
        Some(call) => {
            let Answer { headline, is_right, mut detail } =
                Answer::of(call, app.scene().play.verdict().valid);
            if app.workspace.reply().is_some_and(|live| live.truth() != call.reply.truth()) {
                detail =
                    "This is a first call. In the game, later calls answer differently.".into();
            }
            (headline, if is_right { TextColour::Success } else { TextColour::Warning }, detail)
        }
    };
    Status { caption: String::new(), headline, colour, details: vec![paragraph(detail, BODY)] }
}

fn code(app: &App, debugger: &Debugger, now: Option<(&Recording, &Step)>) -> Block<'static> {
    let (name, lines, shows) = match now {
        Some((recording, step)) => {
            let listing = recording.listing(step);
            let width = listing.lines.len().to_string().len();
            let lines = (1..).zip(&listing.lines).map(|(index, (number, text))| match number {
                0 => ListingLine::remark(&text.replace("# %% c", "C")),
                _ => ListingLine::code(text)
                    .with_gutter(&format!("{number:width$}"))
                    .marked(index == step.line),
            });
            let above = listing.lines.iter().take(step.line).map(|(_, text)| text.trim_start());
            let function =
                above.collect::<Vec<_>>().iter().rposition(|text| text.starts_with("def "));
            let name = (!listing.is_main).then(|| printable(&listing.name, 60));
            (name, lines.collect(), DefaultScroll::MarkedLine(function.unwrap_or(0)))
        }
        None => {
            let calls = debugger.call().map(|call| file::chain(&call.chain));
            (None, calls.unwrap_or_default(), DefaultScroll::Top)
        }
    };
    let name = name.or(app.student_file().map(|student_file| student_file.code.name()));
    let title =
        row(GAP, [caption(name.unwrap_or_default()).with_width_share(1.0), file::reloading(app)]);
    card([title, listing(app, TextPane::Code, lines, shows, 4)])
}

fn variables(app: &App, now: Option<(&Recording, &Step)>) -> Block<'static> {
    let (mut function, mut lines) = (String::new(), Vec::new());
    if let Some((recording, step)) = now {
        function = printable(recording.function(step), 40);
        let returned = recording.returned(step);
        lines.extend(
            returned.map(|value| ListingLine::code(&format!("returns {value}")).marked(true)),
        );
        lines.extend(file::values(recording.variables(step), CODE));
    }
    let title = row(
        GAP,
        [
            caption("VARIABLES"),
            aligned_label(function, NOTE.sized(16.0), Align::Right).with_width_share(1.0),
        ],
    );
    card([title, listing(app, TextPane::Variables, lines, DefaultScroll::Top, 4)])
}

/// What the marks on the board mean.
pub(in crate::view) fn reads(debugger: &Debugger) -> Block<'static> {
    if debugger.recording().is_some_and(|recording| !recording.knows_reads) {
        return label("The squares that this code reads cannot be shown.", NOTE)
            .with_height(BUTTON_HEIGHT);
    }
    let written = |Read(row, col): Read| format!("board[{row}][{col}]");
    let now = match debugger.step().map_or(&[][..], |step| &step.reads) {
        [] => "This line reads no square".into(),
        [only] => format!("This line reads {}", written(*only)),
        [first, second] => format!("{} and {}", written(*first), written(*second)),
        many => format!("This line reads {} times", grouped(many.len())),
    };
    let dot =
        Block::new([12.0; 2], |canvas, rect| canvas.disc(rect.centre(), 6.0, canvas.theme.accent));
    let frame =
        Block::new([20.0; 2], |canvas, rect| canvas.outline(rect, 4.0, 3.0, canvas.theme.accent));
    let parts = [
        dot.centred(),
        label("Read so far", NOTE),
        space().with_width(4.0),
        frame.centred(),
        label(now, NOTE).with_width_share(1.0),
    ];
    row(BUTTON_GAP, parts).with_height(BUTTON_HEIGHT)
}
