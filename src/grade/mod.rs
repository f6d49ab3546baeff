//! Grades a class, from its download to its gradebook. `docs/grading.md` is the manual.
//!
//! The grader is a pipeline. Each stage is a folder, and imports only the stages before it.
//!
//! 1. `find` works out who handed in which files. It gives a [`FoundHandIn`] for each student.
//! 2. `examine` opens one hand-in, and tests each file of it that may hold the checker.
//! 3. `mark` makes a [`MarkedHandIn`] of the best file, and matches students to a [`Gradebook`].
//! 4. `report` writes the pages, `grades.csv` and the filled gradebook into a [`ReportFolder`].
//!
//! [`find_hand_ins`] runs once, [`grade_hand_in`] runs for each student, and
//! [`ReportFolder::finish`] runs once at the end. `cli/grade` calls them in that order.
//!
//! Two modules lie under the stages. `tree` reads folders and zips alike, and `report_files` knows
//! what a report's folder holds.

mod examine;
mod find;
mod mark;
mod report;
pub(crate) mod report_files;
mod tree;

#[cfg(test)]
pub(crate) mod tests;

use anyhow::Result;

pub(crate) use find::{
    Class, FoundHandIn, IgnoredFile, find_hand_ins, find_one_hand_in, has_lms_name,
};
pub(crate) use mark::{
    Adjustments, ClassResults, FilledGradebook, Gradebook, MarkedHandIn, Matching, OldCell,
    csv_cell, read_rubric,
};
pub(crate) use report::{ReportFolder, results_json};

use crate::student::Rubric;
use examine::{Inventory, RunExam, TestedFiles, test_code};
use find::MAX_FILES_TESTED;

/// Takes one hand-in from its files to its mark. It fails only for a fault of this computer.
///
/// The student's code and pictures are too large to keep in memory for a whole class. So if there
/// is a `report`, they are stored in it at once, under the hand-in's `index` in the class.
pub(crate) fn grade_hand_in(
    index: usize,
    hand_in: &FoundHandIn,
    run_exam: &RunExam,
    rubric: &Rubric,
    report: Option<&ReportFolder>,
) -> Result<MarkedHandIn> {
    let inventory = Inventory::of(hand_in)?;
    let tested = test_code(&inventory, run_exam, rubric)?;
    let mut marked = mark(hand_in, &inventory, tested.as_ref(), rubric);
    if !hand_in.is_order_known && marked.doubt.is_none() {
        marked.doubt = doubt_about_order(hand_in, marked.tested_points, run_exam, rubric)?;
    }
    if let Some(report) = report {
        let code =
            tested.and_then(|tested| inventory.project.submission_for(tested.best.file).ok());
        report.store_work(index, code.as_ref(), &inventory.pictures)?;
    }
    Ok(marked)
}

fn mark(
    hand_in: &FoundHandIn,
    inventory: &Inventory,
    tested: Option<&TestedFiles>,
    rubric: &Rubric,
) -> MarkedHandIn {
    match tested {
        Some(tested) => MarkedHandIn::tested(hand_in, inventory, tested, rubric),
        None => MarkedHandIn::untested(hand_in, inventory),
    }
}

/// Grades each other attempt as if it were the latest. The order matters only if the mark changes.
fn doubt_about_order(
    hand_in: &FoundHandIn,
    points: f64,
    run_exam: &RunExam,
    rubric: &Rubric,
) -> Result<Option<String>> {
    const UNKNOWN: &str = "it is not known which of its attempts is the latest";
    if hand_in.attempts.len() > MAX_FILES_TESTED {
        return Ok(Some(format!("{UNKNOWN}, and there are too many to test")));
    }
    for index in 1..hand_in.attempts.len() {
        let mut reordered = hand_in.clone();
        reordered.attempts[..=index].rotate_right(1);
        let inventory = Inventory::of(&reordered)?;
        let tested = test_code(&inventory, run_exam, rubric)?;
        match mark(&reordered, &inventory, tested.as_ref(), rubric).mark() {
            Some(other) if other == points => {}
            Some(other) => {
                return Ok(Some(format!("{UNKNOWN}: one gets {points}, and another {other}")));
            }
            None => return Ok(Some(format!("{UNKNOWN}, and one of them cannot be marked"))),
        }
    }
    Ok(None)
}
