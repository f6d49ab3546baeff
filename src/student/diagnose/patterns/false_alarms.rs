//! Finds out why a checker rejects safe boards.

use super::evidence::Evidence;
use super::pair::Pair;
use crate::rules::Square;
use crate::rules::queens::LineKind;
use crate::student::client::AnyClient;
use crate::student::finding::Finding;
use crate::student::recording::{BoardRead, RecordedStep, Recording};
use crate::student::suite::TestCase;
use crate::student::trial::Trial;

/// The row and the column of this queen are easy to recognise among the values of variables.
const LONE_QUEEN: Square = Square::new(3, 5);
const LONE_QUEEN_N: usize = 7;
/// The comparison that rejected a board is looked for in this many of the call's last steps.
const LAST_STEPS: usize = 8;

/// Reports the empty board if it is rejected, and then the other false alarms.
pub(super) fn explain(evidence: &mut Evidence) {
    let is_empty = |trial: &Trial| trial.case.queens.is_empty();
    if let Some(failure) = evidence.first(|trial| trial.is_false_alarm() && is_empty(trial)) {
        evidence.report_with_sizes(Finding::new("rejects the empty board"), &failure);
    }
    evidence.set_aside(is_empty);
    if let Some(failure) = evidence.first(Trial::is_false_alarm) {
        let finding = describe(evidence, failure.case);
        evidence.report_with_sizes(finding, &failure);
    }
}

fn describe(evidence: &mut Evidence, smallest: &TestCase) -> Finding {
    let safe: Vec<&Trial> = evidence.trials.iter().filter(|trial| trial.case.is_safe).collect();
    let rejects_all_with = |count: usize| {
        smallest.queens.len() == count
            && safe.iter().all(|trial| trial.is_wrong() == (trial.case.queens.len() >= count))
    };
    if rejects_all_with(1) {
        Finding::new(explain_lone_queen(evidence.client))
    } else if let Some(finding) = explain_negative_index(evidence.client, smallest) {
        finding
    } else if rejects_all_with(2) {
        Finding::new("takes any two queens to attack each other")
    } else {
        Finding::new(describe_pattern(&safe, smallest))
    }
}

fn describe_pattern(safe: &[&Trial<'static>], smallest_rejected: &TestCase) -> &'static str {
    let pairs: Vec<Pair> = safe.iter().copied().filter_map(Pair::of).collect();
    let rejects_mirrored_pairs =
        pairs.iter().all(|pair| pair.is_misjudged == pair.is_equally_far_from_main_diagonal());
    let rejects_wrapped_pairs =
        pairs.iter().filter(|pair| pair.is_misjudged).all(|pair| pair.is_on_wrapped_diagonal());
    match smallest_rejected.queens.len() {
        1 => "sees an attack on some boards with only one queen",
        2 if rejects_mirrored_pairs => "takes mirrored diagonals for one, as abs(r - c) would",
        2 if rejects_wrapped_pairs => {
            "sees attacks along diagonals that go off one edge of the board and on at the other"
        }
        _ if !smallest_rejected.is_partial() => "rejects some solutions, which have no attack",
        _ => "sees an attack where there is none",
    }
}

/// Returns a finding if the last queen that was read was reached through a negative index.
fn explain_negative_index(client: &mut AnyClient, case: &TestCase) -> Option<Finding> {
    let recording = client.record(case.n, &case.queens).recording?;
    let queens = case.squares();
    let last_read = recording.reads().rfind(|read| queens.contains(&read.square(case.n)))?;
    if !last_read.wraps() {
        return None;
    }
    let BoardRead(row, col) = last_read;
    let detail = format!(": it reads board[{row}][{col}], and negative indices wrap");
    Some(Finding::new("sees attacks round the edge of the board").with_detail(&detail))
}

/// Explains a checker that rejects every board with a queen.
///
/// A board of one square tells the two usual causes apart, as it has no empty squares to blame.
fn explain_lone_queen(client: &mut AnyClient) -> &'static str {
    let answer_on_one_square = client.explain(1, &[0]).reply.truth();
    let recording = client.record(LONE_QUEEN_N, &[LONE_QUEEN.index(LONE_QUEEN_N)]).recording;
    match (answer_on_one_square, recording) {
        (Some(false), Some(recording)) if compares_queen_with_itself(&recording) => {
            "compares a queen with itself"
        }
        (Some(true), Some(recording)) if compares_queen_with_empty_square(&recording) => {
            "compares a lone queen with empty squares, as if they held queens"
        }
        _ => "sees an attack on every board that has a queen, even a lone one",
    }
}

fn compares_queen_with_itself(recording: &Recording) -> bool {
    let is_queen = |read: &BoardRead| read.square(LONE_QUEEN_N) == LONE_QUEEN;
    let ends_by_reading_it_again = recording.reads().filter(is_queen).count() > 1
        && recording.reads().next_back().is_some_and(|read| is_queen(&read));
    let names_it_twice =
        |squares: Vec<Square>| squares.iter().filter(|&&square| square == LONE_QUEEN).count() > 1;
    ends_by_reading_it_again || squares_in_last_steps(recording).any(names_it_twice)
}

fn compares_queen_with_empty_square(recording: &Recording) -> bool {
    let is_in_line =
        |&other: &Square| other != LONE_QUEEN && LineKind::between(LONE_QUEEN, other).is_some();
    squares_in_last_steps(recording)
        .any(|squares| squares.contains(&LONE_QUEEN) && squares.iter().any(is_in_line))
}

fn squares_in_last_steps(recording: &Recording) -> impl Iterator<Item = Vec<Square>> {
    recording.steps.iter().rev().take(LAST_STEPS).map(|step| squares_in_variables(recording, step))
}

/// Returns the squares that a step's variables name: as a pair such as `(3, 5)`, or as two numbers
/// that follow each other, as `r = 3` and `c = 5` do.
fn squares_in_variables(recording: &Recording, step: &RecordedStep) -> Vec<Square> {
    let mut squares = Vec::new();
    let mut possible_row = None;
    for [_name, value] in recording.variables(step) {
        let number: Option<usize> = value.parse().ok();
        let named = match (possible_row, number) {
            (Some(row), Some(col)) => Some(Square::new(row, col)),
            _ => parse_square(value),
        };
        // The queen's column is not also the row of another square.
        possible_row = if named == Some(LONE_QUEEN) { None } else { number };
        if let Some(square) = named
            && square.is_within(LONE_QUEEN_N)
        {
            squares.push(square);
        }
    }
    squares
}

/// Reads `(3, 5)` or `[3, 5]`.
fn parse_square(value: &str) -> Option<Square> {
    let inside = value.strip_prefix(['(', '['])?.strip_suffix([')', ']'])?;
    let (row, col) = inside.split_once(", ")?;
    Some(Square::new(row.parse().ok()?, col.parse().ok()?))
}
