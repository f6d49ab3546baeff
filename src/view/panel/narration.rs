//! One plain sentence for each step of a search.

use super::status::Status;
use crate::app::Position;
use crate::rules::queens::{Attack, Line};
use crate::rules::words::{beaten_record, classic_reached};
use crate::rules::{Findings, Mark, Square, words};
use crate::search::walk::Stop;
use crate::search::watch::{
    Choice, Conflict, Event, Method, Order, Search, Stepper, Strategy, removal,
};
use crate::text::{counted, grouped};
use crate::view::text::{non_breaking, paragraph};
use crate::view::theme::*;

/// A headline, its colour, and the reason.
type Sentence = (String, TextColour, String);

pub(in crate::view) fn of(stepper: &Stepper, shown: &Position) -> Status {
    let (caption, (headline, colour, reason)) = match stepper {
        Stepper::Search(search) => (standing(search), searching(search, shown)),
        Stepper::Removal(game) => {
            let pieces = counted(game.board.count(), game.walk.problem.puzzle.noun());
            (format!("Game {} · {pieces}", grouped(game.number + 1)), removal(game, shown))
        }
    };
    Status { caption, headline, colour, details: vec![paragraph(reason, BODY)] }
}

pub(super) fn standing(search: &Search) -> String {
    let wanted = counted(search.plan.target(), search.plan.strategy.puzzle().noun());
    let solutions = counted(search.state.counts.solutions, "solution");
    format!("{} of {wanted} · {solutions}", search.board().count())
}

fn searching(search: &Search, shown: &Position) -> Sentence {
    match (search.state.event, search.current()) {
        (Event::Start, _) => ("Ready to search".into(), TextColour::Normal, intention(search)),
        (Event::Exhausted, _) => ending(search),
        (Event::Solved, _) => {
            let pieces = counted(search.plan.target(), search.plan.strategy.puzzle().noun());
            let reason = match search.plan.strategy {
                Strategy::Queens(_) => "Every row has a safe queen.".into(),
                Strategy::Diagonals { .. } => format!("{pieces}, and no two touch."),
            };
            (
                format!("Solved: solution {}", grouped(search.state.counts.solutions)),
                TextColour::Success,
                reason,
            )
        }
        (_, Some(choice)) if choice.mark == Mark::Queen => queen(search, choice.square),
        (_, Some(choice)) => diagonal(search, choice),
        (_, None) => whole_board(shown),
    }
}

fn intention(search: &Search) -> String {
    let (given, noun) = (search.plan.given.count(), search.plan.strategy.puzzle().noun());
    let method = match search.plan.strategy {
        Strategy::Queens(Method::Backtracking) => {
            "Each row gets one queen, in the first column that is safe."
        }
        Strategy::Queens(Method::Permutations) => {
            "Test every board with one queen in each row and each column."
        }
        Strategy::Queens(Method::BruteForce) => "Test every board with one queen in each row.",
        Strategy::Diagonals { order: Order::DiagonalsFirst, .. } => {
            r"Each cell in turn tries \, then /, then empty."
        }
        Strategy::Diagonals { order: Order::EmptyFirst, .. } => {
            r"Each cell in turn tries empty, then \, then /."
        }
    };
    match given {
        0 => method.into(),
        1 => format!("The locked {noun} stays. {method}"),
        _ => format!("The {given} locked {noun}s stay. {method}"),
    }
}

fn ending(search: &Search) -> Sentence {
    let (plan, solutions) = (&search.plan, search.state.counts.solutions);
    let (n, noun) = (plan.n(), plan.strategy.puzzle().noun());
    let headline = match plan.given.count() {
        _ if solutions > 0 => {
            let headline = format!("Done: {}", counted(solutions, "solution"));
            return (headline, TextColour::Success, "Every choice has been tried.".into());
        }
        0 => format!("{} on {n} × {n} is impossible", plan.target()),
        1 => format!("No solution keeps this {noun}"),
        _ => format!("No solution keeps these {noun}s"),
    };
    (headline, TextColour::Normal, "Proved: every choice has been tried.".into())
}

fn next_square(search: &Search) -> Square {
    search.plan.choice(search.depth(), 0).square
}

fn queen(search: &Search, square: Square) -> Sentence {
    match search.conflict() {
        Some(Conflict::Attack(attack @ Attack { first, line, .. })) => {
            let reason = match line {
                Line::Row | Line::Column => {
                    format!("The queen on {first:#} is in the same {}.", line.name())
                }
                Line::Falling | Line::Rising => format!(
                    "The queen on {first:#} is on the same {}, since {}.",
                    line.name(),
                    non_breaking(&attack.arithmetic("=="))
                ),
            };
            (format!("Try {square} and reject it"), TextColour::Conflict, reason)
        }
        _ if search.state.event == Event::BackedUp => (
            format!("Back up to row {}", square.row),
            TextColour::Warning,
            format!(
                "Row {} has no column left, so lift the queen on {square:#}.",
                next_square(search).row
            ),
        ),
        _ => (
            format!("Try {square}: it is safe"),
            TextColour::Normal,
            format!("Put a queen there, and go on to row {}.", next_square(search).row),
        ),
    }
}

