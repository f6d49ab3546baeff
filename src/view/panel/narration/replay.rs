//! Describes a step of a student's own search.

use crate::app::Position;
use crate::search::watch::replay::{Ending, MissedMove, ReplayCursor, StepKind};
use crate::text::{counted, grouped};
use crate::view::panel::status::Status;
use crate::view::text::paragraph;
use crate::view::theme::{BODY, CODE, TextColour};

pub(in crate::view) fn describe(cursor: &ReplayCursor, shown: &Position) -> Status {
    let replay = &cursor.replay;
    let colour = if shown.verdict.solved { TextColour::Success } else { TextColour::Normal };
    let detail = match cursor.missed_move() {
        Some(MissedMove { solution: Some(_), .. }) => paragraph(
            "The framed move was passed over. It leads to the solution that is drawn faintly.",
            BODY,
        ),
        Some(_) => paragraph("The framed move was passed over.", BODY),
        None if cursor.step == 0 => paragraph("Each step is a call, or a return from one.", BODY),
        None if cursor.snapshot().value.is_empty() => paragraph("", BODY),
        None => paragraph(format!("{}: {}", replay.variable, cursor.snapshot().value), CODE),
    };
    Status {
        caption: progress(cursor, shown),
        headline: headline(cursor),
        colour,
        details: vec![detail],
    }
}

fn headline(cursor: &ReplayCursor) -> String {
    let replay = &cursor.replay;
    let call = cursor.node().map_or(String::new(), |node| grouped(node.call));
    match cursor.current().kind {
        StepKind::Start => "Before the first call".into(),
        StepKind::Call => {
            let signature = cursor.node().and_then(|node| node.signature);
            format!("Call {call}: {}", signature.map_or("", |index| &replay.signatures[index]))
        }
        StepKind::LastPiece => format!("Call {call} places the last {}", replay.puzzle.noun()),
        StepKind::Return => format!("Call {call} returns"),
        StepKind::Abandon => format!("Call {call} is left without returning"),
        StepKind::End => match replay.ending {
            Ending::Finished => "The search is over".into(),
            Ending::CutOff => "The search is cut off here".into(),
            Ending::TimedOut => "The program is stopped here".into(),
            Ending::Crashed => "The program crashes here".into(),
        },
    }
}

/// Returns how far the search has come, as in "2 solutions so far". Without a verdict on the
/// reading, it counts the pieces instead.
fn progress(cursor: &ReplayCursor, shown: &Position) -> String {
    if !cursor.is_judged {
        return counted(shown.verdict.pieces.len(), cursor.replay.puzzle.noun());
    }
    let nodes = &cursor.replay.nodes;
    let begun = nodes.partition_point(|node| node.first_step <= cursor.step);
    let solutions = match nodes.get(begun) {
        Some(next) => next.solutions_before,
        None => cursor.replay.solutions,
    };
    format!("{} so far", counted(solutions, "solution"))
}
