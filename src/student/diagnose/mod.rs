//! Says what is wrong with a checker, in words that can follow "It".
//!
//! A cause is named only where a probe, an experiment or a recorded run establishes it. Anything
//! else is a statement of what was seen, which holds for every board that was tried.

mod early_return;
mod false_alarms;
mod memory;
mod missed;
mod pair;
mod sizes;
mod values;

pub(super) use memory::unrepeatable;

use super::call::{Definition, FileFacts};
use super::trial::{Trial, cases_of, run, sample};
use super::{AnyClient, Reply};

/// `first` is the smallest failure among `trials`, and fails in a new process too.
pub(super) fn diagnose(
    checker: &mut AnyClient,
    facts: &FileFacts,
    trials: &[Trial],
    first: &Trial,
) -> String {
    let mut findings = match &facts.definition {
        Some(definition) if definition.is_unwritten => return unwritten(definition),
        _ => findings(checker, facts, trials, first),
    };
    if let Some(Definition { label, replaces: Some(earlier), .. }) = &facts.definition {
        findings.push(format!(
            "is defined twice: the check_board on {label} replaces the one on {earlier}"
        ));
    }
    findings.join("; ")
}

fn unwritten(Definition { label, replaces, .. }: &Definition) -> String {
    match replaces {
        Some(earlier) => format!(
            "is defined twice: the empty check_board on {label} replaces the one on {earlier}"
        ),
        None => format!("has not been written yet: the body of check_board on {label} is empty"),
    }
}

fn findings(
    checker: &mut AnyClient,
    facts: &FileFacts,
    trials: &[Trial],
    first: &Trial,
) -> Vec<String> {
    let trouble = first.reply.trouble();
    if first.reply.is_last() || first.reply == Reply::ChangedBoard {
        return Vec::from_iter(trouble);
    }
    if let Some(finding) = memory::spoils_the_pattern(checker, trials) {
        let seen = trouble.unwrap_or("gets this board wrong on a first call".into());
        return vec![seen, finding];
    }
    if reads_global_board(checker, trials) {
        return vec!["reads the global board instead of its parameter".into()];
    }
    if let Some(finding) = sizes::hard_coded(trials) {
        return [finding].into_iter().chain(trouble).collect();
    }
    let mut findings = Vec::from_iter(sizes::right_ones(trials));
    if let Some(trouble) = trouble {
        findings.push(trouble);
    } else if let Some(finding) = values::on_every_board(checker, trials) {
        // A return on the first square that is looked at also gives one answer for all.
        findings.push(early_return::behind(checker, facts, trials, first).unwrap_or(finding));
    } else {
        findings.extend(wrong_answers(checker, facts, trials));
        let elsewhere = trials.iter().find_map(|trial| trial.reply.trouble());
        findings.extend(elsewhere.map(|trouble| format!("on another board, {trouble}")));
    }
    findings
}

fn wrong_answers(checker: &mut AnyClient, facts: &FileFacts, trials: &[Trial]) -> Vec<String> {
    let mut findings = Vec::from_iter(values::none_on_a_safe_board(checker, trials));
    if let Some(alarm) = trials.iter().find(|trial| trial.is_false_alarm()) {
        let early = early_return::behind(checker, facts, trials, alarm);
        findings.push(early.unwrap_or_else(|| false_alarms::explain(checker, trials, alarm)));
    }
    if let Some(miss) = trials.iter().find(|trial| trial.is_missed_attack()) {
        match early_return::behind(checker, facts, trials, miss) {
            Some(early) => findings.push(early),
            None => findings.extend(missed::explain(checker, trials)),
        }
    }
    findings
}

/// Whether the failures go away once the global board is the board being asked about.
fn reads_global_board(checker: &mut AnyClient, trials: &[Trial]) -> bool {
    let failures = sample(trials, |trial| trial.is_wrong() && !trial.reply.is_last(), 200);
    let mut right_when_shared = |sample: &[&Trial]| {
        let right = run(checker, "share", &cases_of(sample)).into_iter().filter(Trial::is_right);
        right.count() as f64 / sample.len().max(1) as f64
    };
    // It may have a second mistake besides, so a third of them is enough if nothing breaks.
    let successes = sample(trials, Trial::is_right, 200);
    let cured = right_when_shared(&failures);
    let is_cause = cured > 0.9 || (cured > 0.3 && right_when_shared(&successes) > 0.6);
    checker.forget_globals();
    is_cause
}

/// `a`, `a and b`, `a, b and c`.
fn listed(names: &[String], last_joint: &str) -> String {
    match names {
        [most @ .., last] if !most.is_empty() => format!("{} {last_joint} {last}", most.join(", ")),
        _ => names.concat(),
    }
}
