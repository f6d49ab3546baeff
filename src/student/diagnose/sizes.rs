//! Checkers that are right at some sizes only.

use super::listed;
use crate::student::TestCase;
use crate::student::suite::EXHAUSTIVE_N;
use crate::student::trial::Trial;

/// Each size that was tried, and whether it was all right.
fn by_size(trials: &[Trial]) -> Vec<(usize, bool)> {
    let sizes = trials.chunk_by(|a, b| a.case.n == b.case.n);
    sizes.map(|size| (size[0].case.n, size.iter().all(Trial::is_right))).collect()
}

/// Whether it answers larger boards exactly as if they ended after some row and column.
pub(super) fn hard_coded(trials: &[Trial]) -> Option<String> {
    let sizes = by_size(trials);
    let &(k, _) = sizes.iter().rfind(|&&(n, is_right)| is_right && n <= EXHAUSTIVE_N)?;
    let corner_is_safe = |case: &TestCase| {
        let inside = case.queens.iter().filter(|&queen| queen / case.n < k && queen % case.n < k);
        TestCase::new(case.n, inside.copied().collect()).is_safe
    };
    let larger = || trials.iter().filter(|trial| trial.case.n > k);
    let fits = larger().all(|trial| trial.reply.truth() == Some(corner_is_safe(trial.case)));
    let smaller_work = k > sizes[0].0 && sizes.iter().all(|&(n, is_right)| is_right || n > k);
    let reach = if smaller_work { "up to" } else { "on" };
    (fits && larger().any(Trial::is_wrong))
        .then(|| format!("works {reach} {k}×{k} only, as if {k} were hard-coded"))
}

/// The sizes at which it is right, if it is at some and not at others.
pub(super) fn right_ones(trials: &[Trial]) -> Option<String> {
    let sizes = by_size(trials);
    let &(wrong, _) = sizes.iter().find(|&&(_, is_right)| !is_right)?;
    let right: Vec<usize> = (sizes.iter().filter(|&&(n, is_right)| is_right && n <= EXHAUSTIVE_N))
        .map(|&(n, _)| n)
        .collect();
    let names: Vec<String> = right.iter().map(|n| format!("{n}×{n}")).collect();
    (!right.is_empty())
        .then(|| format!("is right on {}, but not on {wrong}×{wrong}", listed(&names, "and")))
}
