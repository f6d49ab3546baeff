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

pub(crate) use find::{Class, FoundHandIn, IgnoredFile, find_hand_ins, has_lms_name};
pub(crate) use mark::{ClassResults, Gradebook, MarkedHandIn, Matching, read_rubric};
pub(crate) use report::{ReportFolder, csv_cell};

use crate::student::Rubric;
use examine::{Inventory, RunExam, test_code};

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
    let marked = match &tested {
        Some(tested) => MarkedHandIn::tested(hand_in, &inventory, tested),
        None => MarkedHandIn::untested(hand_in, &inventory),
    };
    if let Some(report) = report {
        let code =
            tested.and_then(|tested| inventory.project.submission_for(tested.best.file).ok());
        report.store_work(index, code.as_ref(), &inventory.pictures)?;
    }
    Ok(marked)
}
