//! Makes `grades.csv`, which is for a spreadsheet.

use anyhow::Result;

use crate::grade::mark::{ClassResults, MarkedHandIn, csv_cell};
use crate::student::{PART_NAMES, Rubric, TestCase};

/// This mark tells Excel that the file is UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(super) fn table(results: &ClassResults, feedback_names: &[String]) -> Result<Vec<u8>> {
    let mut csv = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    csv.write_record(headings())?;
    for (row, feedback_name) in results.rows.iter().zip(feedback_names) {
        let cells = cells(row, &results.rubric, feedback_name);
        csv.write_record(cells.iter().map(|cell| csv_cell(cell)))?;
    }
    Ok(csv.into_inner()?)
}

fn headings() -> Vec<String> {
    let before_rubric =
        ["name", "id", "late", "points", "out of", "verdict", "diagnosis", "counterexample"];
    let after_rubric = [
        "pictures",
        "file",
        "notes",
        "path",
        "feedback",
        "deductions",
        "held",
        "by hand",
        "comment",
    ];
    let mut headings = Vec::new();
    headings.extend(before_rubric.map(String::from));
    headings.extend(PART_NAMES.map(str::to_lowercase));
    headings.extend(after_rubric.map(String::from));
    headings
}

fn cells(row: &MarkedHandIn, rubric: &Rubric, feedback_name: &str) -> Vec<String> {
    let report = &row.report;
    let mut cells = vec![
        row.name.clone(),
        row.id().unwrap_or_default().into(),
        if row.is_late() { "yes" } else { "no" }.into(),
        row.mark().map(|points| points.to_string()).unwrap_or_default(),
        rubric.full_mark.to_string(),
        report.grade.name().into(),
        report.diagnosis.clone(),
        report.counterexample().map(TestCase::in_words).unwrap_or_default(),
    ];
    // The parts of a mark that the test could not give would look like one.
    let if_certain =
        |points: f64| if row.doubt.is_none() { points.to_string() } else { String::new() };
    cells.extend(rubric.parts(&report.score).iter().map(|part| if_certain(part.points)));
    let deducted = rubric.deductions(&report.score).iter().fold(0.0, |sum, slip| sum + slip.points);
    cells.extend([
        row.deliverables.map(|deliverables| deliverables.pictures.to_string()).unwrap_or_default(),
        row.file.clone().unwrap_or_default(),
        row.notes.join(" "),
        row.path.to_string_lossy().into(),
        feedback_name.into(),
        if_certain(deducted),
        row.held().unwrap_or_default().into(),
        if row.adjustment.points.is_some() { "yes" } else { "no" }.into(),
        row.adjustment.comment.clone().unwrap_or_default(),
    ]);
    cells
}
