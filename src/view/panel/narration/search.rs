//! Describes a step of a search for queens or diagonals.

use crate::app::Position;
use crate::rules::queens::{Attack, LineKind};
use crate::rules::{Findings, Mark, Square};
use crate::search::watch::{Choice, Conflict, Method, Order, Search, SearchEvent, Strategy};
use crate::text::{counted, grouped};
use crate::view::panel::status::Status;
use crate::view::panel::target::count_against_target;
use crate::view::text::non_breaking;
use crate::view::theme::TextColour;

/// Returns how far the search has come, as in "3 of 8 queens · 2 solutions".
pub(in crate::view::panel) fn progress(search: &Search) -> String {
    let pieces =
        count_against_target(search.board().piece_count(), search.plan.target(), noun(search));
    format!("{pieces} · {}", counted(search.state.counts.solutions, "solution"))
}

pub(super) fn describe(search: &Search, shown: &Position) -> Status {
    match (search.state.event, search.current()) {
        (SearchEvent::Start, _) => start(search),
        (SearchEvent::Exhausted, _) => end(search),
        (SearchEvent::Solved, _) => solution(search),
        (_, Some(choice)) if choice.mark == Mark::Queen => queen_step(search, choice.square),
        (_, Some(choice)) => diagonal_step(search, choice),
        (_, None) => rejected_board(shown),
    }
}

fn noun(search: &Search) -> &'static str {
    search.plan.strategy.puzzle().noun()
}

/// Returns the first square of the level below the latest choice.
fn next_square(search: &Search) -> Square {
    search.plan.choice(search.depth(), 0).square
}

fn start(search: &Search) -> Status {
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
    let noun = noun(search);
    let plan = match search.plan.given.piece_count() {
        0 => method.into(),
        1 => format!("The locked {noun} stays. {method}"),
        given => format!("The {given} locked {noun}s stay. {method}"),
    };
    Status::new("Ready to search", TextColour::Normal, plan)
}

fn end(search: &Search) -> Status {
    let solutions = search.state.counts.solutions;
    if solutions > 0 {
        let headline = format!("Done: {}", counted(solutions, "solution"));
        return Status::new(headline, TextColour::Success, "Every choice has been tried.");
    }
    let n = search.plan.n();
    let headline = match search.plan.given.piece_count() {
        0 => format!("{} on {n} × {n} is impossible", search.plan.target()),
        1 => format!("No solution keeps this {}", noun(search)),
        _ => format!("No solution keeps these {}s", noun(search)),
    };
    Status::new(headline, TextColour::Normal, "Proved: every choice has been tried.")
}

fn solution(search: &Search) -> Status {
    let headline = format!("Solved: solution {}", grouped(search.state.counts.solutions));
    let reason = match search.plan.strategy {
        Strategy::Queens(_) => "Every row has a safe queen.".into(),
        Strategy::Diagonals { .. } => {
            format!("{}, and no two touch.", counted(search.plan.target(), noun(search)))
        }
    };
    Status::new(headline, TextColour::Success, reason)
}

fn queen_step(search: &Search, square: Square) -> Status {
    if let Some(Conflict::Attack(attack)) = search.conflict() {
        let headline = format!("Try {square} and reject it");
        return Status::new(headline, TextColour::Conflict, explain_attack(attack));
    }
    let next_row = next_square(search).row;
    if search.state.event == SearchEvent::BackedUp {
        let reason = format!("Row {next_row} has no column left, so lift the queen on {square:#}.");
        Status::new(format!("Back up to row {}", square.row), TextColour::Warning, reason)
    } else {
        let reason = format!("Put a queen there, and go on to row {next_row}.");
        Status::new(format!("Try {square}: it is safe"), TextColour::Normal, reason)
    }
}

fn explain_attack(attack: Attack) -> String {
    let attacker = attack.first;
    let line = attack.line.name();
    match attack.line {
        LineKind::Row | LineKind::Column => {
            format!("The queen on {attacker:#} is in the same {line}.")
        }
        LineKind::Falling | LineKind::Rising => {
            let arithmetic = non_breaking(&attack.arithmetic("=="));
            format!("The queen on {attacker:#} is on the same {line}, since {arithmetic}.")
        }
    }
}

/// Describes a step of the methods that test whole boards.
fn rejected_board(shown: &Position) -> Status {
    let reason = if let Findings::Queens { attacks, .. } = &shown.verdict.findings
        && let Some(Attack { first, second, line }) = attacks.first()
    {
        format!("The queens on {first:#} and {second:#} share a {}.", line.name())
    } else {
        String::new()
    };
    Status::new("Test the board and reject it", TextColour::Conflict, reason)
}

fn diagonal_step(search: &Search, Choice { square, mark, .. }: Choice) -> Status {
    let name = if mark.is_piece() { mark.symbol().to_string() } else { "empty".into() };
    let attempt = format!("Cell {square}: try {name}");
    if let Some(Conflict::Touch(touch)) = search.conflict() {
        let reason = format!("It would touch the diagonal in cell {:#}.", touch.first);
        return Status::new(format!("{attempt} and reject it"), TextColour::Conflict, reason);
    }

    let drawn = search.board().piece_count();
    let target = search.plan.target();
    match search.state.event {
        SearchEvent::TooFew => {
            let reason = format!("This is the last cell, and {drawn} is short of {target}.");
            Status::new(format!("{attempt}, but too few"), TextColour::Warning, reason)
        }
        SearchEvent::Pruned => {
            let left = counted(search.plan.levels - search.depth(), "cell");
            let reason = format!("{drawn} drawn and {left} left cannot make {target}.");
            Status::new(format!("{attempt} and prune"), TextColour::Warning, reason)
        }
        SearchEvent::BackedUp => {
            let cell = next_square(search);
            let reason =
                format!("Cell {cell:#} has tried all three choices, and is undecided again.");
            Status::new(format!("Back up to cell {square}"), TextColour::Warning, reason)
        }
        _ if mark.is_piece() => {
            Status::new(attempt, TextColour::Normal, "It touches no other diagonal, so go on.")
        }
        _ => Status::new(attempt, TextColour::Normal, "An empty cell touches nothing, so go on."),
    }
}
