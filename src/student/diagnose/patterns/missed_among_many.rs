//! Explains a checker that sees an attack between two queens, but misses it among more.

use crate::rules::Square;
use crate::rules::queens::{LineCounts, LineKind};
use crate::student::suite::TestCase;
use crate::student::trial::Trial;

/// Returns one finding. Each of the `attacked` boards has an attack, and so at least two queens.
pub(super) fn explain(attacked: &[Trial]) -> &'static str {
    // The checker may list its queens by rows or by columns.
    let acts_like = |finds_attack: fn(&[Square]) -> bool| {
        misses_exactly(attacked, |case| !finds_attack(&case.squares()))
            || misses_exactly(attacked, |case| !finds_attack(&queens_by_column(case)))
    };
    let mut misses = attacked.iter().filter(|trial| trial.is_missed_attack());

    if acts_like(consecutive_queens_attack) {
        "compares only consecutive queens"
    } else if acts_like(first_two_attack) {
        "goes by the first two queens alone"
    } else if acts_like(last_two_attack) {
        "goes by the last two queens alone"
    } else if acts_like(first_is_attacked) {
        "sees only the attacks on the first queen"
    } else if acts_like(last_is_attacked) {
        "sees only the attacks on the last queen"
    } else if misses.all(|trial| has_three_in_a_line(trial.case)) {
        "sees two queens on a line, but misses three or more"
    } else {
        "misses some attacks once more than two queens are on the board"
    }
}

/// Returns whether the attacks that were missed are those of just the boards that pass `test`.
fn misses_exactly(attacked: &[Trial], test: impl Fn(&TestCase) -> bool) -> bool {
    attacked.iter().all(|trial| trial.is_missed_attack() == test(trial.case))
}

fn queens_by_column(case: &TestCase) -> Vec<Square> {
    let mut queens = case.squares();
    queens.sort_by_key(|queen| (queen.col, queen.row));
    queens
}

fn attack(a: Square, b: Square) -> bool {
    LineKind::between(a, b).is_some()
}

fn consecutive_queens_attack(queens: &[Square]) -> bool {
    queens.windows(2).any(|pair| attack(pair[0], pair[1]))
}

fn first_two_attack(queens: &[Square]) -> bool {
    matches!(*queens, [first, second, ..] if attack(first, second))
}

fn last_two_attack(queens: &[Square]) -> bool {
    matches!(*queens, [.., second_last, last] if attack(second_last, last))
}

fn first_is_attacked(queens: &[Square]) -> bool {
    let Some((&first, others)) = queens.split_first() else { return false };
    others.iter().any(|&other| attack(first, other))
}

fn last_is_attacked(queens: &[Square]) -> bool {
    let Some((&last, others)) = queens.split_last() else { return false };
    others.iter().any(|&other| attack(other, last))
}

fn has_three_in_a_line(case: &TestCase) -> bool {
    let counts = LineCounts::of(case.n, case.squares());
    case.squares().iter().any(|&queen| LineKind::ALL.iter().any(|&line| counts.on(line, queen) > 2))
}
