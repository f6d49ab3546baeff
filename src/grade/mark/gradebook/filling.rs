//! Writes the marks into a copy of the gradebook, and accounts for each cell that held something.

use std::time::SystemTime;

use anyhow::Result;

use super::columns;
use super::export::{CourseSystem, GradebookExport};
use super::matching::Matching;
use crate::grade::mark::marked::MarkedHandIn;
use crate::grade::mark::sheet::{Quoting, Sheet, csv_cell, parse_number};

/// Blackboard writes these where an attempt waits for its mark.
const AWAITING_MARK: [&str; 2] = ["Needs Grading", "Needs Marking"];
/// The columns in which Moodle and Blackboard take a comment, which both show as HTML.
const COMMENT_COLUMNS: [&str; 2] = ["Feedback comments", "Feedback to Learner"];

pub(crate) struct FilledGradebook {
    /// The heading of the column that takes the marks.
    pub column: String,
    /// What the gradebook takes the full mark to be, if it says.
    pub full_mark: Option<f64>,
    pub matching: Matching,
    /// The number of cells that have their student's mark.
    pub filled: usize,
    /// The cells that held another number, which the mark has replaced.
    pub replaced: Vec<OldCell>,
    /// The cells that held another comment, which the teacher's has replaced.
    pub replaced_comments: Vec<OldCell>,
    /// The cells that held something other than a number, and so were left as they were.
    pub kept: Vec<OldCell>,
    pub csv: Vec<u8>,
}

pub(crate) struct OldCell {
    /// The index of the hand-in in its class.
    pub hand_in: usize,
    pub text: String,
}

pub(super) fn fill(
    export: &GradebookExport,
    column: usize,
    matching: Matching,
    rows: &[MarkedHandIn],
) -> Result<FilledGradebook> {
    let mut sheet = export.sheet.clone();
    let mut filled = 0;
    let mut replaced = Vec::new();
    let mut replaced_comments = Vec::new();
    let mut kept = Vec::new();
    for listed in &matching.students {
        let Some(hand_in) = listed.hand_in else { continue };
        if let Some(comment) = &rows[hand_in].adjustment.comment {
            let old = write_comment(&mut sheet, listed.row, comment);
            replaced_comments.extend(old.map(|text| OldCell { hand_in, text }));
        }
        let Some(points) = rows[hand_in].mark() else { continue };
        let old = OldCell { hand_in, text: export.sheet.cell(listed.row, column).into() };
        let old_number = parse_number(&old.text);
        if old_number.is_none() && !awaits_mark(&old.text) {
            kept.push(old);
            continue;
        }
        filled += 1;
        if old_number == Some(points) {
            continue;
        }
        if old_number.is_some() || old.text.contains(char::is_numeric) {
            replaced.push(old);
        }
        sheet.set_cell(listed.row, column, points.to_string());
        mark_as_modified(&mut sheet, listed.row);
    }
    let quoting = match export.system {
        CourseSystem::Blackboard => Quoting::Always,
        CourseSystem::Canvas | CourseSystem::Moodle | CourseSystem::Brightspace => {
            Quoting::IfNeeded
        }
    };
    let full_mark = columns::full_mark(export, column);
    let column = export.sheet.heading(column).into();
    Ok(FilledGradebook {
        column,
        full_mark,
        matching,
        filled,
        replaced,
        replaced_comments,
        kept,
        csv: sheet.to_csv(b',', quoting)?,
    })
}

fn awaits_mark(cell: &str) -> bool {
    cell.is_empty() || AWAITING_MARK.iter().any(|words| cell.starts_with(words))
}

/// Returns the comment that was there before, if there was another.
fn write_comment(sheet: &mut Sheet, row: usize, comment: &str) -> Option<String> {
    let column = COMMENT_COLUMNS.iter().find_map(|name| sheet.column_named(name))?;
    let old = sheet.cell(row, column).to_owned();
    let new = csv_cell(&maud::html!((comment)).into_string());
    let is_lost = !old.is_empty() && old != new;
    sheet.set_cell(row, column, new);
    mark_as_modified(sheet, row);
    is_lost.then_some(old)
}

/// Moodle passes over a row that seems older than the mark that it has.
fn mark_as_modified(sheet: &mut Sheet, row: usize) {
    if let Some(column) = sheet.column_named("Last modified (grade)") {
        sheet.set_cell(row, column, httpdate::fmt_http_date(SystemTime::now()));
    }
}