fn whole_board(shown: &Position) -> Sentence {
    let reason = match &shown.verdict.findings {
        Findings::Queens { attacks, .. } => {
            attacks.first().map(|Attack { first, second, line }| {
                format!("The queens on {first:#} and {second:#} share a {}.", line.name())
            })
        }
        Findings::Diagonals { .. } | Findings::Cover(_) => None,
    };
    ("Test the board and reject it".into(), TextColour::Conflict, reason.unwrap_or_default())
}

fn diagonal(search: &Search, Choice { square, mark, .. }: Choice) -> Sentence {
    let (drawn, target) = (search.board().count(), search.plan.target());
    let name = if mark.is_piece() { mark.symbol().to_string() } else { "empty".into() };
    let attempt = format!("Cell {square}: try {name}");
    match (search.state.event, search.conflict()) {
        (_, Some(Conflict::Touch(touch))) => (
            format!("{attempt} and reject it"),
            TextColour::Conflict,
            format!("It would touch the diagonal in cell {:#}.", touch.first),
        ),
        (Event::TooFew, _) => (
            format!("{attempt}, but too few"),
            TextColour::Warning,
            format!("This is the last cell, and {drawn} is short of {target}."),
        ),
        (Event::Pruned, _) => {
            let left = counted(search.plan.levels - search.depth(), "cell");
            (
                format!("{attempt} and prune"),
                TextColour::Warning,
                format!("{drawn} drawn and {left} left cannot make {target}."),
            )
        }
        (Event::BackedUp, _) => (
            format!("Back up to cell {square}"),
            TextColour::Warning,
            format!(
                "Cell {:#} has tried all three choices, and is undecided again.",
                next_square(search)
            ),
        ),
        _ if mark.is_piece() => {
            (attempt, TextColour::Normal, "It touches no other diagonal, so go on.".into())
        }
        _ => (attempt, TextColour::Normal, "An empty cell touches nothing, so go on.".into()),
    }
}

fn removal(game: &removal::Game, shown: &Position) -> Sentence {
    use removal::Event::*;
    let noun = game.walk.problem.puzzle.noun();
    if game.is_over() {
        let pieces = counted(game.board.count(), noun);
        let spares = match &shown.verdict.findings {
            Findings::Cover(cover) => cover.removable.len(),
            _ => 0,
        };
        let (problem, n, verdict) = (game.walk.problem, game.walk.n, &shown.verdict);
        if let Some(record) = beaten_record(problem, n, verdict) {
            let reason = format!("None can be removed, and the classic record is {record}.");
            return (format!("{pieces} beat the record"), TextColour::Success, reason);
        }
        return match game.walk.stop {
            Stop::Minimal => {
                let record = classic_reached(problem, n, verdict)
                    .and_then(|_| words::standing(problem, n, verdict));
                let reason =
                    record.unwrap_or_else(|| "The cover is minimal, so the game is over.".into());
                (format!("{pieces}: none can be removed"), TextColour::Success, reason)
            }
            Stop::Picks(picks) => {
                let rest = if spares > 0 {
                    "A hollow one could still be removed.".to_owned()
                } else {
                    "The board is still covered.".into()
                };
                (
                    format!("Stopped with {pieces}"),
                    TextColour::Normal,
                    format!("The game ends after {}. {rest}", counted(picks, "pick")),
                )
            }
        };
    }
    match game.event {
        Start => (
            format!("A {noun} on every square"),
            TextColour::Normal,
            "Pick at random, and remove the piece if the board stays covered.".into(),
        ),
        Removed(square) => (
            format!("Remove {square}"),
            TextColour::Normal,
            "The board is still covered without it.".into(),
        ),
        AlreadyEmpty(square) => (
            format!("Pick {square}: empty"),
            TextColour::Muted,
            "There is nothing to remove, but the pick counts.".into(),
        ),
        Stays { piece, needed_for } if piece == needed_for => (
            format!("{piece} has to stay"),
            TextColour::Warning,
            format!("No other {noun} attacks its own square."),
        ),
        Stays { piece, needed_for } => (
            format!("{piece} has to stay"),
            TextColour::Warning,
            format!("No other {noun} covers {needed_for:#}."),
        ),
    }
}
