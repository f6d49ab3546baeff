//! A table of text, read from CSV in any of the ways that Excel saves it.

use anyhow::{Result, bail, ensure};

use crate::text::{decode, printable};

/// Excel separates cells by commas, semicolons or tabs.
pub(super) const SEPARATORS: [u8; 3] = *b",;\t";

const BYTE_ORDER_MARK: &str = "\u{feff}";
/// The first bytes of an .xlsx file, and of an .xls file.
const WORKBOOK_STARTS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

const MAX_CELL_LENGTH: usize = 1000;

#[derive(Clone, Copy)]
pub(super) enum Quoting {
    IfNeeded,
    Always,
}

#[derive(Clone)]
pub(super) struct Sheet {
    /// The first row is the heading.
    rows: Vec<Vec<String>>,
    /// The line of the file on which each row began, counted from 1.
    lines: Vec<usize>,
    /// Whether Excel needs a byte order mark to read a copy in UTF-8 as it read the original.
    needs_byte_order_mark: bool,
    has_crlf: bool,
}

impl Sheet {
    /// Reads CSV in UTF-8, UTF-16 or Windows-1252.
    pub fn parse(bytes: &[u8], separator: u8) -> Result<Self> {
        let is_workbook = WORKBOOK_STARTS.iter().any(|start| bytes.starts_with(start));
        ensure!(!is_workbook, "it is an Excel workbook; save it as CSV");

        let decoded = decode(bytes);
        let text = without_separator_hint(decoded.trim_start_matches(BYTE_ORDER_MARK));
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let mut rows = Vec::new();
        let mut lines = Vec::new();
        let mut counter = LineCounter { text: &decoded, counted_to: 0, line: 1 };
        for record in reader.records() {
            let record = record?;
            let offset = record.position().map_or(0, |position| position.byte() as usize);
            lines.push(counter.line_of_row_at(decoded.len() - text.len() + offset));
            rows.push(record.iter().map(String::from).collect());
        }

        // A quotation mark that is never closed would hide every row after it in one cell.
        let spans_lines =
            |row: &Vec<String>| row.iter().any(|cell| cell.trim().contains(['\r', '\n']));
        let has_open_quote = text.matches('"').count() % 2 == 1;
        if has_open_quote && let Some(row) = rows.iter().rposition(spans_lines) {
            bail!("line {} has a quotation mark that is never closed", lines[row]);
        }

        let had_mark = decoded.starts_with(BYTE_ORDER_MARK);
        let changes_encoding = decoded.as_bytes() != bytes && !text.is_ascii();
        Ok(Self {
            rows,
            lines,
            needs_byte_order_mark: had_mark || changes_encoding,
            has_crlf: text.contains("\r\n"),
        })
    }

    /// Refuses a row whose cells have slipped to the right, as its mark would go in another column.
    pub fn check_row_widths(&self) -> Result<()> {
        for (index, row) in self.rows.iter().enumerate() {
            if row.iter().skip(self.width()).any(|cell| !cell.is_empty()) {
                bail!("line {} has more cells than the heading", self.line(index));
            }
        }
        Ok(())
    }

    /// Returns the line of the file on which a row began.
    pub fn line(&self, row: usize) -> usize {
        self.lines[row]
    }

    /// Returns the number of columns that have a heading.
    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }

    /// Returns the number of rows, with the heading.
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// Returns a cell without the spaces around it. A cell that is not there is empty.
    pub fn cell(&self, row: usize, column: usize) -> &str {
        let cell = self.rows.get(row).and_then(|cells| cells.get(column));
        cell.map_or("", |cell| cell.trim())
    }

    pub fn heading(&self, column: usize) -> &str {
        self.cell(0, column)
    }

    pub fn column_named(&self, name: &str) -> Option<usize> {
        (0..self.width()).find(|&column| self.heading(column).eq_ignore_ascii_case(name))
    }

    /// Returns a row's cell in the column of this name, unless it is empty or there is none.
    pub fn value(&self, row: usize, column_name: &str) -> Option<&str> {
        let cell = self.cell(row, self.column_named(column_name)?);
        if cell.is_empty() { None } else { Some(cell) }
    }

    pub fn set_cell(&mut self, row: usize, column: usize, value: String) {
        let cells = &mut self.rows[row];
        if cells.len() <= column {
            cells.resize(column + 1, String::new());
        }
        cells[column] = value;
    }

    /// Adds an empty row, and returns its index.
    pub fn add_row(&mut self) -> usize {
        self.rows.push(vec![String::new(); self.width()]);
        self.lines.push(self.lines.last().map_or(1, |line| line + 1));
        self.rows.len() - 1
    }

    pub fn remove_row(&mut self, row: usize) {
        self.rows.remove(row);
        self.lines.remove(row);
    }

    /// Makes Excel read the copy as UTF-8, whatever names are added to it.
    pub fn use_byte_order_mark(&mut self) {
        self.needs_byte_order_mark = true;
    }

    /// Writes the sheet in UTF-8.
    pub fn to_csv(&self, separator: u8, quoting: Quoting) -> Result<Vec<u8>> {
        let start = if self.needs_byte_order_mark { BYTE_ORDER_MARK } else { "" };
        let line_ending =
            if self.has_crlf { csv::Terminator::CRLF } else { csv::Terminator::Any(b'\n') };
        let mut csv = csv::WriterBuilder::new()
            .flexible(true)
            .terminator(line_ending)
            .delimiter(separator)
            .quote_style(match quoting {
                Quoting::IfNeeded => csv::QuoteStyle::Necessary,
                Quoting::Always => csv::QuoteStyle::Always,
            })
            .from_writer(Vec::from(start));
        for row in &self.rows {
            csv.write_record(row)?;
        }
        Ok(csv.into_inner()?)
    }
}

/// Counts lines as an editor does. The CSV reader's own count leaves out blank ones.
struct LineCounter<'a> {
    text: &'a str,
    counted_to: usize,
    line: usize,
}

impl LineCounter<'_> {
    /// The reader places a row at the end of the one before, so line breaks may still follow.
    fn line_of_row_at(&mut self, offset: usize) -> usize {
        let start = self.text.len() - self.text[offset..].trim_start_matches(['\r', '\n']).len();
        let passed = self.text[self.counted_to..start].replace("\r\n", "\n");
        self.line += passed.matches(['\r', '\n']).count();
        self.counted_to = start;
        self.line
    }
}

/// Drops a first line such as `sep=;`, which tells Excel the separator.
fn without_separator_hint(text: &str) -> &str {
    match text.split_once('\n') {
        Some((first_line, rest)) if first_line.trim_start_matches('"').starts_with("sep=") => rest,
        _ => text,
    }
}

/// Reads a number whose decimal sign is a point or a comma.
pub(super) fn parse_number(cell: &str) -> Option<f64> {
    cell.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// Makes a student's text safe as a cell.
///
/// A spreadsheet runs a cell that begins like a formula, and some begin a new cell after a `;`.
pub(crate) fn csv_cell(text: &str) -> String {
    let parts: Vec<String> =
        printable(text, MAX_CELL_LENGTH).split(';').map(escape_formula).collect();
    parts.join(";")
}

fn escape_formula(text: &str) -> String {
    let is_formula = text.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{text}") } else { text.into() }
}
