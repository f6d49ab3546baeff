//! Decides whether the numbers of rows and columns count from 0 or from 1.

use crate::notation::candidate::BoardCandidate;
use crate::notation::diagnostic::Diagnostic;
use crate::notation::options::ReadOptions;
use crate::notation::remedy::Remedy;

/// Returns the base that some numbers show on a board of size `n`, by having 0 or `n` among them.
pub(super) fn shown_by(values: &[i32], n: usize) -> Option<i32> {
    if values.contains(&0) {
        Some(0)
    } else if values.contains(&(n as i32)) {
        Some(1)
    } else {
        None
    }
}

/// Adds a note if the base is not known, or if it is 1 and the user has not said so.
pub(super) fn add_note(
    candidate: &mut BoardCandidate,
    known_base: Option<i32>,
    options: ReadOptions,
) {
    let cause = match known_base {
        None => "the numbers do not show whether they count from 0 or from 1",
        Some(1) if options.base.is_none() => "the numbers were taken to count from 1",
        Some(_) => return,
    };
    candidate.add_note(Diagnostic::new(cause, Remedy::SettleBase));
}

/// Returns the row or column that `value` names, counted from 0, if a board of size `n` has it.
pub(super) fn to_index(value: i32, base: i32, n: usize) -> Option<usize> {
    let index = usize::try_from(i64::from(value) - i64::from(base)).ok()?;
    (index < n).then_some(index)
}
