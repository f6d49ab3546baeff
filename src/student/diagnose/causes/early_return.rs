//! Establishes by experiment that a `return` inside a loop comes too early.

use super::cause::{Cause, Consequence, share_cured, share_kept};
use crate::student::call::{FileFacts, LoopReturn};
use crate::student::client::AnyClient;
use crate::student::experiments::DelayedReturn;
use crate::student::finding::Finding;
use crate::student::recording::Recording;
use crate::student::trial::Trial;

const MAX_SUSPECTS: usize = 4;
const MAX_RETURNS_DELAYED: usize = 3;

/// A `return` inside a loop that ran during the failed call, and the answer that it gave.
#[derive(PartialEq)]
struct Suspect<'a> {
    place: &'a LoopReturn,
    answer: bool,
}

/// Names a `return` as too early if some failures are cured, and nothing breaks, once it is delayed.
pub(super) fn find(client: &mut AnyClient, facts: &FileFacts, trials: &[Trial]) -> Option<Cause> {
    let delayed_so_far = client.experiments.delayed_returns.len();
    if facts.loop_returns.is_empty() || delayed_so_far == MAX_RETURNS_DELAYED {
        return None;
    }
    let first_miss = trials.iter().find(|trial| trial.is_missed_attack());
    let first_alarm = trials.iter().find(|trial| trial.is_false_alarm());
    // The smallest miss may come from another mistake, before the suspect is reached.
    let is_late_miss = |trial: &&Trial| {
        trial.is_missed_attack() && first_miss.is_some_and(|first| first.case.n == trial.case.n)
    };
    let late_miss = trials.iter().rfind(is_late_miss);
    for Trial { case, .. } in [first_miss, first_alarm, late_miss].into_iter().flatten() {
        let recording = client.record(case.n, &case.queens).recording?;
        for suspect in suspects(facts, &recording).iter().take(MAX_SUSPECTS) {
            if let Some(cause) = try_delaying(client, suspect, trials) {
                return Some(cause);
            }
        }
    }
    None
}

fn try_delaying(client: &mut AnyClient, suspect: &Suspect, trials: &[Trial]) -> Option<Cause> {
    let LoopReturn { line, label } = suspect.place;
    let mut experiments = client.experiments.clone();
    if experiments.delayed_returns.iter().any(|delayed| delayed.line == *line) {
        return None;
    }
    experiments.delayed_returns.push(DelayedReturn { line: *line, answer: suspect.answer });
    let is_cause = share_cured(client, &experiments, trials) > 0.0
        && share_kept(client, &experiments, trials) >= 1.0;
    let finding = Finding::new("stops looking too early")
        .with_detail(&format!(", at the return inside the loop on {label}"));
    is_cause.then(|| Cause::new(finding, Consequence::WrongAnswers, experiments))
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
