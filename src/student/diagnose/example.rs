//! Asks the function, as the student wrote it, about the board that shows a finding.

use crate::student::client::AnyClient;
use crate::student::experiments::Experiments;
use crate::student::finding::{Example, Finding};
use crate::student::reply::Reply;
use crate::student::suite::TestCase;
use crate::student::trial::Trial;

/// Makes the example of a board, from a first call with no mistake set aside.
///
/// The two experiments that stay on change no answer. They only let the answer be seen.
pub(super) fn ask_about(client: &mut AnyClient, case: &TestCase) -> Example {
    let as_written = Experiments {
        corrects_name: client.experiments.corrects_name,
        allows_changes: true,
        ..Experiments::default()
    };
    client.forget_globals();
    let call = client.under(&as_written, |client| client.explain(case.n, &case.queens));
    let gave = match call.reply {
        Reply::Answer(_) if call.value_type == "str" => format!("the text {}", call.value),
        Reply::Answer(_) => call.value,
        ref other => describe(other),
    };
    Example {
        case: case.clone(),
        gave,
        is_right_by_chance: call.reply.truth() == Some(case.is_safe),
    }
}

/// Makes the example of a trial that would be slow or misleading to repeat.
pub(super) fn of_trial(trial: &Trial) -> Example {
    Example { case: trial.case.clone(), gave: describe(&trial.reply), is_right_by_chance: false }
}

/// Returns the reply in words that can follow "It gave".
pub(super) fn describe(reply: &Reply) -> String {
    match reply {
        Reply::Answer(true) => "True".into(),
        Reply::Answer(false) => "False".into(),
        Reply::Nothing => "None".into(),
        Reply::ChangedBoard(_) => "back a changed board".into(),
        Reply::Raised(error) => format!("the error {}", Finding::of_text(error).summary),
        Reply::Fatal(_) => "no answer".into(),
        Reply::TimedOut | Reply::OutOfTime => "no answer in time".into(),
    }
}

pub(super) fn add_first_failure(
    client: &mut AnyClient,
    finding: Finding,
    trials: &[Trial],
) -> Finding {
    match trials.iter().find(|trial| trial.is_repeatable_failure()) {
        Some(failure) => finding.with_example(ask_about(client, failure.case)),
        None => finding,
    }
}

/// Gives the finding of a cause the smallest board that was wrong before the cause was set aside,
/// and is right after.
pub(super) fn add_first_cure(
    client: &mut AnyClient,
    finding: Finding,
    before: &[Trial],
    after: &[Trial],
) -> Finding {
    if finding.example.is_some() {
        return finding;
    }
    let is_cure = |(old, new): &(&Trial, &Trial)| {
        old.case == new.case && old.is_repeatable_failure() && new.is_right()
    };
    match before.iter().zip(after).find(is_cure) {
        Some((cured, _)) => finding.with_example(ask_about(client, cured.case)),
        None => add_first_failure(client, finding, before),
    }
}
