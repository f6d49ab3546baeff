//! Finds mistakes in the value that is returned, whatever the search for attacks has found.

use super::evidence::Evidence;
use crate::student::call::{Call, FileFacts};
use crate::student::diagnose::wording::return_line;
use crate::student::finding::Finding;
use crate::student::reply::Reply;
use crate::student::trial::{Trial, only_answer, sample};

/// The values that this many safe boards get are compared with that of an attacked one.
const SAFE_BOARDS_COMPARED: usize = 3;

/// Reports a checker that gives the same answer for every board that it answers.
pub(super) fn explain_only_answer(evidence: &mut Evidence, facts: &FileFacts) {
    let Some(answer) = only_answer(&evidence.trials) else { return };
    let Some(failure) = evidence.first(|trial| trial.is_answered() && trial.is_wrong()) else {
        return;
    };
    let call = call_on(evidence, &failure);
    // The boards that an earlier finding accounts for may have had the other answer.
    let boards = if evidence.findings.is_empty() { "every board" } else { "every other board" };
    if answer {
        let finding = describe_always_true(evidence, &call);
        evidence.report(finding, &failure);
    } else if evidence.trials.iter().any(|trial| trial.reply == Reply::Answer(false)) {
        let finding = Finding::new(format!("rejects {boards}"))
            .with_detail(&format!(" that it was given{}", unless_it_raises(evidence)))
            .with_detail(&return_line(&call));
        evidence.report(finding, &failure);
        let may_read_board = facts.definition.as_ref().is_none_or(|it| !it.reads_no_board);
        if may_read_board && failure.case.is_partial() {
            show_rejected_solution(evidence);
        }
    } else {
        let finding = Finding::new(format!("returns None for {boards}"));
        let finding = finding.with_detail(unless_it_raises(evidence)).with_detail(&why_none(&call));
        evidence.report(finding, &failure);
    }
    evidence.set_aside(Trial::is_answered);
}

/// A student who thinks that a partly filled board is invalid needs to see that a solution fails too.
fn show_rejected_solution(evidence: &mut Evidence) {
    let solution = evidence.first(|trial| trial.is_false_alarm() && !trial.case.is_partial());
    let Some(solution) = solution else { return };
    let line = return_line(&call_on(evidence, &solution));
    let finding = Finding::new("rejects solutions too")
        .with_detail(&format!(", which have N queens and no attack{line}"));
    evidence.report(finding, &solution);
}

/// Reports the safe boards that get `None`.
pub(super) fn explain_none(evidence: &mut Evidence) {
    let gets_none = |trial: &Trial| trial.case.is_safe && trial.reply == Reply::Nothing;
    let Some(failure) = evidence.first(gets_none) else { return };
    let call = call_on(evidence, &failure);
    let finding = Finding::new("returns None on a safe board").with_detail(&why_none(&call));
    evidence.report_with_sizes(finding, &failure);
    evidence.set_aside(gets_none);
}

fn call_on(evidence: &mut Evidence, trial: &Trial) -> Call {
    evidence.client.forget_globals();
    evidence.client.explain(trial.case.n, &trial.case.queens)
}

fn why_none(call: &Call) -> String {
    if call.has_no_return {
        ": it reaches its end without a return".into()
    } else {
        return_line(call)
    }
}

fn unless_it_raises(evidence: &Evidence) -> &'static str {
    if evidence.trials.iter().all(Trial::is_answered) { "" } else { ", unless it raises an error" }
}

/// `attacked` is the call on the smallest board whose attack is missed.
fn describe_always_true(evidence: &mut Evidence, attacked: &Call) -> Finding {
    let is_safe_pair = |trial: &Trial| trial.is_right() && trial.case.queens.len() == 2;
    let safe_pairs: Vec<Trial> =
        sample(&evidence.trials, is_safe_pair, SAFE_BOARDS_COMPARED).into_iter().cloned().collect();
    let safe: Vec<Call> = safe_pairs.iter().map(|trial| call_on(evidence, trial)).collect();
    let tells_them_apart = !safe.is_empty() && safe.iter().all(|call| call.value != attacked.value);
    let has_one_safe_value = safe.iter().all(|call| call.value == safe[0].value);
    let line = return_line(attacked);
    let python_type = attacked.value_type.as_str();
    let returned = match python_type {
        "str" if tells_them_apart => "text".into(),
        "tuple" | "list" if tells_them_apart && attacked.value.contains("False") => {
            format!("a {python_type}")
        }
        "int" if tells_them_apart && has_one_safe_value => "a number".into(),
        "function" | "generator" => {
            return Finding::new(format!("returns a {python_type}"))
                .with_detail(&format!("{line}, which always counts as true"));
        }
        _ => return Finding::new("never finds an attack"),
    };
    Finding::new(format!("returns {returned}"))
        .with_detail(&format!(", such as {}{line}, which counts as true", attacked.value))
}
