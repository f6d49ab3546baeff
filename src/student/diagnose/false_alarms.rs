//! Why safe boards are rejected.

use super::pair::Pair;
use crate::rules::Square;
use crate::rules::queens::Line;
use crate::student::recording::Read;
use crate::student::trial::Trial;
use crate::student::{AnyClient, Recording, Reply, TestCase};

/// A lone queen whose row and column are easy to know again among the variables.
const LONE: Square = Square::new(3, 5);
const LONE_N: usize = 7;

/// `first` is the smallest false alarm among `trials`.
pub(super) fn explain(checker: &mut AnyClient, trials: &[Trial], first: &Trial) -> String {
    let safe: Vec<&Trial> = (trials.iter())
        .filter(|trial| trial.case.is_safe && matches!(trial.reply, Reply::Answer(_)))
        .collect();
    let with_queens = || safe.iter().filter(|trial| !trial.case.queens.is_empty());
    let rejects_just = |test: fn(&TestCase) -> bool| {
        with_queens().count() > 0 && with_queens().all(|t| t.is_wrong() == test(t.case))
    };
    let pairs: Vec<(Pair, bool)> =
        safe.iter().filter_map(|trial| Some((Pair::of(trial)?, trial.is_wrong()))).collect();
    let rejected = || pairs.iter().filter(|(_, is_wrong)| *is_wrong).map(|&(pair, _)| pair);
    let starts_with_pairs = first.case.queens.len() == 2;

    if rejects_just(|_| true) {
        lone_queen(checker)
    } else if rejects_just(|case| case.queens.len() < case.n) {
        "requires N queens, but a partly filled board with no attack is valid"
    } else if rejects_just(|_| false) {
        "rejects the empty board"
    } else if let Some(finding) = negative_index(checker, first.case) {
        return finding;
    } else if rejects_just(|case| case.queens.len() > 1) {
        "takes any two queens to attack each other"
    } else if starts_with_pairs
        && pairs.iter().all(|&(pair, is_wrong)| is_wrong == pair.are_as_far_from_long_diagonal())
    {
        "takes mirrored diagonals for one, as abs(r - c) would"
    } else if starts_with_pairs && rejected().all(Pair::meet_round_the_edge) {
        "sees attacks along diagonals that go off one edge of the board and on at the other"
    } else if first.case.queens.len() == 1 {
        "sees an attack on some boards with only one queen"
    } else {
        "sees an attack where there is none"
    }
    .into()
}

/// Whether the queen that raised the alarm was reached through a negative index.
fn negative_index(checker: &mut AnyClient, case: &TestCase) -> Option<String> {
    let recording = checker.record(case.n, &case.queens).recording?;
    let mut queens_read =
        recording.reads().filter(|read| case.queens.contains(&read.square(case.n).index(case.n)));
    let read = queens_read.next_back().filter(|read| read.wraps())?;
    Some(format!(
        "sees attacks round the edge of the board: it reads board[{}][{}], and negative indices wrap",
        read.0, read.1
    ))
}

/// Every board with a queen is rejected. A board of one square has no empty ones to blame.
fn lone_queen(checker: &mut AnyClient) -> &'static str {
    let on_one_square = checker.explain(1, &[0]).reply.truth();
    let recording = checker.record(LONE_N, &[LONE.index(LONE_N)]).recording;
    match (on_one_square, recording) {
        (Some(false), Some(recording)) if meets_itself(&recording) => {
            "compares a queen with itself"
        }
        (Some(true), Some(recording)) if meets_an_empty_square(&recording) => {
            "compares a lone queen with empty squares, as if they held queens"
        }
        _ => "sees an attack on every board that has a queen, even a lone one",
    }
}

fn meets_itself(recording: &Recording) -> bool {
    let is_queen = |read: &Read| read.square(LONE_N) == LONE;
    let is_read_again = recording.reads().filter(is_queen).count() > 1
        && recording.reads().next_back().is_some_and(|read| is_queen(&read));
    is_read_again
        || last_squares(recording).any(|squares| squares.iter().filter(|&&s| s == LONE).count() > 1)
}

fn meets_an_empty_square(recording: &Recording) -> bool {
    let is_in_line = |&other: &Square| other != LONE && Line::between(LONE, other).is_some();
    last_squares(recording).any(|squares| squares.contains(&LONE) && squares.iter().any(is_in_line))
}

/// For each of the last steps, the squares that its variables name: a pair such as `(3, 5)`, or two
/// numbers that follow each other, as `r = 3` and `c = 5` do.
fn last_squares(recording: &Recording) -> impl Iterator<Item = Vec<Square>> {
    recording.steps.iter().rev().take(8).map(|step| {
        let (mut squares, mut previous) = (Vec::new(), None);
        for [_, value] in recording.variables(step) {
            let inner = value.strip_prefix(['(', '[']).and_then(|v| v.strip_suffix([')', ']']));
            let pair = inner.and_then(|inner| inner.split_once(", "));
            let pair = pair.and_then(|(row, col)| row.parse().ok().zip(col.parse().ok()));
            let number = value.parse::<usize>().ok();
            let named = pair.or(previous.zip(number)).map(|(row, col)| Square::new(row, col));
            // The queen's column is not the row of yet another square.
            previous = number.filter(|_| named != Some(LONE));
            squares.extend(named.filter(|square| square.is_within(LONE_N)));
        }
        squares
    })
}
