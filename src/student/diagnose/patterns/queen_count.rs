//! Finds checkers that do their work only when a certain number of queens stands on the board.

use super::evidence::Evidence;
use crate::student::finding::Finding;
use crate::student::suite::{SUITE, TestCase};
use crate::student::trial::Trial;

pub(super) fn explain(evidence: &mut Evidence) {
    explain_rejecting_partial_boards(evidence);
    explain_accepting_partial_boards(evidence);
}

/// Reports a checker that accepts a board only if it has N queens, or some fixed number.
fn explain_rejecting_partial_boards(evidence: &mut Evidence) {
    let accepted = boards_answered(&evidence.trials, true);
    let Some(first) = accepted.first() else { return };
    let count = first.queens.len();
    let first_n = first.n;
    let needs_n = accepted.iter().all(|case| !case.is_partial());
    let needs_count = count >= SUITE[0].n && accepted.iter().all(|case| case.queens.len() == count);
    let has_other_count = |trial: &Trial| {
        if needs_n { trial.case.is_partial() } else { trial.case.queens.len() != count }
    };
    if !needs_n && !needs_count {
        return;
    }
    let is_rejected = |trial: &Trial| trial.reply.truth() == Some(false) && has_other_count(trial);
    // At a size where it accepts nothing, the rejection could have another cause.
    let is_shown_by =
        |trial: &Trial| trial.case.n == first_n && trial.case.is_safe && is_rejected(trial);
    let Some(failure) = evidence.first(is_shown_by) else { return };
    let required = if needs_n { "N".into() } else { format!("exactly {count}") };
    let finding = Finding::new(format!("requires {required} queens"))
        .with_detail(", but a partly filled board with no attack is valid");
    evidence.report(finding, &failure);
    if !needs_n {
        evidence.depends_on_size = true;
    }
    evidence.set_aside(is_rejected);
}

/// Reports a checker that accepts every board with fewer than N queens.
fn explain_accepting_partial_boards(evidence: &mut Evidence) {
    let rejected = boards_answered(&evidence.trials, false);
    if rejected.is_empty() || rejected.iter().any(|case| case.is_partial()) {
        return;
    }
    let first_n = rejected[0].n;
    let waits_for_exactly_n = rejected.iter().all(|case| case.queens.len() == case.n);
    let is_accepted_unseen = |trial: &Trial| {
        let has_more = trial.case.queens.len() > trial.case.n;
        trial.reply.truth() == Some(true)
            && (trial.case.is_partial() || (has_more && waits_for_exactly_n))
    };
    let is_shown_by =
        |trial: &Trial| trial.case.n == first_n && trial.is_wrong() && is_accepted_unseen(trial);
    let Some(failure) = evidence.first(is_shown_by) else { return };
    let finding = Finding::new("looks for attacks only once N queens stand on the board");
    evidence.report(finding, &failure);
    evidence.set_aside(is_accepted_unseen);
}

fn boards_answered<'a>(trials: &[Trial<'a>], answer: bool) -> Vec<&'a TestCase> {
    let answered = trials.iter().filter(|trial| trial.reply.truth() == Some(answer));
    answered.map(|trial| trial.case).collect()
}
