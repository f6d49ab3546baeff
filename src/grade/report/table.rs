//! `grades.csv`, for a spreadsheet.

use anyhow::Result;

use crate::grade::ClassResults;
use crate::student::{Score, TestCase};
use crate::text::printable;

/// The byte order mark tells Excel that it is UTF-8.
pub(super) fn grades(results: &ClassResults, feedback: &[String]) -> Result<Vec<u8>> {
    let mut csv = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let rubric = Score::FULL.parts(1.0).map(|part| part.name.to_lowercase());
    let first =
        ["name", "id", "late", "points", "out of", "verdict", "diagnosis", "counterexample"];
    let last = ["pictures", "file", "notes", "path", "feedback"];
    csv.write_record(
        first.map(String::from).into_iter().chain(rubric).chain(last.map(String::from)),
    )?;
    for (row, feedback) in results.rows.iter().zip(feedback) {
        let first = [
            row.name.clone(),
            row.id().unwrap_or_default().into(),
            if row.is_late() { "yes" } else { "no" }.into(),
            results.points(row).to_string(),
            results.full_mark.to_string(),
            row.report.grade.name().into(),
            row.report.diagnosis.clone(),
            row.report.counterexample.as_ref().map(TestCase::in_words).unwrap_or_default(),
        ];
        let rubric = row.report.score.parts(results.full_mark).map(|part| part.points.to_string());
        let last = [
            row.parts.map(|parts| parts.pictures.to_string()).unwrap_or_default(),
            row.file.clone().unwrap_or_default(),
            row.notes.join(" "),
            row.path.to_string_lossy().into(),
            feedback.clone(),
        ];
        csv.write_record(first.into_iter().chain(rubric).chain(last).map(|cell| csv_cell(&cell)))?;
    }
    Ok(csv.into_inner()?)
}

/// A spreadsheet runs a cell that begins like a formula, and some also begin a cell after a `;`.
pub(crate) fn csv_cell(text: &str) -> String {
    let defuse = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    printable(text, 1000).split(';').map(defuse).collect::<Vec<_>>().join(";")
}
