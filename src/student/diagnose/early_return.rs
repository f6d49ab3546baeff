//! Establishes by experiment that a `return` inside a loop comes too early.

use crate::student::call::{FileFacts, LoopReturn};
use crate::student::client::{AnyClient, CallKind};
use crate::student::experiments::DelayedReturn;
use crate::student::recording::Recording;
use crate::student::suite::TestCase;
use crate::student::trial::{Trial, cases_of, sample, try_alone, try_cases};

const MAX_EXPERIMENTS: usize = 4;
const MAX_SUCCESSES_REPEATED: usize = 400;

/// A `return` inside a loop that ran during the failed call, and the answer that it gave.
#[derive(PartialEq)]
struct Suspect<'a> {
    place: &'a LoopReturn,
    answer: bool,
}

/// Names a `return` as too early if `failure` is cured, and nothing breaks, once it is delayed.
pub(super) fn explain(
    client: &mut AnyClient,
    facts: &FileFacts,
    trials: &[Trial],
    failure: &Trial,
) -> Option<String> {
    if facts.loop_returns.is_empty() {
        return None;
    }
    let recording = client.record(failure.case.n, &failure.case.queens).recording?;
    let successes = cases_of(&sample(trials, Trial::is_right, MAX_SUCCESSES_REPEATED));
    for Suspect { place, answer } in suspects(facts, &recording).into_iter().take(MAX_EXPERIMENTS) {
        client.experiments.delayed_returns.push(DelayedReturn { line: place.line, answer });
        let is_cured = is_right_on_all(client, failure.case, &successes);
        client.experiments.delayed_returns.pop();
        if is_cured {
            let label = &place.label;
            return Some(format!(
                "stops looking too early, at the return inside the loop on {label}"
            ));
        }
    }
    None
}

/// Lists the suspects, beginning with the one that ran last.
fn suspects<'a>(facts: &'a FileFacts, recording: &Recording) -> Vec<Suspect<'a>> {
    let mut suspects = Vec::new();
    for step in recording.steps.iter().rev().filter(|step| recording.listing(step).is_main) {
        let place = facts.loop_returns.iter().find(|place| place.line == step.line);
        let answer = recording.returned(step).and_then(parse_answer);
        if let (Some(place), Some(answer)) = (place, answer) {
            let suspect = Suspect { place, answer };
            if !suspects.contains(&suspect) {
                suspects.push(suspect);
            }
        }
    }
    suspects
}

/// Reads a value as Python writes it.
fn parse_answer(value: &str) -> Option<bool> {
    match value {
        "True" | "1" => Some(true),
        "False" | "0" => Some(false),
        _ => None,
    }
}

fn is_right_on_all(client: &mut AnyClient, failed: &TestCase, others: &[&TestCase]) -> bool {
    if !try_alone(client, failed).is_right() {
        return false;
    }
    try_cases(client, CallKind::Ask, others).iter().all(Trial::is_right)
}
