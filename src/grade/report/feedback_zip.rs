//! The one zip in which Canvas, Moodle and Brightspace take the feedback back.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::work::Work;
use super::{feedback, plain_text};
use crate::files::{has_extension, plain_part};
use crate::grade::mark::{ClassResults, MarkedHandIn};

/// Returns the row whose feedback goes under each name in the zip.
///
/// A team has one name, so it gets a file only if all its members are to be told the same.
pub(super) fn entries(results: &ClassResults) -> BTreeMap<&str, usize> {
    let mut rows_by_name: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (index, row) in results.rows.iter().enumerate() {
        if let Some(name) = &row.feedback_name {
            rows_by_name.entry(name).or_default().push(index);
        }
    }
    let adjustment = |row: usize| &results.rows[row].adjustment;
    rows_by_name.retain(|_, rows| rows.iter().all(|&row| adjustment(row) == adjustment(rows[0])));
    rows_by_name.into_iter().map(|(name, rows)| (name, rows[0])).collect()
}

/// Writes the zip, unless no student's system takes one.
pub(super) fn write(
    path: &Path,
    results: &ClassResults,
    read_work: impl Fn(usize) -> io::Result<Work>,
) -> Result<()> {
    let entries = entries(results);
    if entries.is_empty() {
        return Ok(());
    }
    let mut zip = ZipWriter::new(BufWriter::new(File::create(path)?));
    for (name, index) in entries {
        let row = as_handed_in(&results.rows[index]);
        let work = read_work(index)?;
        let contents = if has_extension(Path::new(name), "html") {
            feedback::page(&row, &work, &results.rubric).into_string()
        } else {
            plain_text::feedback(&row, &work.listings, &results.rubric)
        };
        zip.start_file(plain_part(name), SimpleFileOptions::default())?;
        zip.write_all(contents.as_bytes())?;
    }
    Ok(zip.finish()?.flush()?)
}

/// Gives a team's feedback the name of the team, in place of one member's.
fn as_handed_in(row: &MarkedHandIn) -> MarkedHandIn {
    let mut row = row.clone();
    if let Some(team) = row.student.as_ref().and_then(|student| student.team.clone()) {
        row.name = team;
        row.student = None;
    }
    row
}
