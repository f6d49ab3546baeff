//! One plain sentence for each step of a search.

use super::status::Status;
use crate::app::Watch;
use crate::rules::queens::Line;
use crate::rules::words::{beaten_record, classic_reached, counted, grouped, standing};
use crate::rules::{Findings, Mark};
use crate::search::walk::Stop;
use crate::search::watch::{Stepper, diagonals, queens, removal};
use crate::view::text::unbroken;
use crate::view::theme::*;

/// A headline, its colour, and the reason.
type Sentence = (String, Colour, String);

pub(super) fn of(watch: &Watch) -> Status {
    let (caption, (headline, colour, reason)) = match watch.timeline.now() {
        Stepper::Queens(search) => {
            (format!("{} of {} queens", search.queens.len(), search.n), queens(search))
        }
        Stepper::Diagonals(search) => {
            let (drawn, target, tries) = (search.drawn, search.target, grouped(search.tries));
            (format!("{drawn} of {target} diagonals · try {tries}"), diagonals(search))
        }
        Stepper::Removal(game) => {
            let pieces = counted(game.board.count(), game.walk.problem.puzzle.noun());
            (format!("Game {} · {pieces}", grouped(game.number + 1)), removal(game, watch))
        }
    };
    Status { caption, headline, colour, details: vec![(reason, BODY)] }
}

fn finished(solutions: u64) -> Sentence {
    (
        format!("Done: {}", counted(solutions, "solution")),
        GREEN,
        "Every choice has been tried.".into(),
    )
}

fn queens(search: &queens::Search) -> Sentence {
    use queens::Event::*;
    let square = search.square;
    match search.event {
        Start => (
            "Ready to search".into(),
            INK,
            "Each row gets one queen, in the first column that is safe.".into(),
        ),
        Placed => (
            format!("Try {square}: it is safe"),
            INK,
            format!("No queen attacks it, so go on to row {}.", square.row + 1),
        ),
        Rejected => {
            let reason = search.rejection().map(|attack| {
                let (line, other) = (attack.line.name(), attack.first);
                match attack.line {
                    Line::Row | Line::Column => {
                        format!("The queen on {other:#} is in the same {line}.")
                    }
                    Line::Falling | Line::Rising => format!(
                        "The queen on {other:#} is on the same {line}, since {}.",
                        unbroken(&attack.arithmetic("=="))
                    ),
                }
            });
            (format!("Try {square} and reject it"), RED, reason.unwrap_or_default())
        }
        BackedUp => (
            format!("Back up to row {}", square.row),
            AMBER,
            format!("Row {} has no column left, so lift the queen on {square:#}.", square.row + 1),
        ),
        Solved => (
            format!("Solved: solution {}", grouped(search.solutions)),
            GREEN,
            "Every row has a safe queen.".into(),
        ),
        Exhausted => finished(search.solutions),
    }
}

fn diagonals(search: &diagonals::Search) -> Sentence {
    use diagonals::Event::*;
    let (cell, target, n) = (search.cell(), search.target, search.n());
    let is_empty = search.mark(cell) == Mark::Empty;
    let attempt = format!(
        "Cell {cell}: try {}",
        if is_empty { "empty".into() } else { search.mark(cell).symbol().to_string() }
    );
    match search.event {
        Start => (
            "Ready to search".into(),
            INK,
            r"Each cell in turn tries empty, then \, then /.".into(),
        ),
        Accepted if is_empty => (attempt, INK, "An empty cell touches nothing, so go on.".into()),
        Accepted => (attempt, INK, "It touches no other diagonal, so go on.".into()),
        Rejected => {
            let reason = search
                .rejection()
                .map(|touch| format!("It would touch the diagonal in cell {:#}.", touch.first));
            (format!("{attempt} and reject it"), RED, reason.unwrap_or_default())
        }
        TooFew if search.cells_left() == 0 => (
            format!("{attempt}: too few"),
            AMBER,
            format!("This is the last cell, and {} is short of {target}.", search.drawn),
        ),
        TooFew => (
            format!("{attempt} and prune"),
            AMBER,
            format!(
                "{} drawn and {} left cannot make {target}.",
                search.drawn,
                counted(search.cells_left(), "cell")
            ),
        ),
        BackedUp => (
            format!("Back up to cell {cell}"),
            AMBER,
            "The next cell has tried all three choices, and is undecided again.".into(),
        ),
        Solved => (
            format!("Solved: solution {}", grouped(search.solutions)),
            GREEN,
            format!("{}, and no two touch.", counted(target, "diagonal")),
        ),
        Exhausted if search.solutions > 0 => finished(search.solutions),
        Exhausted => (
            format!("{target} on {n} × {n} is impossible"),
            INK,
            "Proved: every choice has been tried.".into(),
        ),
    }
}

fn removal(game: &removal::Game, watch: &Watch) -> Sentence {
    use removal::Event::*;
    let noun = game.walk.problem.puzzle.noun();
    if game.is_over() {
        let pieces = counted(game.board.count(), noun);
        let spares = match &watch.shown.verdict.findings {
            Findings::Cover(cover) => cover.removable.len(),
            _ => 0,
        };
        let (problem, n, verdict) = (game.walk.problem, game.walk.n, &watch.shown.verdict);
        if let Some(record) = beaten_record(problem, n, verdict) {
            let reason = format!("None can be removed, and the classic record is {record}.");
            return (format!("{pieces} beat the record"), GREEN, reason);
        }
        return match game.walk.stop {
            Stop::Minimal => {
                let record = classic_reached(problem, n, verdict)
                    .and_then(|_| standing(problem, n, verdict));
                let reason =
                    record.unwrap_or_else(|| "The cover is minimal, so the game is over.".into());
                (format!("{pieces}: none can be removed"), GREEN, reason)
            }
            Stop::Picks(picks) => {
                let rest = if spares > 0 {
                    "A hollow one could still be removed.".to_owned()
                } else {
                    "The board is still covered.".into()
                };
                (
                    format!("Stopped with {pieces}"),
                    INK,
                    format!("The game ends after {}. {rest}", counted(picks, "pick")),
                )
            }
        };
    }
    match game.event {
        Start => (
            format!("A {noun} on every square"),
            INK,
            "Pick at random, and remove the piece if the board stays covered.".into(),
        ),
        Removed(square) => {
            (format!("Remove {square}"), INK, "The board is still covered without it.".into())
        }
        AlreadyEmpty(square) => (
            format!("Pick {square}: empty"),
            MUTED,
            "There is nothing to remove, but the pick counts.".into(),
        ),
        Stays { piece, needed_for } if piece == needed_for => (
            format!("{piece} has to stay"),
            AMBER,
            format!("No other {noun} attacks its own square."),
        ),
        Stays { piece, needed_for } => (
            format!("{piece} has to stay"),
            AMBER,
            format!("No other {noun} covers {needed_for:#}."),
        ),
    }
}
