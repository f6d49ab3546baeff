//! Fills in one column of the gradebook that a course system exported.

mod columns;
mod matching;

use std::fs::File;
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Result, bail, ensure};

pub(crate) use matching::Matching;

use crate::files::read_at_most;
use crate::grade::{ClassResults, DownloadLayout};
use crate::text::decode;

pub(crate) struct Gradebook {
    system: DownloadLayout,
    /// The first is the heading.
    rows: Vec<Vec<String>>,
    /// The one to fill in.
    column: usize,
    needs_byte_order_mark: bool,
    has_crlf: bool,
}

impl Gradebook {
    pub fn read(path: &Path, column: Option<&str>) -> Result<Self> {
        let read = || {
            let bytes = read_at_most(
                File::open(path)?,
                256 << 20,
                "it is larger than the limit of 256 MiB",
            )?;
            Self::parse(&bytes, column)
        };
        read().with_context(|| format!("cannot use the gradebook {}", path.display()))
    }

    /// Excel saves in UTF-8, UTF-16 or Windows-1252, with commas, semicolons or tabs.
    pub(crate) fn parse(bytes: &[u8], column: Option<&str>) -> Result<Self> {
        let is_workbook =
            bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0");
        ensure!(!is_workbook, "it is an Excel workbook; save it as CSV");
        let decoded = decode(bytes);
        let text = decoded.trim_start_matches('\u{feff}');
        let has_hint = text.trim_start_matches('"').starts_with("sep=");
        let text = text.split_once('\n').filter(|_| has_hint).map_or(text, |(_, rest)| rest);
        for separator in *b",;\t" {
            let mut reader = csv::ReaderBuilder::new();
            let mut reader = reader
                .delimiter(separator)
                .has_headers(false)
                .flexible(true)
                .from_reader(text.as_bytes());
            let rows: Vec<Vec<String>> = reader.deserialize().collect::<Result<_, _>>()?;
            if let Some(system) = rows.first().and_then(|heading| columns::system_of(heading)) {
                let mut book = Self {
                    system,
                    rows,
                    column: 0,
                    needs_byte_order_mark: decoded.starts_with('\u{feff}')
                        || (decoded.as_bytes() != bytes && !text.is_ascii()),
                    has_crlf: text.contains("\r\n"),
                };
                book.check_rows()?;
                book.column = book.choose_column(column)?;
                return Ok(book);
            }
        }
        bail!(
            "its first line is not the heading of a Canvas, Moodle, Blackboard or Brightspace export"
        )
    }

    /// A row that has slipped would put a mark in another column.
    fn check_rows(&self) -> Result<()> {
        let width = self.rows[0].len();
        let has_slipped = |row: &Vec<String>| row.iter().skip(width).any(|cell| !cell.is_empty());
        match self.rows.iter().position(has_slipped) {
            Some(row) => bail!("row {} has more cells than the heading", row + 1),
            None => Ok(()),
        }
    }

    fn cell(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", |cell| cell.trim())
    }

    fn column_named(&self, name: &str) -> Option<usize> {
        columns::position(&self.rows[0], name)
    }

    /// In UTF-8 with commas, which all four systems take.
    pub(crate) fn filled(&self, results: &ClassResults) -> Result<Vec<u8>> {
        let mut rows = self.rows.clone();
        let mut set = |row: usize, column: usize, value: String| {
            let width = rows[row].len().max(column + 1);
            rows[row].resize(width, String::new());
            rows[row][column] = value;
        };
        for &(graded, row) in results.matching.iter().flat_map(|matching| &matching.pairs) {
            set(row, self.column, results.points(&results.rows[graded]).to_string());
            // Moodle passes over a mark that seems older than the one that it has.
            if let Some(column) = self.column_named("Last modified (grade)") {
                set(row, column, httpdate::fmt_http_date(SystemTime::now()));
            }
        }
        let start = if self.needs_byte_order_mark { "\u{feff}" } else { "" };
        let ending =
            if self.has_crlf { csv::Terminator::CRLF } else { csv::Terminator::Any(b'\n') };
        let mut csv = csv::WriterBuilder::new()
            .flexible(true)
            .terminator(ending)
            .from_writer(Vec::from(start));
        rows.iter().try_for_each(|row| csv.write_record(row))?;
        Ok(csv.into_inner()?)
    }
}
