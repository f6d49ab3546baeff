//! The gradebook that a course system exported, with one column to fill in.
//!
//! `export` knows each system's headings, and `columns` chooses the column. `roster` looks students
//! up, `matching` gives each hand-in its row, and `filling` writes the marks.

mod columns;
mod export;
mod filling;
mod matching;
mod roster;

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result};

pub(crate) use filling::{FilledGradebook, OldCell};
pub(crate) use matching::Matching;

use crate::files::read_at_most;
use crate::grade::find::FoundHandIn;
use crate::grade::mark::marked::MarkedHandIn;
use export::GradebookExport;
use roster::Roster;

const MAX_BYTES: u64 = 256 << 20;

pub(crate) struct Gradebook {
    export: GradebookExport,
    roster: Roster,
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
        Ok(Self { roster: Roster::of(&export), export, column })
    }

    /// Returns what the gradebook takes the full mark to be.
    pub fn full_mark(&self) -> Option<f64> {
        columns::full_mark(&self.export, self.column)
    }

    /// Returns whether a file or a folder of this name would be matched to a student.
    pub fn has_student(&self, name: &str) -> bool {
        !self.roster.rows_called(name).is_empty()
    }

    /// Finds the row of each hand-in. A team's hand-in becomes one for each of its members.
    pub fn match_up(&self, hand_ins: &mut Vec<FoundHandIn>) -> Result<Matching> {
        matching::match_up(&self.export, &self.roster, hand_ins)
    }

    /// Fills in a copy with each mark that is certain.
    pub fn fill(&self, matching: Matching, rows: &[MarkedHandIn]) -> Result<FilledGradebook> {
        filling::fill(&self.export, self.column, matching, rows)
    }
}
