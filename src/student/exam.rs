//! Tests a checker on the suite, down to the smallest board that it gets wrong.

use super::Reply;
use super::diagnose::{Trial, diagnose};
use super::suite::{Case, EXHAUSTIVE_N, SUITE};
use crate::rules::words::grouped;

/// A student's code, wherever a platform runs it.
pub(crate) trait Candidate {
    /// Loads the file as it is written.
    fn load(&mut self) -> Result<(), Reply>;

    /// Calls `check_board` on each board, given as its queens' squares. The replies end early at
    /// one that is the last. With `is_shared`, the board is the file's global board as well.
    fn ask(&mut self, n: usize, boards: &[&[usize]], is_shared: bool) -> Vec<Reply>;

    fn is_out_of_time(&self) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
            Reply::TimedOut => Self::Timeout,
            Reply::Raised(_) | Reply::Fatal(_) => Self::Error,
            _ => Self::Fail,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Report {
    pub grade: Grade,
    pub diagnosis: String,
    pub counterexample: Option<Case>,
}

impl Report {
    pub fn in_words(&self) -> String {
        let opening =
            if self.grade == Grade::Pass { "Test passed: it is" } else { "Test failed: it" };
        format!("{opening} {}.", self.diagnosis)
    }

    pub fn error(diagnosis: String) -> Self {
        Self { grade: Grade::Error, diagnosis, counterexample: None }
    }
}

pub(crate) fn examine(candidate: &mut dyn Candidate) -> Report {
    if let Err(reply) = candidate.load() {
        let diagnosis = match &reply {
            Reply::Fatal(cause) => format!("does not load: {cause}"),
            _ => "does not finish loading in time".into(),
        };
        return Report { grade: Grade::of_failure(&reply), diagnosis, counterexample: None };
    }

    let trials = run(candidate, SUITE.iter().collect(), false);
    let Some(first) = trials.iter().find(|trial| trial.is_wrong()) else {
        let diagnosis = format!("right on all {} boards", grouped(trials.len()));
        return Report { grade: Grade::Pass, diagnosis, counterexample: None };
    };
    let is_alive = trials.last().is_some_and(|trial| !trial.reply.is_last());
    let smallest = if is_alive { shrink(candidate, first) } else { first.case.clone() };
    let diagnosis = if is_alive && reads_global_board(candidate, &trials) {
        "reads the global board instead of its parameter".into()
    } else if first.reply == Reply::TimedOut && candidate.is_out_of_time() && trials.len() > 100 {
        format!(
            "is too slow to finish, though right on the first {} boards",
            grouped(trials.len() - 1)
        )
    } else {
        diagnose(&trials, first)
    };
    Report { grade: Grade::of_failure(&first.reply), diagnosis, counterexample: Some(smallest) }
}

/// Goes on after a failure, for the pattern, through the sizes that are tested in full.
fn run<'a>(candidate: &mut dyn Candidate, cases: Vec<&'a Case>, is_shared: bool) -> Vec<Trial<'a>> {
    let mut trials: Vec<Trial> = Vec::new();
    for cases in cases.chunk_by(|a, b| a.n == b.n) {
        let n = cases[0].n;
        let has_ended = trials.last().is_some_and(|trial| trial.reply.is_last());
        if has_ended || (n > EXHAUSTIVE_N + 2 && trials.iter().any(Trial::is_wrong)) {
            break;
        }
        let boards: Vec<&[usize]> = cases.iter().map(|case| &case.queens[..]).collect();
        let replies = candidate.ask(n, &boards, is_shared);
        trials.extend(cases.iter().zip(replies).map(|(case, reply)| Trial { case, reply }));
    }
    trials
}

/// Takes queens away for as long as the failure stays.
fn shrink(candidate: &mut dyn Candidate, failure: &Trial) -> Case {
    let mut smallest = failure.case.clone();
    for &queen in &failure.case.queens {
        let fewer = Case::new(
            smallest.n,
            smallest.queens.iter().copied().filter(|&other| other != queen).collect(),
        );
        let fails_alike = |trial: &Trial| {
            trial.is_wrong()
                && Grade::of_failure(&trial.reply) == Grade::of_failure(&failure.reply)
                && !trial.reply.is_last()
        };
        if run(candidate, vec![&fewer], false).iter().any(fails_alike) {
            smallest = fewer;
        }
    }
    smallest
}

/// Whether the failures go away once the global board is the board being asked about.
fn reads_global_board(candidate: &mut dyn Candidate, trials: &[Trial]) -> bool {
    let failures: Vec<&Case> =
        trials.iter().filter(|trial| trial.is_wrong()).map(|trial| trial.case).collect();
    let sample: Vec<&Case> =
        failures.iter().step_by(failures.len().div_ceil(200)).copied().collect();
    let cured =
        run(candidate, sample.clone(), true).iter().filter(|trial| !trial.is_wrong()).count();
    // It may have a second mistake besides.
    2 * cured > sample.len()
}
