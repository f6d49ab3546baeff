//! Establishes by experiment that a `return` inside a loop comes too early.

use crate::student::AnyClient;
use crate::student::call::FileFacts;
use crate::student::trial::{Trial, cases_of, run, run_alone, sample};

const MAX_EXPERIMENTS: usize = 4;

/// It does if `failure` is cured, and nothing breaks, once that return waits for its loops.
pub(super) fn behind(
    checker: &mut AnyClient,
    facts: &FileFacts,
    trials: &[Trial],
    failure: &Trial,
) -> Option<String> {
    if facts.loop_returns.is_empty() {
        return None;
    }
    let recording = checker.record(failure.case.n, &failure.case.queens).recording?;
    let mut suspects = Vec::new();
    for step in recording.steps.iter().rev().filter(|step| recording.listing(step).is_main) {
        let in_loop = facts.loop_returns.iter().find(|(line, _)| *line == step.line);
        let answer = match recording.returned(step) {
            Some("True" | "1") => Some(true),
            Some("False" | "0") => Some(false),
            _ => None,
        };
        suspects.extend(in_loop.zip(answer).filter(|suspect| !suspects.contains(suspect)));
    }
    let successes = cases_of(&sample(trials, Trial::is_right, 400));
    let culprit = suspects.into_iter().take(MAX_EXPERIMENTS).find(|&(&(line, _), answer)| {
        checker.put_off = Some((line, answer));
        run_alone(checker, failure.case).is_right()
            && run(checker, "ask", &successes).iter().all(Trial::is_right)
    });
    checker.put_off = None;
    let ((_, label), _) = culprit?;
    Some(format!("stops looking too early, at the return inside the loop on {label}"))
}
