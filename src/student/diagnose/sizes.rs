//! Finds checkers that are right at some sizes of board only.

use super::wording::join_with_and;
use crate::student::suite::{EXHAUSTIVE_N, TestCase};
use crate::student::trial::{Trial, by_size};

/// The sizes that were tried, in rising order, split by how the checker did.
struct SizeResults {
    /// The sizes at which every pair of squares was tried, and every answer was right.
    right: Vec<usize>,
    smallest_wrong: Option<usize>,
}

impl SizeResults {
    fn of(trials: &[Trial]) -> Self {
        let mut results = Self { right: Vec::new(), smallest_wrong: None };
        for size in by_size(trials) {
            let n = size[0].case.n;
            if !size.iter().all(Trial::is_right) {
                results.smallest_wrong.get_or_insert(n);
            } else if n <= EXHAUSTIVE_N {
                results.right.push(n);
            }
        }
        results
    }
}

/// Returns a finding if larger boards are answered exactly as if they ended at some smaller size.
pub(super) fn explain_hard_coded(trials: &[Trial]) -> Option<String> {
    let sizes = SizeResults::of(trials);
    let &limit = sizes.right.last()?;
    let larger: Vec<&Trial> = trials.iter().filter(|trial| trial.case.n > limit).collect();
    let sees_only_the_corner =
        larger.iter().all(|trial| trial.reply.truth() == Some(corner_is_safe(trial.case, limit)));
    if !sees_only_the_corner || !larger.iter().any(|trial| trial.is_wrong()) {
        return None;
    }
    let smaller_sizes_work =
        sizes.right.len() > 1 && sizes.smallest_wrong.is_none_or(|wrong| wrong > limit);
    let range = if smaller_sizes_work { "up to" } else { "on" };
    Some(format!("works {range} {limit}×{limit} only, as if {limit} were hard-coded"))
}

/// Returns whether the queens in the first `size` rows and columns are safe from each other.
fn corner_is_safe(case: &TestCase, size: usize) -> bool {
    let inside = case.squares().into_iter().filter(|queen| queen.is_within(size));
    TestCase::new(case.n, inside.map(|queen| queen.index(case.n)).collect()).is_safe
}

/// Names the sizes at which the checker is right, if it is right at some and wrong at others.
pub(super) fn describe_right_sizes(trials: &[Trial]) -> Option<String> {
    let sizes = SizeResults::of(trials);
    let wrong = sizes.smallest_wrong?;
    if sizes.right.is_empty() {
        return None;
    }
    let right: Vec<String> = sizes.right.iter().map(|n| format!("{n}×{n}")).collect();
    Some(format!("is right on {}, but not on {wrong}×{wrong}", join_with_and(&right)))
}
