//! The gradebook that a course system exported, with one column to fill in.
//!
//! `sheet` is its cells, `export` knows each system's headings, `columns` chooses the column, and
//! `matching` finds each student's row.

mod columns;
mod export;
mod matching;

use std::fs::File;
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Result};

pub(crate) use matching::Matching;

use crate::files::read_at_most;
use crate::grade::find::FoundHandIn;
use export::GradebookExport;

const MAX_BYTES: u64 = 256 << 20;

pub(crate) struct Gradebook {
    export: GradebookExport,
    /// The index of the column that takes the marks.
    column: usize,
}

impl Gradebook {
    /// Reads an export. `column_name` is needed only if several of its columns could take marks.
    pub fn read(path: &Path, column_name: Option<&str>) -> Result<Self> {
        let read = || {
            let file = File::open(path)?;
            let bytes = read_at_most(file, MAX_BYTES, "it is larger than the limit of 256 MiB")?;
            Self::parse(&bytes, column_name)
        };
        read().with_context(|| format!("cannot use the gradebook {}", path.display()))
    }

    pub fn parse(bytes: &[u8], column_name: Option<&str>) -> Result<Self> {
        let export = GradebookExport::parse(bytes)?;
        let column = columns::choose(&export, column_name)?;
        Ok(Self { export, column })
    }

    /// Returns what the gradebook takes the full mark to be.
    pub fn full_mark(&self) -> Option<f64> {
        columns::full_mark(&self.export, self.column)
    }

    /// Finds the row of each hand-in.
    ///
    /// A Canvas download runs a student's names together, so its students take the gradebook's.
    pub fn match_up(&self, hand_ins: &mut [FoundHandIn]) -> Result<Matching> {
        let matching = matching::match_up(&self.export, self.column, hand_ins)?;
        matching::take_canvas_names(&self.export, &matching, hand_ins);
        Ok(matching)
    }

    /// Returns a copy as CSV, with a mark in each matched row. `points_of` takes a hand-in's index.
    pub fn with_marks(
        &self,
        matching: &Matching,
        points_of: impl Fn(usize) -> Option<f64>,
    ) -> Result<Vec<u8>> {
        let mut sheet = self.export.sheet.clone();
        // Moodle passes over a mark that seems older than the one that it has.
        let date_column = sheet.column_named("Last modified (grade)");
        let now = httpdate::fmt_http_date(SystemTime::now());
        for matched in &matching.matched {
            let Some(points) = points_of(matched.hand_in) else { continue };
            sheet.set_cell(matched.row, self.column, points.to_string());
            if let Some(column) = date_column {
                sheet.set_cell(matched.row, column, now.clone());
            }
        }
        sheet.to_csv()
    }
}
