//! Describes the calls that gave no answer: errors, exits and endless loops.

use super::evidence::Evidence;
use crate::rules::queens::LineKind;
use crate::student::diagnose::example;
use crate::student::diagnose::wording::line_names;
use crate::student::finding::Finding;
use crate::student::reply::Reply;
use crate::student::suite::SUITE;
use crate::student::trial::{Trial, informative_groups, try_alone};
use crate::text::counted;

/// A student mends the first few errors, and tests again.
const MAX_ERRORS_REPORTED: usize = 3;

/// Reports the first call that ended the process, if one did.
pub(super) fn explain_ending(evidence: &mut Evidence) {
    let Some(index) = evidence.trials.iter().position(|trial| trial.reply.ends_process()) else {
        return;
    };
    let finding = match evidence.trials[index].reply {
        Reply::OutOfTime => describe_slowness(&evidence.trials[..index]),
        _ => describe_ending(evidence, index),
    };
    evidence.why_unfinished = Some(finding.text());
    // A checker that cannot finish the suite has not shown that it handles the larger sizes.
    evidence.depends_on_size = true;
    evidence.findings.push(finding);
    evidence.set_aside(|trial| trial.reply.ends_process());
}

fn describe_slowness(finished: &[Trial]) -> Finding {
    let finding = Finding::new("is too slow to finish");
    let boards = counted(finished.len(), "board");
    if finished.iter().all(Trial::is_right) {
        finding.with_detail(&format!(", though right on the first {boards}"))
    } else {
        finding.with_detail(&format!(", and was stopped after {boards}"))
    }
}

fn describe_ending(evidence: &mut Evidence, index: usize) -> Finding {
    let ending = evidence.trials[index].clone();
    let finding = Finding::of_text(&ending.reply.failure_reason().unwrap_or_default());
    // The first trial, and the one after an ending, were first calls already.
    let next = evidence.trials.get(index + 1);
    let ends_a_first_call = index == 0
        || next.is_some_and(|next| next.reply == ending.reply)
        || try_alone(evidence.client, ending.case).reply.ends_process();
    let n = ending.case.n;
    let detail = if !ends_a_first_call {
        ", but only after other boards".into()
    } else if n > SUITE[0].n {
        format!(", which first shows on {n}×{n}")
    } else {
        String::new()
    };
    finding.with_detail(&detail).with_example(example::of_trial(&ending))
}

/// Reports each different exception, with the smallest board that raises it.
pub(super) fn explain_errors(evidence: &mut Evidence) {
    explain_lines_that_only_raise(evidence);
    for _ in 0..MAX_ERRORS_REPORTED {
        let Some(failure) = evidence.first(|trial| !trial.is_answered()) else { return };
        let is_same = |trial: &Trial| kind_of_error(&trial.reply) == kind_of_error(&failure.reply);
        let mut finding = Finding::of_text(&failure.reply.failure_reason().unwrap_or_default());
        let mut safe = evidence.trials.iter().filter(|trial| trial.case.is_safe);
        let needs_n_queens =
            failure.case.is_safe && safe.all(|trial| is_same(trial) == trial.case.is_partial());
        if needs_n_queens {
            finding = finding.with_detail(" on every safe board with fewer than N queens");
        }
        evidence.report_with_sizes(finding, &failure);
        evidence.set_aside(is_same);
    }
    evidence.set_aside(|trial| !trial.is_answered());
}

/// Where safe boards raise errors too, the finding about the error does not say which kinds of line
/// it keeps from being checked at all.
fn explain_lines_that_only_raise(evidence: &mut Evidence) {
    if evidence.first(|trial| trial.case.is_safe && !trial.is_answered()).is_none() {
        return;
    }
    let telling: Vec<Trial> = informative_groups(&evidence.trials).flatten().cloned().collect();
    for line in LineKind::ALL {
        let mut on_line = telling.iter().filter(|trial| trial.case.only_line == Some(line));
        let Some(first) = on_line.clone().next() else { continue };
        if on_line.all(|trial| !trial.is_answered()) {
            let finding =
                Finding::new(format!("never finds an attack along {}", line_names(&[line])))
                    .with_detail(", but raises an error instead");
            evidence.report(finding, first);
        }
    }
}

/// Returns the name of an exception and its place, without the message between them, which often
/// holds a number from the board.
fn kind_of_error(reply: &Reply) -> Option<(&str, Option<&str>)> {
    let Reply::Raised(error) = reply else { return None };
    let name = error.split([':', ' ']).next()?;
    Some((name, error.rsplit_once(" (").map(|(_, place)| place)))
}
