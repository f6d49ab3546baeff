//! Makes the table of `--csv`, which is for a script.

use anyhow::Result;

use crate::grade::{ClassResults, csv_cell};
use crate::student::TestCase;

pub(super) fn table(results: &ClassResults) -> Result<Vec<u8>> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(["path", "verdict", "diagnosis", "counterexample", "zip", "sandboxed"])?;
    let sandboxed = if results.is_sandboxed { "yes" } else { "no" };
    for row in &results.rows {
        let counterexample = row.report.counterexample().map(TestCase::in_words);
        let deliverables = row.deliverables.map(|deliverables| deliverables.in_words());
        let cells = [
            &row.path.to_string_lossy(),
            row.report.grade.name(),
            &row.report.diagnosis,
            &counterexample.unwrap_or_default().replace('×', "x"),
            &deliverables.unwrap_or_default(),
            sandboxed,
        ];
        csv.write_record(cells.into_iter().map(csv_cell))?;
    }
    Ok(csv.into_inner()?)
}
