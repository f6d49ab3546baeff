//! Tests a checker on the suite, down to the smallest board that it gets wrong.

use serde::{Deserialize, Serialize};

use super::client::{AnyClient, CallKind};
use super::credit::Credits;
use super::diagnose::{diagnose, explain_unrepeatable};
use super::reply::Reply;
use super::score::Score;
use super::suite::{EXHAUSTIVE_N, SUITE, TestCase};
use super::trial::{Trial, has_ended, try_alone, try_cases};
use crate::text::counted;

/// After a failure the suite goes on up to this size, so that the pattern of the failures shows.
const MAX_N_AFTER_FAILURE: usize = EXHAUSTIVE_N + 2;

/// The verdict on a checker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ExamVerdict {
    Pass,
    /// The checker gives a wrong answer.
    Fail,
    /// The checker does not load, raises an exception or exits.
    Error,
    Timeout,
}

impl ExamVerdict {
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    pub const ALL: [Self; 4] = [Self::Pass, Self::Fail, Self::Error, Self::Timeout];

    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    pub fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Fail => "fail",
            Self::Error => "error",
            Self::Timeout => "timeout",
        }
    }

    fn of_failure(reply: &Reply) -> Self {
        match reply {
            Reply::Answer(_) | Reply::Nothing | Reply::ChangedBoard(_) => Self::Fail,
            Reply::Raised(_) | Reply::Fatal(_) => Self::Error,
            Reply::TimedOut | Reply::OutOfTime => Self::Timeout,
        }
    }
}

/// The result of a checker's exam.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ExamReport {
    pub grade: ExamVerdict,
    /// What was found, in words that can follow "It", or "It is" for a pass.
    pub diagnosis: String,
    /// The smallest board that the checker is known to get wrong.
    pub counterexample: Option<TestCase>,
    pub score: Score,
}

impl ExamReport {
    /// Makes the report on code that could not be tested at all.
    pub fn error(diagnosis: String) -> Self {
        Self { grade: ExamVerdict::Error, diagnosis, counterexample: None, score: Score::default() }
    }

    pub fn in_words(&self) -> String {
        let opening = match self.grade {
            ExamVerdict::Pass => "Test passed: it is",
            ExamVerdict::Fail | ExamVerdict::Error | ExamVerdict::Timeout => "Test failed: it",
        };
        format!("{opening} {}.", self.diagnosis)
    }
}

/// Loads a checker, tries it on the suite, and explains its first failure.
pub(crate) fn examine(client: &mut AnyClient) -> ExamReport {
    let facts = match client.load(SUITE[0].n) {
        Ok(facts) => facts,
        Err(call) => return report_failed_load(call.reply),
    };
    let mut trials = run_suite(client);
    let ran_out_of_time = trials.last().is_some_and(|trial| trial.reply == Reply::OutOfTime);
    if ran_out_of_time {
        trials.pop();
    }
    let Some(index) = trials.iter().position(Trial::is_wrong) else {
        return if ran_out_of_time { report_too_slow(&trials) } else { report_pass(&trials) };
    };

    let failure = &trials[index];
    // No earlier call can have caused a failure on the very first board.
    let is_repeatable = index == 0 || fails_in_a_new_process(client, failure.case, &failure.reply);
    let counterexample = if is_repeatable { shrink(client, failure) } else { failure.case.clone() };
    let diagnosis = if is_repeatable {
        diagnose(client, &facts, &trials, failure)
    } else {
        explain_unrepeatable(client, &trials[..=index])
    };
    ExamReport {
        grade: ExamVerdict::of_failure(&failure.reply),
        diagnosis,
        counterexample: Some(counterexample),
        score: Score { credits: Credits::of(&trials, &[]), ..Score::default() },
    }
}

fn report_failed_load(reply: Reply) -> ExamReport {
    if let Reply::Fatal(cause) = reply {
        return ExamReport::error(cause);
    }
    let report = ExamReport::error("does not finish loading in time".into());
    ExamReport { grade: ExamVerdict::of_failure(&reply), ..report }
}

fn report_pass(trials: &[Trial]) -> ExamReport {
    let diagnosis = format!("right on all {}", counted(trials.len(), "board"));
    ExamReport {
        grade: ExamVerdict::Pass,
        diagnosis,
        counterexample: None,
        score: Score { credits: Credits::FULL, ..Score::default() },
    }
}

fn report_too_slow(trials: &[Trial]) -> ExamReport {
    let boards = counted(trials.len(), "board");
    let diagnosis = format!("is too slow to finish, though right on the first {boards}");
    ExamReport {
        grade: ExamVerdict::Timeout,
        diagnosis,
        counterexample: None,
        score: Score { credits: Credits::of(trials, &[]), ..Score::default() },
    }
}

fn run_suite(client: &mut AnyClient) -> Vec<Trial<'static>> {
    let mut trials = Vec::new();
    for same_size in SUITE.chunk_by(|a, b| a.n == b.n) {
        let has_seen_enough =
            same_size[0].n > MAX_N_AFTER_FAILURE && trials.iter().any(Trial::is_wrong);
        if has_ended(&trials) || has_seen_enough {
            break;
        }
        let cases: Vec<&TestCase> = same_size.iter().collect();
        trials.extend(try_cases(client, CallKind::Ask, &cases));
    }
    trials
}

/// Returns whether a first call on `case` fails, and with the same verdict as `failure` would get.
fn fails_alike(client: &mut AnyClient, case: &TestCase, failure: &Reply) -> bool {
    let trial = try_alone(client, case);
    trial.is_wrong() && ExamVerdict::of_failure(&trial.reply) == ExamVerdict::of_failure(failure)
}

fn fails_in_a_new_process(client: &mut AnyClient, case: &TestCase, failure: &Reply) -> bool {
    client.restart();
    fails_alike(client, case, failure)
}

/// Takes queens off a failed board for as long as the failure stays.
fn shrink(client: &mut AnyClient, failure: &Trial) -> TestCase {
    // Each failure that ends the process would cost a new one, or a long wait.
    if failure.reply.ends_process() {
        return failure.case.clone();
    }
    let mut smallest = failure.case.clone();
    for &queen in &failure.case.queens {
        let others = smallest.queens.iter().copied().filter(|&other| other != queen);
        let smaller = TestCase::new(smallest.n, others.collect());
        if fails_alike(client, &smaller, &failure.reply) {
            smallest = smaller;
        }
    }
    let is_confirmed =
        smallest == *failure.case || fails_in_a_new_process(client, &smallest, &failure.reply);
    if is_confirmed { smallest } else { failure.case.clone() }
}
