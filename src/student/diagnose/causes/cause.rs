//! A mistake that hides others, and the measures by which an experiment establishes one.

use crate::rules::queens::LineKind;
use crate::student::client::{AnyClient, CallKind};
use crate::student::experiments::Experiments;
use crate::student::finding::Finding;
use crate::student::score::Slip;
use crate::student::trial::{Trial, cases_of, sample, try_cases};

const FAILURES_REPEATED: usize = 200;
const SUCCESSES_REPEATED: usize = 400;

pub(in crate::student) struct Cause {
    /// If it has no example yet, it gets the smallest board that the experiment cures.
    pub finding: Finding,
    pub consequence: Consequence,
    /// The experiments so far, and the one that sets this cause aside. It is `None` if none can.
    pub experiments: Option<Experiments>,
}

/// What a cause does to the mark.
#[derive(Clone, Copy)]
pub(in crate::student) enum Consequence {
    /// The logic is marked with the cause set aside, and the slip is deducted.
    Slip(Slip),
    /// The answers are marked as they are.
    WrongAnswers,
    /// A person must give the mark, for this reason.
    Held(&'static str),
}

impl Cause {
    pub fn new(finding: Finding, consequence: Consequence, experiments: Experiments) -> Self {
        Self { finding, consequence, experiments: Some(experiments) }
    }
}

/// Returns the share of the failures, from 0 to 1, that are right under the experiments.
pub(super) fn share_cured(
    client: &mut AnyClient,
    experiments: &Experiments,
    trials: &[Trial],
) -> f64 {
    let failures = sample(trials, Trial::is_repeatable_failure, FAILURES_REPEATED);
    share_right_under(client, experiments, &failures)
}

/// Returns the share of the right answers, from 0 to 1, that stay right under the experiments.
pub(super) fn share_kept(
    client: &mut AnyClient,
    experiments: &Experiments,
    trials: &[Trial],
) -> f64 {
    let successes = sample(trials, Trial::is_right, SUCCESSES_REPEATED);
    if successes.is_empty() { 1.0 } else { share_right_under(client, experiments, &successes) }
}

fn share_right_under(client: &mut AnyClient, experiments: &Experiments, trials: &[&Trial]) -> f64 {
    let cases = cases_of(trials);
    let repeated = client.under(experiments, |client| try_cases(client, CallKind::Ask, &cases));
    let right = repeated.iter().filter(|trial| trial.is_right()).count();
    right as f64 / trials.len().max(1) as f64
}

/// Returns whether the experiments change what a function returns or prints for some attack, and
/// not for a safe board. That shows a cure even where a second mistake keeps every answer the same.
pub(super) fn reveals_an_attack(
    client: &mut AnyClient,
    experiments: &Experiments,
    trials: &[Trial],
) -> bool {
    let mut changes = |only_line: Option<LineKind>| {
        let is_wanted = |trial: &&Trial| {
            trial.is_answered() && trial.case.queens.len() == 2 && trial.case.only_line == only_line
        };
        let case = trials.iter().find(is_wanted)?.case;
        let before = client.explain(case.n, &case.queens);
        let after = client.under(experiments, |client| client.explain(case.n, &case.queens));
        Some((before.value, before.printed) != (after.value, after.printed))
    };
    let keeps_safe_board = changes(None) == Some(false);
    keeps_safe_board && LineKind::ALL.into_iter().any(|line| changes(Some(line)) == Some(true))
}
