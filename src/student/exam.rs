//! Tests a checker on the suite, down to the smallest board that it gets wrong.

use serde::{Deserialize, Serialize};

use super::diagnose::{self, diagnose};
use super::suite::{EXHAUSTIVE_N, SUITE, TestCase};
use super::trial::{Trial, run, run_alone};
use super::{AnyClient, Reply, Score};
use crate::text::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Grade {
    Pass,
    /// A wrong answer.
    Fail,
    /// It does not load, raises or exits.
    Error,
    Timeout,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Pass, Self::Fail, Self::Error, Self::Timeout];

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
            Reply::TimedOut | Reply::OutOfTime => Self::Timeout,
            Reply::Raised(_) | Reply::Fatal(_) => Self::Error,
            _ => Self::Fail,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Report {
    pub grade: Grade,
    pub diagnosis: String,
    pub counterexample: Option<TestCase>,
    pub score: Score,
}

impl Report {
    pub fn in_words(&self) -> String {
        let opening =
            if self.grade == Grade::Pass { "Test passed: it is" } else { "Test failed: it" };
        format!("{opening} {}.", self.diagnosis)
    }

    pub fn error(diagnosis: String) -> Self {
        Self { grade: Grade::Error, diagnosis, counterexample: None, score: Score::default() }
    }
}

pub(crate) fn examine(checker: &mut AnyClient) -> Report {
    let facts = match checker.load(SUITE[0].n).map_err(|call| call.reply) {
        Ok(facts) => facts,
        Err(Reply::Fatal(cause)) => return Report::error(cause),
        Err(reply) => {
            let unloaded = Report::error("does not finish loading in time".into());
            return Report { grade: Grade::of_failure(&reply), ..unloaded };
        }
    };

    let mut trials = run_suite(checker);
    let ran_out = trials.pop_if(|trial| trial.reply == Reply::OutOfTime);
    let report = |reply: &Reply, diagnosis, counterexample| Report {
        grade: Grade::of_failure(reply),
        diagnosis,
        counterexample,
        score: Score::of(&trials),
    };
    let Some(index) = trials.iter().position(Trial::is_wrong) else {
        let boards = counted(trials.len(), "board");
        let Some(last) = ran_out else {
            let diagnosis = format!("right on all {boards}");
            return Report {
                grade: Grade::Pass,
                diagnosis,
                counterexample: None,
                score: Score::FULL,
            };
        };
        let diagnosis = format!("is too slow to finish, though right on the first {boards}");
        return report(&last.reply, diagnosis, None);
    };

    let first = &trials[index];
    if index > 0 && !fails_in_a_new_process(checker, first.case, &first.reply) {
        let diagnosis = diagnose::unrepeatable(checker, &trials[..=index]);
        return report(&first.reply, diagnosis, Some(first.case.clone()));
    }
    let smallest = shrink(checker, first);
    report(&first.reply, diagnose(checker, &facts, &trials, first), Some(smallest))
}

/// Goes on after a failure, for the pattern, a little past the sizes that are tested in full.
fn run_suite(checker: &mut AnyClient) -> Vec<Trial<'static>> {
    let mut trials: Vec<Trial> = Vec::new();
    for cases in SUITE.chunk_by(|a, b| a.n == b.n) {
        let has_ended = trials.last().is_some_and(|trial| trial.reply.is_last());
        if has_ended || (cases[0].n > EXHAUSTIVE_N + 2 && trials.iter().any(Trial::is_wrong)) {
            break;
        }
        trials.extend(run(checker, "ask", &Vec::from_iter(cases)));
    }
    trials
}

fn fails_alike(trial: &Trial, failure: &Reply) -> bool {
    trial.is_wrong() && Grade::of_failure(&trial.reply) == Grade::of_failure(failure)
}

fn fails_in_a_new_process(checker: &mut AnyClient, case: &TestCase, failure: &Reply) -> bool {
    checker.restart();
    fails_alike(&run_alone(checker, case), failure)
}

/// Takes queens away for as long as the failure stays.
fn shrink(checker: &mut AnyClient, failure: &Trial) -> TestCase {
    let mut smallest = failure.case.clone();
    // Each failure of this kind costs a process, or a long wait.
    if failure.reply.is_last() {
        return smallest;
    }
    for &queen in &failure.case.queens {
        let others = smallest.queens.iter().copied().filter(|&other| other != queen);
        let fewer = TestCase::new(smallest.n, others.collect());
        if fails_alike(&run_alone(checker, &fewer), &failure.reply) {
            smallest = fewer;
        }
    }
    let stands =
        smallest == *failure.case || fails_in_a_new_process(checker, &smallest, &failure.reply);
    if stands { smallest } else { failure.case.clone() }
}
