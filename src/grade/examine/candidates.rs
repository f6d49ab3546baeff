//! Tests the files of a hand-in that may hold the checker, and ranks them by their marks.

use anyhow::Result;

use super::inventory::Inventory;
use crate::grade::find::MAX_FILES_TESTED;
use crate::student::{CodeFile, ExamReport, Project, Rubric, Submission};
use crate::text::printable;

const MAX_REASON_LENGTH: usize = 600;

/// Gives some code its exam. The command line runs Python for this, and most tests do not.
/// It fails only for a fault of this computer.
pub(crate) type RunExam<'a> = dyn Fn(Submission) -> Result<ExamReport> + 'a;

pub(crate) struct TestedFile<'a> {
    pub file: &'a CodeFile,
    pub report: ExamReport,
}

pub(crate) struct TestedFiles<'a> {
    pub best: TestedFile<'a>,
    /// The other files that were tested, from the better to the worse.
    pub others: Vec<TestedFile<'a>>,
    /// The number of files that define `check_board` but were past the limit.
    pub untested_count: usize,
}

/// Tests the likeliest files. Returns `None` if there is nothing to test.
pub(crate) fn test_code<'a>(
    inventory: &'a Inventory,
    run_exam: &RunExam,
    rubric: &Rubric,
) -> Result<Option<TestedFiles<'a>>> {
    let candidates = inventory.project.candidates();
    if inventory.failure_reason.is_some() || candidates.is_empty() {
        return Ok(None);
    }
    let mut tested = Vec::new();
    for file in candidates.iter().take(MAX_FILES_TESTED) {
        tested.push(test_file(&inventory.project, file, run_exam)?);
    }
    let untested_count = candidates.len() - tested.len();

    // The sort is stable, so among files with equal marks the likeliest stays first.
    let points = |tested: &TestedFile| rubric.points(&tested.report.score);
    tested.sort_by(|a, b| points(b).total_cmp(&points(a)));
    let best = tested.remove(0);
    Ok(Some(TestedFiles { best, others: tested, untested_count }))
}

fn test_file<'a>(
    project: &Project,
    file: &'a CodeFile,
    run_exam: &RunExam,
) -> Result<TestedFile<'a>> {
    let report = match project.submission_for(file) {
        Ok(code) => run_exam(code)?,
        Err(error) => {
            let cause = printable(&format!("{error:#}"), MAX_REASON_LENGTH);
            ExamReport::error(&format!("cannot be read: {cause}"))
        }
    };
    Ok(TestedFile { file, report })
}
