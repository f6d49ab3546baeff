//! Boards whose right answer is known, each with what a checker said about it.

use super::suite::TestCase;
use super::{AnyClient, Reply};

#[derive(Clone)]
pub(super) struct Trial<'a> {
    pub case: &'a TestCase,
    pub reply: Reply,
}

impl Trial<'_> {
    pub fn is_right(&self) -> bool {
        self.reply.truth() == Some(self.case.is_safe)
    }

    /// One for which there was no time left is neither right nor wrong.
    pub fn is_wrong(&self) -> bool {
        !self.is_right() && self.reply != Reply::OutOfTime
    }

    pub fn is_missed_attack(&self) -> bool {
        !self.case.is_safe && self.reply.truth() == Some(true)
    }

    pub fn is_false_alarm(&self) -> bool {
        self.case.is_safe && self.reply == Reply::Answer(false)
    }
}

/// Asks about each case in turn, as far as a reply that is the last.
pub(super) fn run<'a>(
    checker: &mut AnyClient,
    command: &str,
    cases: &[&'a TestCase],
) -> Vec<Trial<'a>> {
    let mut trials: Vec<Trial> = Vec::new();
    for cases in cases.chunk_by(|a, b| a.n == b.n) {
        let boards: Vec<&[usize]> = cases.iter().map(|case| &case.queens[..]).collect();
        let calls = checker.calls(command, cases[0].n, &boards);
        trials
            .extend(cases.iter().zip(calls).map(|(case, call)| Trial { case, reply: call.reply }));
        if trials.last().is_some_and(|trial| trial.reply.is_last()) {
            break;
        }
    }
    trials
}

/// Asks about one case, as the first call after the file is loaded.
pub(super) fn run_alone<'a>(checker: &mut AnyClient, case: &'a TestCase) -> Trial<'a> {
    checker.forget_globals();
    run(checker, "ask", &[case]).pop().unwrap_or(Trial { case, reply: Reply::OutOfTime })
}

/// At most `most` of the trials that are `wanted`, evenly spread.
pub(super) fn sample<'a, 'b>(
    trials: &'b [Trial<'a>],
    wanted: fn(&Trial<'a>) -> bool,
    most: usize,
) -> Vec<&'b Trial<'a>> {
    let all: Vec<&Trial> = trials.iter().filter(|trial| wanted(trial)).collect();
    let stride = all.len().div_ceil(most).max(1);
    all.into_iter().step_by(stride).collect()
}

pub(super) fn cases_of<'a>(trials: &[&Trial<'a>]) -> Vec<&'a TestCase> {
    trials.iter().map(|trial| trial.case).collect()
}
