//! Describes a step of one game of the random walk.

use crate::app::Position;
use crate::rules::words;
use crate::search::walk::{StoppingRule, Walk};
use crate::search::watch::removal::{PickEvent, RemovalGame};
use crate::text::{counted, grouped};
use crate::view::panel::status::Status;
use crate::view::theme::TextColour;

/// Returns which game is shown and how far it has come, as in "Game 3 · 21 knights".
pub(super) fn progress(game: &RemovalGame) -> String {
    format!("Game {} · {}", grouped(game.number + 1), pieces_left(game))
}

pub(super) fn describe(game: &RemovalGame, shown: &Position) -> Status {
    if !game.is_over() {
        return pick(game);
    }
    let Walk { problem, n, stop, .. } = game.walk;
    if let Some(record) = words::beaten_record(problem, n, &shown.verdict) {
        let headline = format!("{} beat the record", pieces_left(game));
        let reason = format!("None can be removed, and the classic record is {record}.");
        return Status::new(headline, TextColour::Success, reason);
    }
    match stop {
        StoppingRule::Minimal => end_at_minimal_cover(game, shown),
        StoppingRule::Picks(picks) => end_after_picks(game, shown, picks),
    }
}

fn pieces_left(game: &RemovalGame) -> String {
    counted(game.board.piece_count(), game.walk.problem.puzzle.noun())
}

fn pick(game: &RemovalGame) -> Status {
    let noun = game.walk.problem.puzzle.noun();
    match game.event {
        PickEvent::Start => Status::new(
            format!("A {noun} on every square"),
            TextColour::Normal,
            "Pick at random, and remove the piece if the board stays covered.",
        ),
        PickEvent::Removed(square) => Status::new(
            format!("Remove {square}"),
            TextColour::Normal,
            "The board is still covered without it.",
        ),
        PickEvent::AlreadyEmpty(square) => Status::new(
            format!("Pick {square}: empty"),
            TextColour::Muted,
            "There is nothing to remove, but the pick counts.",
        ),
        PickEvent::Stays { piece, needed_for } => {
            let reason = if piece == needed_for {
                format!("No other {noun} attacks its own square.")
            } else {
                format!("No other {noun} covers {needed_for:#}.")
            };
            Status::new(format!("{piece} has to stay"), TextColour::Warning, reason)
        }
    }
}

fn end_at_minimal_cover(game: &RemovalGame, shown: &Position) -> Status {
    let Walk { problem, n, .. } = game.walk;
    let reason = if words::classic_reached(problem, n, &shown.verdict).is_some()
        && let Some(comparison) = words::comparison_with_best(problem, n, &shown.verdict)
    {
        comparison
    } else {
        "The cover is minimal, so the game is over.".into()
    };
    let headline = format!("{}: none can be removed", pieces_left(game));
    Status::new(headline, TextColour::Success, reason)
}

fn end_after_picks(game: &RemovalGame, shown: &Position, picks: u32) -> Status {
    let remark = if shown.verdict.is_minimal_cover() {
        "The board is still covered."
    } else {
        "A hollow one could still be removed."
    };
    let reason = format!("The game ends after {}. {remark}", counted(picks, "pick"));
    Status::new(format!("Stopped with {}", pieces_left(game)), TextColour::Normal, reason)
}
