//! Finds answers that depend on something other than the board: on earlier calls, or on chance.

use super::cause::{Cause, Consequence};
use crate::student::client::AnyClient;
use crate::student::diagnose::example;
use crate::student::experiments::Experiments;
use crate::student::finding::{Example, Finding};
use crate::student::reply::Reply;
use crate::student::suite::TestCase;
use crate::student::trial::{Trial, sample, try_alone};

pub(in crate::student) const ANSWERS_VARY: &str = "gives different answers for the same board";
pub(in crate::student) const WHY_HELD: &str = "its answers depend on more than the board";
/// This many failures, and as many false alarms and right answers, are asked for again as first calls.
const SAMPLE_SIZE: usize = 10;
/// A board is asked about this many more times, to see whether the answer is random.
const REPEATS: usize = 12;

pub(super) fn find(client: &mut AnyClient, trials: &[Trial]) -> Option<Cause> {
    let (trial, first_reply) = find_unrepeatable_trial(client, trials)?;
    let consequence = Consequence::Held(WHY_HELD);
    if client.experiments.reloads || first_calls_disagree(client, trial.case) {
        let finding = Finding::new(ANSWERS_VARY).with_example(two_answers(trial, &first_reply));
        return Some(Cause { finding, consequence, experiments: None });
    }
    let gave = format!(
        "{} on a first call, and {} after other boards",
        example::ask_about(client, trial.case).gave,
        example::describe(&trial.reply)
    );
    let finding = Finding::new("remembers earlier calls")
        .with_detail(": its answer for a board depends on the boards before it")
        .with_example(Example { gave, ..example::of_trial(trial) });
    let experiments = Experiments { reloads: true, ..client.experiments.clone() };
    Some(Cause::new(finding, consequence, experiments))
}

/// Makes the example of a board that got one reply in its trial, and another since.
pub(in crate::student) fn two_answers(trial: &Trial, other: &Reply) -> Example {
    let once = example::describe(&trial.reply);
    let gave = format!("{once} once, and {} another time", example::describe(other));
    Example { gave, ..example::of_trial(trial) }
}

/// Returns a trial whose board gets another reply on a first call, and that reply.
fn find_unrepeatable_trial<'a>(
    client: &mut AnyClient,
    trials: &'a [Trial],
) -> Option<(&'a Trial<'a>, Reply)> {
    let mut repeated = sample(trials, Trial::is_repeatable_failure, SAMPLE_SIZE);
    repeated.extend(sample(trials, Trial::is_false_alarm, SAMPLE_SIZE));
    repeated.extend(sample(trials, Trial::is_right, SAMPLE_SIZE));
    // Loading the file afresh would not clear what it has stored in one of Python's own modules.
    // A new process is slow, and queens that are left over show as failures on safe boards.
    if trials.iter().any(|trial| trial.case.is_safe && trial.is_wrong()) {
        client.restart();
    }
    for trial in repeated {
        let first_reply = try_alone(client, trial.case).reply;
        if first_reply.ends_process() {
            return None;
        }
        if first_reply.truth() != trial.reply.truth() {
            return Some((trial, first_reply));
        }
    }
    None
}

/// Returns whether first calls on one board disagree, as they do when the code uses `random`.
fn first_calls_disagree(client: &mut AnyClient, case: &TestCase) -> bool {
    let first = try_alone(client, case).reply;
    for _ in 0..REPEATS {
        let again = try_alone(client, case).reply;
        if again.truth() != first.truth() {
            return true;
        }
    }
    false
}
