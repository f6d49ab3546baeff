//! Finds answers that depend on something other than the board: on earlier calls, or on chance.

use crate::student::client::{AnyClient, CallKind};
use crate::student::reply::Reply;
use crate::student::suite::TestCase;
use crate::student::trial::{Trial, sample, try_alone, try_cases};

const ANSWERS_VARY: &str = "gives different answers for the same board";
/// This many wrong answers, and as many right ones, are asked for again as first calls.
const SAMPLE_SIZE: usize = 10;
/// A board is asked about this many more times, to see whether the answer is random.
const REPEATS: usize = 12;

/// Explains why the last of `trials` fails after the others, but not in a new process.
pub(in crate::student) fn explain_unrepeatable(client: &mut AnyClient, trials: &[Trial]) -> String {
    let Some(failure) = trials.last() else { return ANSWERS_VARY.into() };
    if first_calls_disagree(client, failure.case) || !fails_on_replay(client, trials, failure.case)
    {
        return ANSWERS_VARY.into();
    }
    let alone = try_alone(client, failure.case);
    let at_first = if alone.is_right() { "gets this board right" } else { "acts differently" };
    let later = failure.reply.failure_reason().unwrap_or("gets it wrong".into());
    format!(
        "remembers earlier calls: it {at_first} on a first call, but after other boards it {later}"
    )
}

/// Returns whether `failed` fails again in a new process, after the earlier boards of its size.
fn fails_on_replay(client: &mut AnyClient, trials: &[Trial], failed: &TestCase) -> bool {
    let same_size: Vec<&TestCase> =
        trials.iter().map(|trial| trial.case).filter(|case| case.n == failed.n).collect();
    client.restart();
    let replay = try_cases(client, CallKind::Ask, &same_size);
    replay.last().is_some_and(|trial| trial.case == failed && trial.is_wrong())
}

/// Returns a finding if later answers were swayed by earlier calls, and so form no pattern.
pub(super) fn explain_swayed_answers(client: &mut AnyClient, trials: &[Trial]) -> Option<String> {
    let is_wrong_answer = |trial: &Trial| trial.is_wrong() && trial.reply.truth().is_some();
    let mut repeated = sample(trials, is_wrong_answer, SAMPLE_SIZE);
    repeated.extend(sample(trials, Trial::is_right, SAMPLE_SIZE));
    for trial in repeated {
        let alone = try_alone(client, trial.case).reply;
        if alone != Reply::OutOfTime && alone.truth() != trial.reply.truth() {
            let is_random = first_calls_disagree(client, trial.case);
            let finding = if is_random { ANSWERS_VARY } else { "also remembers earlier calls" };
            return Some(finding.into());
        }
    }
    None
}

/// Returns whether first calls on one board disagree, as they do when the code uses `random`.
fn first_calls_disagree(client: &mut AnyClient, case: &TestCase) -> bool {
    let first = try_alone(client, case).reply;
    if first.ends_process() {
        return false;
    }
    for _ in 0..REPEATS {
        let again = try_alone(client, case).reply;
        if again.truth() != first.truth() {
            return true;
        }
    }
    false
}
