//! Tries a checker on boards whose right answer is known.

use super::client::{AnyClient, CallKind};
use super::reply::Reply;
use super::suite::{EXHAUSTIVE_N, SUITE, TestCase};

/// After a failure the suite pauses beyond this size, as the larger boards are slow.
const MAX_N_AFTER_FAILURE: usize = EXHAUSTIVE_N + 2;

/// One board, and what the checker said about it.
#[derive(Clone)]
pub(super) struct Trial<'a> {
    pub case: &'a TestCase,
    pub reply: Reply,
}

impl Trial<'_> {
    pub fn is_right(&self) -> bool {
        self.reply.truth() == Some(self.case.is_safe)
    }

    /// A trial for which there was no time left is neither right nor wrong.
    pub fn is_wrong(&self) -> bool {
        !self.is_right() && self.reply != Reply::OutOfTime
    }

    /// Returns whether the function returned, and so said whether the board is safe.
    pub fn is_answered(&self) -> bool {
        self.reply.truth().is_some()
    }

    /// Returns whether the trial is wrong, and can be repeated without a new process or a long wait.
    pub fn is_repeatable_failure(&self) -> bool {
        self.is_wrong() && !self.reply.ends_process()
    }

    pub fn is_missed_attack(&self) -> bool {
        !self.case.is_safe && self.reply.truth() == Some(true)
    }

    pub fn is_false_alarm(&self) -> bool {
        self.case.is_safe && self.reply == Reply::Answer(false)
    }
}

/// Tries the suite. After a failure it leaves the largest sizes to [`finish_suite`].
pub(super) fn run_suite(client: &mut AnyClient) -> Vec<Trial<'static>> {
    let mut trials = Vec::new();
    for same_size in SUITE.chunk_by(|a, b| a.n == b.n) {
        if same_size[0].n > MAX_N_AFTER_FAILURE && trials.iter().any(Trial::is_wrong) {
            break;
        }
        let cases: Vec<&TestCase> = same_size.iter().collect();
        trials.extend(try_cases(client, CallKind::Ask, &cases));
        if has_ended(&trials) {
            try_full_boards(client, &mut trials);
            break;
        }
    }
    trials
}

/// Tries the boards that [`run_suite`] has left.
pub(super) fn finish_suite(client: &mut AnyClient, trials: &mut Vec<Trial<'static>>) {
    if !trials.iter().any(|trial| trial.reply.ends_process()) {
        let rest: Vec<&TestCase> = SUITE[trials.len()..].iter().collect();
        trials.extend(try_cases(client, CallKind::Ask, &rest));
    }
}

/// Gives a checker that has hung or exited a second chance, in case it needs a queen in each row.
fn try_full_boards(client: &mut AnyClient, trials: &mut Vec<Trial<'static>>) {
    if trials.last().is_some_and(|trial| trial.reply == Reply::OutOfTime) {
        return;
    }
    let is_wanted = |case: &&TestCase| case.n <= EXHAUSTIVE_N && case.has_one_queen_per_row();
    let cases: Vec<&TestCase> = SUITE[trials.len()..].iter().filter(is_wanted).collect();
    trials.extend(try_cases(client, CallKind::Ask, &cases));
}

/// Tries each case in turn, and stops early at a reply that ends the process.
pub(super) fn try_cases<'a>(
    client: &mut AnyClient,
    kind: CallKind,
    cases: &[&'a TestCase],
) -> Vec<Trial<'a>> {
    let mut trials = Vec::new();
    for same_size in cases.chunk_by(|a, b| a.n == b.n) {
        let boards: Vec<&[usize]> = same_size.iter().map(|case| &case.queens[..]).collect();
        let calls = client.call_each(kind, same_size[0].n, &boards);
        for (case, call) in same_size.iter().zip(calls) {
            trials.push(Trial { case, reply: call.reply });
        }
        if has_ended(&trials) {
            break;
        }
    }
    trials
}

/// Tries one case, as the first call after the file is loaded.
pub(super) fn try_alone<'a>(client: &mut AnyClient, case: &'a TestCase) -> Trial<'a> {
    client.forget_globals();
    let mut trials = try_cases(client, CallKind::Ask, &[case]);
    trials.pop().unwrap_or(Trial { case, reply: Reply::OutOfTime })
}

/// Returns whether the last of the trials ended the process.
fn has_ended(trials: &[Trial]) -> bool {
    trials.last().is_some_and(|trial| trial.reply.ends_process())
}

/// Splits trials that are in the suite's order into those of each size of board.
pub(super) fn by_size<'a, 'b>(trials: &'b [Trial<'a>]) -> impl Iterator<Item = &'b [Trial<'a>]> {
    trials.chunk_by(|a, b| a.case.n == b.case.n)
}

/// Returns the groups of boards, each of one size and one number of queens, in which saying False
/// shows that an attack was seen. It shows nothing where the safe boards get False too.
pub(super) fn informative_groups<'a, 'b>(
    trials: &'b [Trial<'a>],
) -> impl Iterator<Item = &'b [Trial<'a>]> {
    let accepts_safe_boards = |group: &&[Trial]| {
        let safe = group.iter().filter(|trial| trial.case.is_safe && trial.is_answered());
        let accepted = safe.clone().filter(|trial| trial.is_right()).count();
        accepted > 0 && 3 * accepted >= 2 * safe.count()
    };
    let kind = |trial: &Trial| (trial.case.n, trial.case.queens.len());
    trials.chunk_by(move |a, b| kind(a) == kind(b)).filter(accepts_safe_boards)
}

/// Returns the answer, if the function gives the same one for every board that it answers.
pub(super) fn only_answer(trials: &[Trial]) -> Option<bool> {
    let mut answers = trials.iter().filter_map(|trial| trial.reply.truth());
    let first = answers.next()?;
    answers.all(|answer| answer == first).then_some(first)
}

/// Returns at most `limit` of the wanted trials, evenly spread.
pub(super) fn sample<'a, 'b>(
    trials: &'b [Trial<'a>],
    is_wanted: fn(&Trial<'a>) -> bool,
    limit: usize,
) -> Vec<&'b Trial<'a>> {
    let wanted: Vec<&Trial> = trials.iter().filter(|trial| is_wanted(trial)).collect();
    let stride = wanted.len().div_ceil(limit).max(1);
    wanted.into_iter().step_by(stride).collect()
}

pub(super) fn cases_of<'a>(trials: &[&Trial<'a>]) -> Vec<&'a TestCase> {
    trials.iter().map(|trial| trial.case).collect()
}
