//! Tests a checker on the suite, and reports every mistake that can be established.

use super::call::{AbsentModule, Call, FileFacts};
use super::client::AnyClient;
use super::credit::Credits;
use super::diagnose::diagnose;
use super::exam_report::{ExamReport, ExamVerdict};
use super::finding::Finding;
use super::reply::Reply;
use super::score::{Score, Slip};
use super::suite::SUITE;
use super::trial::{Trial, run_suite};
use crate::text::counted;

pub(crate) fn examine(client: &mut AnyClient) -> ExamReport {
    match client.load(SUITE[0].n) {
        Ok(facts) => examine_loaded(client, &facts),
        Err(call) if call.is_misnamed => examine_misnamed(client, &call),
        Err(call) => report_failed_load(&call),
    }
}

fn examine_loaded(client: &mut AnyClient, facts: &FileFacts) -> ExamReport {
    let trials = run_suite(client);
    let mut report = match trials.iter().find(|trial| !trial.is_right()) {
        Some(failure) => {
            let grade = ExamVerdict::of_failure(&failure.reply);
            let (findings, score) = diagnose(client, facts, trials);
            ExamReport::failed(grade, findings, score)
        }
        None => report_pass(&trials),
    };
    for AbsentModule { name, is_needed } in &facts.absent_modules {
        let absence = format!("imports {name}, which this Python does not have");
        if *is_needed && report.grade != ExamVerdict::Pass {
            report.score.held = Some(format!("it {absence}"));
        } else {
            report.notes.push(format!("The file {absence}. It was tested without that module."));
        }
    }
    report
}

/// Examines the function whose name is nearly right, as if it were `check_board`.
fn examine_misnamed(client: &mut AnyClient, failed_load: &Call) -> ExamReport {
    let as_written = report_failed_load(failed_load);
    client.experiments.corrects_name = true;
    let renamed = match client.load(SUITE[0].n) {
        Ok(facts) => examine_loaded(client, &facts),
        Err(call) => report_failed_load(&call),
    };
    let findings: Vec<Finding> = [as_written.findings, renamed.findings].concat();
    // A function of another name may have another job, so it never gets a 0 without a person.
    let mut score = Score { ignores_board: false, ..renamed.score };
    score.slips.insert(0, Slip::Misnamed);
    ExamReport { notes: renamed.notes, ..ExamReport::failed(as_written.grade, findings, score) }
}

fn report_failed_load(call: &Call) -> ExamReport {
    if let Reply::Fatal(cause) = &call.reply {
        return ExamReport::error(cause);
    }
    let report = ExamReport::error("does not finish loading in time");
    ExamReport { grade: ExamVerdict::of_failure(&call.reply), ..report }
}

fn report_pass(trials: &[Trial]) -> ExamReport {
    ExamReport {
        grade: ExamVerdict::Pass,
        diagnosis: format!("right on all {}", counted(trials.len(), "board")),
        findings: Vec::new(),
        notes: Vec::new(),
        score: Score { credits: Credits::FULL, ..Score::default() },
    }
}
