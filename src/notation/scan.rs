//! Goes through a text once, collecting runs of rows and passing on the boards that they make.

use std::ops::ControlFlow;

use super::brackets::{self, Sink};
use super::cell::{Cell, Form, MAX_CELLS, Row};
use super::line::{self, Line};
use super::{Draft, Hints, Outcome, ReadError, fen, group, write};
use crate::rules::MAX_N;

/// A run longer than this is ended at the next board's edge, to keep memory flat.
const LONG_RUN: usize = 4 * MAX_N;
/// A row with labels at both ends.
const MAX_WIDTH: usize = MAX_N + 2;

pub(super) fn no_board() -> ReadError {
    let message =
        "no board found; write one as rows of . and Q, as a list of lists, or as positions";
    ReadError { line: None, message: message.into() }
}

pub(super) fn scan(text: &str, hints: Hints, found: &mut dyn FnMut(Outcome) -> ControlFlow<()>) {
    let mut scanner = Scanner {
        given: hints,
        hints,
        found,
        flow: ControlFlow::Continue(()),
        has_reported: false,
        run: Vec::new(),
        gap: 0,
        last_resort: None,
        rows_seen: 0,
    };
    match scanner.read_lines(text) {
        Ok(()) => scanner.end_run(),
        Err(refusal) => scanner.report(Err(refusal)),
    }
    if !scanner.has_reported && scanner.rows_seen == 1 {
        let row = scanner.last_resort.take();
        row.into_iter().for_each(|row| scanner.read_run(vec![Row { is_doubtful: false, ..row }]));
    }
    if !scanner.has_reported {
        scanner.report(Err(no_board()));
    }
}

struct Scanner<'a> {
    given: Hints,
    /// The hints given, filled in by the latest header line.
    hints: Hints,
    found: &'a mut dyn FnMut(Outcome) -> ControlFlow<()>,
    flow: ControlFlow<()>,
    has_reported: bool,
    /// The rows since the last line of text.
    run: Vec<Row>,
    gap: usize,
    /// A row taken for a caption. In a text with no other row, it is the board.
    last_resort: Option<Row>,
    rows_seen: usize,
}

impl Scanner<'_> {
    fn read_lines(&mut self, mut text: &str) -> Result<(), ReadError> {
        let mut number = 0;
        while !text.is_empty() && self.flow.is_continue() {
            number += 1;
            let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
            if let Some(hints) = write::read_header(line, self.given) {
                self.end_run();
                self.hints = hints;
            } else if let Some(cells) = boxed_cells(line) {
                self.line(Line::Row(Row::new(number, cells, Form::Plain)), number);
            } else if brackets::find_list(text, line.len(), number)?.is_some() {
                text = self.read_lists(text, &mut number)?;
                continue;
            } else {
                self.line(line::classify(line, number), number);
            }
            text = rest;
        }
        Ok(())
    }

    /// Reads every list that starts on this line or on the line where one ends.
    fn read_lists<'t>(
        &mut self,
        mut text: &'t str,
        number: &mut usize,
    ) -> Result<&'t str, ReadError> {
        let line_len = |text: &str| text.find('\n').unwrap_or(text.len());
        let mut after_line = text.len() - line_len(text);
        let mut flat = Vec::new();
        while self.flow.is_continue()
            && let Some(at) = brackets::find_list(text, text.len() - after_line, *number)?
        {
            let (rest, row) = brackets::read_list(&text[at..], number, self)?;
            text = rest;
            if text.len() < after_line {
                after_line = text.len() - line_len(text);
            }
            flat.extend(row.filter(|row| !line::is_prose(&row.cells) && row.len() > 0));
            if flat.len() > MAX_CELLS {
                return Err(ReadError::too_large(*number));
            }
        }
        // One-cell lists beside others are the sizes in `int board[4][4]`, or a list's numbering.
        if flat.len() > 1 {
            flat.retain(|row| row.len() > 1);
        }
        let line = match <[Row; 1]>::try_from(flat) {
            Ok([row]) => {
                Line::Row(Row { is_doubtful: row.len() < 3 && !row.cells[0].is_place(), ..row })
            }
            Err(rows) => Line::Board(rows),
        };
        self.line(line, *number);
        Ok(text[text.len() - after_line..].strip_prefix('\n').unwrap_or(""))
    }

    fn push(&mut self, mut row: Row) {
        row.gap = std::mem::take(&mut self.gap);
        self.rows_seen += 1;
        let is_too_wide = |row: &Row| row.len() > MAX_WIDTH;
        // Only a flat array is wider, and that stands alone.
        let follows_wide_row =
            row.gap == 0 && row.form != Form::List && self.run.last().is_some_and(is_too_wide);
        if row.len() > MAX_CELLS
            || self.run.len() >= MAX_CELLS
            || (is_too_wide(&row) && (follows_wide_row || !row.is_numeric()))
        {
            self.run.clear();
            self.report(Err(ReadError::too_large(row.line)));
            self.flow = ControlFlow::Break(());
            return;
        }
        let is_at_edge = self.run.last().is_some_and(|last| row.gap > last.gap)
            || (self.run.len() > 8 * LONG_RUN && self.run.len().is_multiple_of(row.len()));
        if is_too_wide(&row) || (self.run.len() > LONG_RUN && is_at_edge && !row.is_pair()) {
            self.end_run();
        }
        self.run.push(row);
    }

    fn end_run(&mut self) {
        let run = std::mem::take(&mut self.run);
        if self.last_resort.is_none() {
            self.last_resort = run.iter().find(|row| row.is_doubtful).cloned();
        }
        self.read_run(run);
    }

    fn read_run(&mut self, run: Vec<Row>) {
        if !run.is_empty() {
            group::read_run(run, self.hints, &mut |draft| self.finish(draft));
        }
    }

    fn finish(&mut self, draft: Result<Draft, ReadError>) {
        self.report(draft.and_then(|draft| draft.finish(self.hints)));
    }

    fn report(&mut self, outcome: Outcome) {
        self.has_reported = true;
        if self.flow.is_continue() {
            self.flow = (self.found)(outcome);
        }
    }
}

impl Sink for Scanner<'_> {
    fn line(&mut self, line: Line, number: usize) {
        match line {
            _ if self.flow.is_break() => {}
            Line::Gap => self.gap += 1,
            Line::Row(row) => self.push(row),
            Line::Text => self.end_run(),
            Line::Board(rows) => {
                self.end_run();
                rows.into_iter().for_each(|row| self.push(row));
                self.end_run();
            }
            Line::Fen(placement) => {
                self.end_run();
                self.finish(fen::read(placement, number));
            }
        }
    }

    fn damaged(&mut self, error: ReadError) {
        // The rows of the unclosed list belong to the damaged board; earlier ones do not.
        self.run.retain(|row| {
            row.form == Form::List && row.cells.iter().any(|cell| cell.meaning().is_none())
        });
        self.end_run();
        self.report(Err(error));
    }
}

/// A row drawn as `[Q][ ][ ][ ]`.
fn boxed_cells(line: &str) -> Option<Vec<Cell>> {
    let boxes = line.trim().strip_suffix(']')?.split(']').take(MAX_CELLS + 1);
    let cell = |inside: &str| {
        let inside = inside.trim_start().strip_prefix('[')?;
        (inside.trim().chars().count() <= 1).then(|| Cell::parse(inside))
    };
    boxes.map(cell).collect::<Option<Vec<_>>>().filter(|cells| cells.len() > 1)
}
