//! Answers that depend on something other than the board.

use crate::student::trial::{Trial, cases_of, run, run_alone, sample};
use crate::student::{AnyClient, Reply, TestCase};

const VARIES: &str = "gives different answers for the same board";

/// Why the last of `trials` fails among the others, but not in a new process.
pub(in crate::student) fn unrepeatable(checker: &mut AnyClient, trials: &[Trial]) -> String {
    let Some(failure) = trials.last() else { return VARIES.into() };
    if varies(checker, failure.case) {
        return VARIES.into();
    }
    let same_size: Vec<&Trial> = trials.iter().filter(|t| t.case.n == failure.case.n).collect();
    checker.restart();
    let replay = run(checker, "ask", &cases_of(&same_size));
    if !replay.last().is_some_and(|trial| trial.case == failure.case && trial.is_wrong()) {
        return VARIES.into();
    }
    let alone = run_alone(checker, failure.case);
    let at_first = if alone.is_right() { "gets this board right" } else { "acts differently" };
    let later = failure.reply.trouble().unwrap_or("gets it wrong".into());
    format!(
        "remembers earlier calls: it {at_first} on a first call, but after other boards it {later}"
    )
}

/// Finds out whether later answers were swayed by earlier calls, and so form no pattern.
pub(super) fn spoils_the_pattern(checker: &mut AnyClient, trials: &[Trial]) -> Option<String> {
    let answered_wrongly = |trial: &Trial| trial.is_wrong() && trial.reply.truth().is_some();
    let mut checked = sample(trials, answered_wrongly, 10);
    checked.extend(sample(trials, Trial::is_right, 10));
    let swayed = checked.into_iter().find(|trial| {
        let alone = run_alone(checker, trial.case).reply;
        alone != Reply::OutOfTime && alone.truth() != trial.reply.truth()
    })?;
    Some(if varies(checker, swayed.case) { VARIES } else { "also remembers earlier calls" }.into())
}

/// Whether first calls on one board disagree, as they do when the code draws lots.
fn varies(checker: &mut AnyClient, case: &TestCase) -> bool {
    let first = run_alone(checker, case).reply;
    !first.is_last() && (0..12).any(|_| run_alone(checker, case).reply.truth() != first.truth())
}
