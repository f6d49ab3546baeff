//! Finds checkers that handle some sizes of board only.

use super::evidence::{Evidence, SuiteTrial};
use crate::rules::Square;
use crate::student::client::{AnyClient, CallKind};
use crate::student::diagnose::wording::join_with_or;
use crate::student::finding::Finding;
use crate::student::reply::Reply;
use crate::student::suite::{EXHAUSTIVE_N, SUITE, TestCase};
use crate::student::trial::{Trial, by_size, informative_groups, try_cases};

/// A checker that ignores all but a corner smaller than this has some other mistake.
const MIN_LIMIT: usize = 3;
const MAX_LIMIT: usize = 12;
/// The size of the boards on which a limit is looked for.
const PROBE_N: usize = 15;
const MAX_SIZES_NAMED: usize = 4;

/// Reports a checker that never looks past some number of rows and columns.
pub(super) fn explain_hard_coded(evidence: &mut Evidence) {
    let Some(limit) = find_limit(evidence) else { return };
    let fails_for_its_size = |size: &[Trial]| {
        let n = size[0].case.n;
        n > limit || (n < limit && !size.iter().any(|trial| trial.case.is_safe && trial.is_right()))
    };
    let unhandled: Vec<usize> = by_size(&evidence.trials)
        .filter(|size| fails_for_its_size(size))
        .map(|size| size[0].case.n)
        .collect();
    let is_shown_by = |trial: &SuiteTrial| {
        let has_queen_outside = trial.case.squares().iter().any(|queen| !queen.is_within(limit));
        unhandled.contains(&trial.case.n)
            && trial.is_wrong()
            && (trial.case.n < limit
                || (has_queen_outside && !is_other_mistake(evidence, trial, limit)))
    };
    let Some(failure) = evidence.first(is_shown_by) else { return };

    let handles_smaller_sizes = limit > SUITE[0].n && !unhandled.contains(&SUITE[0].n);
    let boards = if handles_smaller_sizes { "boards up to" } else { "boards of" };
    let summary = format!("handles only {boards} {limit}×{limit}, as if {limit} were hard-coded");
    let mut finding = Finding::new(summary);
    if let Some(reason) = failure.reply.failure_reason() {
        finding = finding.with_detail(&format!(": on {n}×{n} it {reason}", n = failure.case.n));
    }
    evidence.report(finding, &failure);
    set_sizes_aside(evidence, unhandled);
}

/// Returns whether a failure on a larger board may be one that the checker has at its own size too.
fn is_other_mistake(evidence: &Evidence, failure: &Trial, limit: usize) -> bool {
    let is_alike = |trial: &SuiteTrial| {
        trial.case.n == limit
            && trial.is_wrong()
            && trial.case.queens.len() == failure.case.queens.len()
            && trial.case.is_safe == failure.case.is_safe
            && trial.case.only_line == failure.case.only_line
    };
    evidence.first(is_alike).is_some()
}

/// Returns the size of the smallest corner outside which any number of queens goes unnoticed.
fn find_limit(evidence: &mut Evidence) -> Option<usize> {
    let has_finished = evidence.why_unfinished.is_none();
    if !has_finished || evidence.trials.iter().all(Trial::is_right) {
        return None;
    }
    let limit = (1..=MAX_LIMIT).find(|&limit| ignores_the_rest(evidence.client, limit, PROBE_N))?;
    let next_size = (limit + 1).max(SUITE[0].n);
    (limit >= MIN_LIMIT && ignores_the_rest(evidence.client, limit, next_size)).then_some(limit)
}

/// Returns whether a board is accepted that is full of queens but for a safe corner of this size.
fn ignores_the_rest(client: &mut AnyClient, limit: usize, n: usize) -> bool {
    let outside = (0..n * n).filter(|&index| !Square::from_index(index, n).is_within(limit));
    let mut cases = vec![TestCase::new(n, outside.clone().collect())];
    // A checker that needs N queens accepts only a corner that holds a solution.
    let is_solution = |case: &&TestCase| case.n == limit && case.is_safe && !case.is_partial();
    if let Some(solution) = SUITE.iter().find(is_solution) {
        let inside = solution.squares().into_iter().map(|queen| queen.index(n));
        cases.push(TestCase::new(n, outside.chain(inside).collect()));
    }
    let cases: Vec<&TestCase> = cases.iter().collect();
    try_cases(client, CallKind::Ask, &cases).iter().any(Trial::is_missed_attack)
}

/// Reports the sizes at which every board gets the same reply, if at other sizes it sees attacks.
pub(super) fn explain_unhandled(evidence: &mut Evidence) {
    let is_unhandled = |size: &&[Trial]| has_one_outcome(size) && size.iter().any(Trial::is_wrong);
    let unhandled: Vec<&[Trial]> = by_size(&evidence.trials).filter(is_unhandled).collect();
    let handles_some_size =
        informative_groups(&evidence.trials).any(|group| !has_one_outcome(group));
    // A large size with no pairs left has so few boards that one outcome could be chance.
    let is_certain = |size: &&[Trial]| {
        size[0].case.n <= EXHAUSTIVE_N || size.iter().any(|trial| trial.case.queens.len() == 2)
    };
    if !unhandled.first().is_some_and(is_certain)
        || !handles_some_size
        || evidence.why_unfinished.is_some()
    {
        return;
    }
    let outcome = unhandled[0][0].reply.truth();
    let sizes: Vec<usize> = unhandled
        .iter()
        .filter(|size| size[0].reply.truth() == outcome)
        .map(|size| size[0].case.n)
        .collect();
    let failure = evidence.first(|trial| trial.case.n == sizes[0] && trial.is_wrong());
    let Some(failure) = failure else { return };
    let behaviour = match &failure.reply {
        Reply::Answer(true) => "accepts".into(),
        Reply::Answer(false) | Reply::Nothing => "rejects".into(),
        other => format!("{} on", other.failure_reason().unwrap_or_default()),
    };
    let names: Vec<String> =
        sizes.iter().take(MAX_SIZES_NAMED).map(|n| format!("{n}×{n}")).collect();
    let detail = format!(": it {behaviour} every board of {} that was tried", join_with_or(&names));
    evidence.report(Finding::new("handles only some sizes").with_detail(&detail), &failure);
    set_sizes_aside(evidence, sizes);
    explain_unhandled(evidence);
}

fn has_one_outcome(size: &[Trial]) -> bool {
    size.iter().all(|trial| trial.reply.truth() == size[0].reply.truth())
}

fn set_sizes_aside(evidence: &mut Evidence, sizes: Vec<usize>) {
    evidence.set_aside(|trial| sizes.contains(&trial.case.n));
    evidence.unhandled_sizes.extend(sizes);
    evidence.depends_on_size = true;
}
