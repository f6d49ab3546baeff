//! Says what is wrong with a checker. Each finding is in words that can follow "It".
//!
//! A cause is named only where a probe, an experiment or a recorded run establishes it. Anything
//! else is a statement of what was seen, which holds for every board that was tried.

mod early_return;
mod false_alarms;
mod global_board;
mod memory;
mod missed;
mod missed_among_many;
mod pair;
mod sizes;
mod values;
mod wording;

pub(super) use memory::explain_unrepeatable;

use super::call::{Definition, FileFacts};
use super::client::AnyClient;
use super::reply::Reply;
use super::trial::Trial;

/// Returns all the findings, as one sentence.
///
/// `failure` is the smallest failure among `trials`, and fails in a new process too.
pub(super) fn diagnose(
    client: &mut AnyClient,
    facts: &FileFacts,
    trials: &[Trial],
    failure: &Trial,
) -> String {
    if let Some(definition) = &facts.definition
        && definition.is_unwritten
    {
        return explain_unwritten(definition);
    }
    let mut findings = explain_failure(client, facts, trials, failure);
    if let Some(Definition { label, replaces: Some(earlier), .. }) = &facts.definition {
        findings.push(format!(
            "is defined twice: the check_board on {label} replaces the one on {earlier}"
        ));
    }
    findings.join("; ")
}

fn explain_unwritten(Definition { label, replaces, .. }: &Definition) -> String {
    match replaces {
        Some(earlier) => format!(
            "is defined twice: the empty check_board on {label} replaces the one on {earlier}"
        ),
        None => format!("has not been written yet: the body of check_board on {label} is empty"),
    }
}

/// Looks first for the causes that would make any pattern in the answers meaningless.
fn explain_failure(
    client: &mut AnyClient,
    facts: &FileFacts,
    trials: &[Trial],
    failure: &Trial,
) -> Vec<String> {
    let failure_reason = failure.reply.failure_reason();
    if failure.reply.ends_process() || matches!(failure.reply, Reply::ChangedBoard(_)) {
        return failure_reason.into_iter().collect();
    }
    if let Some(finding) = memory::explain_swayed_answers(client, trials) {
        let seen = failure_reason.unwrap_or("gets this board wrong on a first call".into());
        return vec![seen, finding];
    }
    if global_board::is_read(client, trials) {
        return vec!["reads the global board instead of its parameter".into()];
    }
    if let Some(finding) = sizes::explain_hard_coded(trials) {
        return match failure_reason {
            Some(reason) => vec![finding, reason],
            None => vec![finding],
        };
    }

    let mut findings = Vec::new();
    if let Some(finding) = sizes::describe_right_sizes(trials) {
        findings.push(finding);
    }
    if let Some(reason) = failure_reason {
        findings.push(reason);
    } else if let Some(finding) = values::explain_every_answer(client, trials) {
        // A return on the first square that is looked at also gives one answer for all boards.
        findings.push(early_return::explain(client, facts, trials, failure).unwrap_or(finding));
    } else {
        findings.extend(explain_wrong_answers(client, facts, trials));
    }
    findings
}

fn explain_wrong_answers(
    client: &mut AnyClient,
    facts: &FileFacts,
    trials: &[Trial],
) -> Vec<String> {
    let mut findings = Vec::new();
    if let Some(finding) = values::explain_none_on_a_safe_board(client, trials) {
        findings.push(finding);
    }
    if let Some(alarm) = trials.iter().find(|trial| trial.is_false_alarm()) {
        match early_return::explain(client, facts, trials, alarm) {
            Some(finding) => findings.push(finding),
            None => findings.push(false_alarms::explain(client, trials, alarm)),
        }
    }
    if let Some(miss) = trials.iter().find(|trial| trial.is_missed_attack()) {
        match early_return::explain(client, facts, trials, miss) {
            Some(finding) => findings.push(finding),
            None => findings.extend(missed::explain(client, trials)),
        }
    }
    if let Some(reason) = trials.iter().find_map(|trial| trial.reply.failure_reason()) {
        findings.push(format!("on another board, {reason}"));
    }
    findings
}
