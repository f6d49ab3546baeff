//! Gathers rows into runs, and has each run made into boards as soon as it ends.

use std::mem;

use super::reporter::Reporter;
use crate::notation::cell::{MAX_CELLS, TextCell};
use crate::notation::error::ReadError;
use crate::notation::group;
use crate::notation::interpret::fen;
use crate::notation::options::ReadOptions;
use crate::notation::row::{Confidence, RowStyle, TextRow};
use crate::notation::rows::{LineSink, ParsedLine};
use crate::rules::MAX_N;

/// A run with more rows than this is ended at the next gap, so that memory stays flat.
const LONG_RUN: usize = 4 * MAX_N;
/// A run with more rows than this is ended after a whole number of squares, even with no gap.
const VERY_LONG_RUN: usize = 8 * LONG_RUN;
/// The length of the longest row of a grid, which has a label at each end.
const MAX_GRID_WIDTH: usize = MAX_N + 2;

pub(super) struct RunCollector<'a> {
    /// The user's options, with what the text so far has added to them.
    pub options: ReadOptions,
    pub reporter: Reporter<'a>,
    /// Whether the nested lists that are being read are part of a sentence.
    pub is_in_sentence: bool,
    /// The rows since the last line of words, or since their confidence changed.
    run: Vec<TextRow>,
    /// The number of blank lines and ruled lines since the last row.
    pending_gap: usize,
    has_rows: bool,
    /// The text's only row so far, if it may be a caption. If no other follows, it is the board.
    fallback_row: Option<TextRow>,
}

impl<'a> RunCollector<'a> {
    pub fn new(options: ReadOptions, reporter: Reporter<'a>) -> Self {
        Self {
            options,
            reporter,
            is_in_sentence: false,
            run: Vec::new(),
            pending_gap: 0,
            has_rows: false,
            fallback_row: None,
        }
    }

    /// Adds rows to the run, with a gap above and below them.
    pub fn add_paragraph(&mut self, rows: Vec<TextRow>) {
        self.pending_gap += 1;
        for row in rows {
            self.add_row(row);
        }
        self.pending_gap += 1;
    }

    /// Makes boards of the rows so far, and begins a new run.
    pub fn end_run(&mut self) {
        let run = mem::take(&mut self.run);
        self.read_run(run);
    }

    /// Reads the text's only row as a board, if it was taken for a caption.
    pub fn read_fallback_row(&mut self) {
        let Some(mut row) = self.fallback_row.take() else { return };
        row.may_be_caption = false;
        self.read_run(vec![row]);
    }

    fn read_run(&mut self, run: Vec<TextRow>) {
        let Some(confidence) = run.iter().map(|row| row.confidence).max() else { return };
        let options = self.options;
        let mut submit = |candidate| self.reporter.submit(candidate, options, confidence);
        group::read_run(run, options, &mut submit);
    }

    fn add_row(&mut self, mut row: TextRow) {
        row.gap_above = mem::take(&mut self.pending_gap);
        if let Some(last) = self.run.last_mut()
            && continues_r_vector(last, &row)
        {
            match row.as_number {
                Some(number) => last.cells.push(TextCell::Number(number)),
                None => last.cells.extend(row.cells),
            }
            return;
        }
        let may_be_only_board =
            !self.has_rows && row.may_be_caption && row.style != RowStyle::Nested;
        self.fallback_row = may_be_only_board.then(|| row.clone());
        self.has_rows = true;
        if self.exceeds_limits(&row) {
            self.run.clear();
            self.reporter.report(Err(ReadError::too_large(row.line)));
            self.reporter.is_stopped = true;
            return;
        }
        if self.is_in_sentence {
            row.confidence = Confidence::InSentence;
        }
        // A sentence may begin or end a list of pairs, which must not lose a piece.
        let is_set_apart = self.run.last().is_some_and(|last| {
            last.confidence != row.confidence && !(last.is_pair() && row.is_pair())
        });
        if is_set_apart || is_wider_than_any_grid(&row) || self.should_cut_run_before(&row) {
            self.end_run();
        }
        self.run.push(row);
    }

    fn exceeds_limits(&self, row: &TextRow) -> bool {
        if row.len() > MAX_CELLS || self.run.len() >= MAX_CELLS {
            return true;
        }
        // Only a flat array may be wider than a grid. It is all numbers, and stands alone.
        let follows_wide_row = row.gap_above == 0
            && row.style != RowStyle::List
            && self.run.last().is_some_and(is_wider_than_any_grid);
        is_wider_than_any_grid(row) && (follows_wide_row || !row.is_numeric())
    }

    /// Returns whether the run is long, and a new board seems to begin with `row`.
    fn should_cut_run_before(&self, row: &TextRow) -> bool {
        let height = self.run.len();
        // One board may have as many pairs as squares.
        if height <= LONG_RUN || row.is_pair() {
            return false;
        }
        let follows_wider_gap = self.run.last().is_some_and(|last| row.gap_above > last.gap_above);
        let follows_whole_squares = height > VERY_LONG_RUN && height.is_multiple_of(row.len());
        follows_wider_gap || follows_whole_squares
    }
}

impl LineSink for RunCollector<'_> {
    fn add_line(&mut self, line: ParsedLine) {
        if self.reporter.is_stopped {
            return;
        }
        match line {
            ParsedLine::Gap => self.pending_gap += 1,
            ParsedLine::Words => self.end_run(),
            ParsedLine::Row(row) => self.add_row(row),
            ParsedLine::Board(rows) => {
                self.end_run();
                for row in rows {
                    self.add_row(row);
                }
                self.end_run();
            }
            ParsedLine::Fen { line, placement } => {
                self.end_run();
                let candidate = fen::read(placement, line);
                self.reporter.submit(candidate, self.options, Confidence::StandsAlone);
            }
        }
    }

    fn report_unclosed_list(&mut self, error: ReadError) {
        // Earlier lists of positions are boards of their own. Rows of squares belong to the damaged
        // board, and are dropped with it.
        self.run.retain(|row| row.style == RowStyle::List && !row.all(TextCell::has_meaning));
        self.end_run();
        self.reporter.report(Err(error));
    }
}

fn is_wider_than_any_grid(row: &TextRow) -> bool {
    row.len() > MAX_GRID_WIDTH
}

/// Returns whether `next` continues a vector that R has wrapped, as `[13] …` does after `[1] …`.
fn continues_r_vector(last: &TextRow, next: &TextRow) -> bool {
    let is_indexed = |row: &TextRow| row.label.is_some_and(|label| label.is_r_index);
    let first_index = |row: &TextRow| row.label_number().map(|index| index as usize);
    let expected_index = first_index(last).map(|index| index + last.len());
    is_indexed(last) && is_indexed(next) && last.len() > 1 && first_index(next) == expected_index
}
