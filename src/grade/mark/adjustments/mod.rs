//! The teacher's own marks and comments, which are kept in the report's `adjustments.csv`.
//!
//! The file is the teacher's. Only rows that are still blank are ever added to it or removed.

mod addressees;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::gradebook::Matching;
use super::marked::{Adjustment, MarkedHandIn};
use super::sheet::{Quoting, SEPARATORS, Sheet, csv_cell, parse_number};
use crate::files::read_at_most;
use crate::grade::find::{DownloadLayout, FoundHandIn};
use addressees::{Addressees, Target};

const COLUMNS: [&str; 4] = ["name", "id", "points", "comment"];
const MAX_BYTES: u64 = 64 << 20;

pub(crate) struct Adjustments {
    path: PathBuf,
    sheet: Sheet,
    /// The file keeps the separator that the teacher's Excel has given it.
    separator: u8,
    /// The file as it was read. It is empty if there was none.
    bytes: Vec<u8>,
    full_mark: f64,
}

/// New contents for the file, which may be written only while it still has the old.
pub(crate) struct AdjustmentsUpdate {
    pub before: Vec<u8>,
    pub after: Vec<u8>,
}

impl Adjustments {
    /// Reads the file at `path`. If there is none, there are no adjustments yet.
    pub fn read(path: &Path, full_mark: f64) -> Result<Self> {
        let read = || match File::open(path) {
            Ok(file) => read_at_most(file, MAX_BYTES, "it is larger than the limit of 64 MiB"),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
            Err(error) => Err(error.into()),
        };
        read()
            .and_then(|bytes| Self::parse(path, &bytes, full_mark))
            .with_context(|| cannot_use(path))
    }

    fn parse(path: &Path, bytes: &[u8], full_mark: f64) -> Result<Self> {
        let is_new = bytes.is_empty();
        let heading = COLUMNS.join(",") + "\r\n";
        for separator in SEPARATORS {
            let sheet = Sheet::parse(if is_new { heading.as_bytes() } else { bytes }, separator)?;
            if COLUMNS.iter().all(|name| sheet.column_named(name).is_some()) {
                sheet.check_row_widths()?;
                return Ok(Self {
                    path: path.into(),
                    sheet,
                    separator,
                    bytes: bytes.into(),
                    full_mark,
                });
            }
        }
        bail!("its first line must have the headings name, id, points and comment")
    }

    pub fn has_marks(&self) -> bool {
        (1..self.sheet.height()).any(|row| self.sheet.value(row, "points").is_some())
    }

    /// Fails if any row could not be used, so that the teacher learns it before a long wait.
    pub fn check(&self, hand_ins: &[FoundHandIn], matching: Option<&Matching>) -> Result<()> {
        self.by_student(&Addressees::of(hand_ins, matching))?;
        Ok(())
    }

    /// Gives each row its adjustment. A student who is only in the gradebook gets a row at the end.
    ///
    /// Returns the new contents of the file, if it has to change to list the work that is held.
    pub fn apply(
        self,
        hand_ins: &[FoundHandIn],
        mut matching: Option<&mut Matching>,
        rows: &mut Vec<MarkedHandIn>,
    ) -> Result<Option<AdjustmentsUpdate>> {
        let addressees = Addressees::of(hand_ins, matching.as_deref());
        for (target, adjustment) in self.by_student(&addressees)? {
            match (target, matching.as_deref_mut()) {
                (Target::HandIn(index), _) => rows[index].adjustment = adjustment,
                (Target::Listed(index), Some(matching)) => {
                    let listed = &mut matching.students[index];
                    listed.hand_in = Some(rows.len());
                    listed.is_absent = false;
                    let student = Some(listed.student.clone());
                    let nothing =
                        FoundHandIn::empty(DownloadLayout::Plain, student, PathBuf::new());
                    rows.push(MarkedHandIn::without_hand_in(&nothing, adjustment));
                }
                (Target::Listed(_), None) => unreachable!("only a gradebook lists students"),
            }
        }
        self.with_held_listed(&addressees, &rows[..hand_ins.len()])
    }

    fn by_student(&self, addressees: &Addressees) -> Result<BTreeMap<Target, Adjustment>> {
        let mut adjustments = BTreeMap::new();
        for row in (1..self.sheet.height()).filter(|&row| !self.is_blank(row)) {
            let mut add = || {
                let earlier =
                    adjustments.insert(self.target(row, addressees)?, self.adjustment(row)?);
                ensure!(earlier.is_none(), "an earlier line is for the same student");
                Ok(())
            };
            add().with_context(|| {
                format!("{}: line {}", cannot_use(&self.path), self.sheet.line(row))
            })?;
        }
        Ok(adjustments)
    }

    /// A row is blank if it has nothing but a name and an id, not even in a column of the teacher's.
    fn is_blank(&self, row: usize) -> bool {
        let is_identity =
            |column| COLUMNS[..2].iter().any(|name| self.sheet.column_named(name) == Some(column));
        (0..self.sheet.width())
            .all(|column| is_identity(column) || self.sheet.cell(row, column).is_empty())
    }

    fn target(&self, row: usize, addressees: &Addressees) -> Result<Target> {
        addressees.find(self.sheet.value(row, "name"), self.sheet.value(row, "id"))
    }

    fn adjustment(&self, row: usize) -> Result<Adjustment> {
        let comment = self.sheet.value(row, "comment").map(String::from);
        let Some(text) = self.sheet.value(row, "points") else {
            return Ok(Adjustment { points: None, comment });
        };
        let full_mark = self.full_mark;
        let points = parse_number(text).filter(|points| (0.0..=full_mark).contains(points));
        let points =
            points.with_context(|| format!("“{text}” is not a mark from 0 to {full_mark}"))?;
        if let Some(digits) = &comment
            && self.separator == b','
            && text.parse::<u32>().is_ok()
            && digits.parse::<u8>().is_ok()
        {
            bail!(
                "the comment is only a number; if the mark is {text},{digits}, write {text}.{digits}"
            );
        }
        Ok(Adjustment { points: Some(points.abs()), comment })
    }

    fn with_held_listed(
        mut self,
        addressees: &Addressees,
        rows: &[MarkedHandIn],
    ) -> Result<Option<AdjustmentsUpdate>> {
        let mut unlisted: Vec<bool> = rows.iter().map(|row| row.held().is_some()).collect();
        let mut has_changed = self.bytes.is_empty();
        for row in (1..self.sheet.height()).rev() {
            match self.target(row, addressees) {
                Ok(Target::HandIn(index)) if unlisted[index] => unlisted[index] = false,
                _ if self.is_blank(row) => {
                    self.sheet.remove_row(row);
                    has_changed = true;
                }
                _ => {}
            }
        }
        for index in (0..rows.len()).filter(|&index| unlisted[index]) {
            let row = self.sheet.add_row();
            for (name, text) in COLUMNS.into_iter().zip(addressees.name_and_id(index)) {
                let column = self.sheet.column_named(name).context("the heading was checked")?;
                self.sheet.set_cell(row, column, csv_cell(text));
            }
            has_changed = true;
        }
        if !has_changed {
            return Ok(None);
        }
        self.sheet.use_byte_order_mark();
        let after = self.sheet.to_csv(self.separator, Quoting::IfNeeded)?;
        Ok(Some(AdjustmentsUpdate { before: self.bytes, after }))
    }
}

fn cannot_use(path: &Path) -> String {
    format!("cannot use {}", path.display())
}
