//! Goes through a text once, collecting runs of rows and passing on the boards that they make.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::cell::{MAX_CELLS, RowStyle, TextCell, TextRow};
use super::rows::brackets::{self, Sink};
use super::rows::line::{self, ParsedLine};
use super::rows::{prose, spaced};
use super::{Candidate, Hints, ReadError, ReadResult, fen, group, write};
use crate::rules::MAX_N;
use crate::text::printable;

/// A run longer than this is ended at the next board's edge, to keep memory flat.
const LONG_RUN: usize = 4 * MAX_N;
/// A row with labels at both ends.
const MAX_WIDTH: usize = MAX_N + 2;

/// So many faint boards are what the text is about.
const MAX_FAINT: usize = 10_000;
const ADVICE: &str =
    "write a board as rows of . and Q, as a list of lists, or as positions such as [1, 3, 0, 2]";

/// `seen` is the line that came closest, with its number.
pub(super) fn no_board(seen: Option<(usize, &str)>) -> ReadError {
    let seen = seen.map(|(number, line)| {
        format!(
            ": line {number} has “{}”, which is not a form that is read",
            printable(line.trim(), 40)
        )
    });
    ReadError::new(None, format!("no board found{}; {ADVICE}", seen.unwrap_or_default()))
}

pub(super) fn scan(text: &str, hints: Hints, found: &mut dyn FnMut(ReadResult) -> ControlFlow<()>) {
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
        faint: Vec::new(),
        first_fact: None,
    };
    match scanner.read_lines(text) {
        Ok(()) => scanner.end_run(),
        Err(refusal) => scanner.report(Err(refusal)),
    }
    if !scanner.has_reported && scanner.rows_seen == 1 {
        let row = scanner.last_resort.take();
        row.into_iter()
            .for_each(|row| scanner.read_run(vec![TextRow { is_doubtful: false, ..row }]));
    }
    if !scanner.has_reported {
        scanner.report_faint();
    }
    if !scanner.has_reported {
        let weight = |(_, line): &(usize, &str)| {
            line.matches(|c: char| c.is_numeric() || "|/\\".contains(c)).count()
        };
        let closest =
            (1..).zip(text.lines()).take(1000).min_by_key(|line| std::cmp::Reverse(weight(line)));
        scanner.report(Err(no_board(closest.filter(|line| weight(line) > 1))));
    }
}

struct Scanner<'a> {
    given: Hints,
    /// The hints given, filled in by the latest header line.
    hints: Hints,
    found: &'a mut dyn FnMut(ReadResult) -> ControlFlow<()>,
    flow: ControlFlow<()>,
    has_reported: bool,
    /// The rows since the last line of text.
    run: Vec<TextRow>,
    gap: usize,
    /// A row taken for a caption. In a text with no other row, it is the board.
    last_resort: Option<TextRow>,
    rows_seen: usize,
    faint: Vec<ReadResult>,
    /// The name before the first of several pairs, as in `queen(1,2) queen(2,4)`.
    first_fact: Option<&'a str>,
}

impl<'a> Scanner<'a> {
    fn read_lines(&mut self, mut text: &'a str) -> Result<(), ReadError> {
        let (mut number, mut next_look) = (0, 0);
        while !text.is_empty() && self.flow.is_continue() {
            number += 1;
            let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
            if number >= next_look {
                let (rows, lines) = spaced::read(text, number);
                next_look = number + lines;
                if let Some(rows) = rows {
                    self.gap += 1;
                    rows.into_iter().for_each(|row| self.push(row));
                    self.gap += 1;
                    (text, number) =
                        (text.splitn(lines + 1, '\n').nth(lines).unwrap_or(""), next_look - 1);
                    continue;
                }
            }
            // R heads each element of a list with `[[1]]`.
            let is_heading = line.starts_with("[[")
                && line.trim_matches(['[', ']', ' ']).parse::<u32>().is_ok()
                && ["[1]", "[,1]"].iter().any(|start| rest.trim_start().starts_with(start));
            if let Some(hints) = write::read_header(line, self.given) {
                self.end_run();
                self.hints = hints;
            } else if let Some(cells) = boxed_cells(line) {
                self.line(ParsedLine::Row(TextRow::new(number, cells, RowStyle::Plain)), number);
            } else if is_heading
                || (line.trim_end().ends_with([']', ')']) && prose::is_caption(line.trim()))
            {
                self.end_run();
            } else if brackets::find_list(text, line.len(), number)?.is_none() {
                self.plain_line(line, number);
            } else if let Some(outside) = prose::outside_brackets(line) {
                self.plain_line(&outside, number);
            } else {
                text = self.read_lists(text, &mut number)?;
                continue;
            }
            text = rest;
        }
        Ok(())
    }

    fn plain_line(&mut self, text: &str, number: usize) {
        let line = line::classify(text, number);
        let is_text = matches!(line, ParsedLine::Text);
        self.line(line, number);
        if let Some(n) = is_text.then(|| prose::stated_size(text)).flatten() {
            self.hints.stated_n = Some(n).filter(|n| (1..=MAX_N).contains(n));
        }
    }

    /// Reads every list that starts on this line or on the line where one ends.
    fn read_lists(&mut self, mut text: &'a str, number: &mut usize) -> Result<&'a str, ReadError> {
        let line_len = |text: &str| text.find('\n').unwrap_or(text.len());
        let mut after_line = text.len() - line_len(text);
        let (mut flat, mut names) = (Vec::new(), BTreeSet::new());
        let is_alone =
            !text[..line_len(text)].trim_matches([' ', '[', ']', '(', ')']).contains(' ');
        while self.flow.is_continue()
            && let Some(at) = brackets::find_list(text, text.len() - after_line, *number)?
        {
            let name = text[..at]
                .rsplit(|c: char| !c.is_alphabetic())
                .next()
                .filter(|name| !name.is_empty());
            let (rest, row) = brackets::read_list(&text[at..], number, self)?;
            names.extend(name.zip(row.as_ref().map(TextRow::len).filter(|&len| len > 1)));
            text = rest;
            if text.len() < after_line {
                after_line = text.len() - line_len(text);
            }
            flat.extend(row.filter(|row| !prose::is_prose(&row.cells) && row.len() > 0));
            if flat.len() > MAX_CELLS {
                return Err(ReadError::too_large(*number));
            }
        }
        // Short lists are the sizes in `int board[4][4]`, or figures, unless there is nothing longer.
        let longest = flat.iter().map(TextRow::len).max().unwrap_or(0);
        let shortest = if longest > 3 {
            3
        } else if is_alone && flat.len() == 1 || self.hints.n.is_some() && flat.len() == 1 {
            1
        } else {
            2
        };
        flat.retain(|row| row.len() >= shortest);
        if flat.len() > 1
            && let Some(&(name, len)) = names.first()
        {
            // The facts of each name may have a line to themselves.
            names.insert((self.first_fact.get_or_insert(name), len));
        }
        if flat.len() > 1 && (names.len() > 1 || names.iter().any(|&(_, len)| len == 3)) {
            let names = Vec::from_iter(names.iter().take(4).map(|(name, _)| *name)).join(", ");
            let message = format!(
                "these are facts of a logic program ({names}); keep only the pieces, as (row, column) pairs"
            );
            self.end_run();
            self.report(Err(ReadError::at(*number, message)));
            flat.clear();
        }
        let line = match <[TextRow; 1]>::try_from(flat) {
            Ok([row]) => ParsedLine::Row(TextRow {
                is_doubtful: row.len() < 3 && !row.cells[0].is_place(),
                ..row
            }),
            Err(rows) => abreast(&rows).map_or(ParsedLine::Board(rows), ParsedLine::Row),
        };
        self.line(line, *number);
        Ok(text[text.len() - after_line..].strip_prefix('\n').unwrap_or(""))
    }

    fn push(&mut self, mut row: TextRow) {
        row.gap = std::mem::take(&mut self.gap);
        if let Some(last) =
            self.run.last_mut().filter(|last| last.is_indexed && row.is_indexed && last.len() > 1)
            && last.label.map(|first| first as usize + last.len())
                == row.label.map(|next| next as usize)
        {
            return last
                .cells
                .extend(row.as_number.map_or(row.cells, |number| vec![TextCell::Number(number)]));
        }
        self.rows_seen += 1;
        let is_too_wide = |row: &TextRow| row.len() > MAX_WIDTH;
        // Only a flat array is wider, and that stands alone.
        let follows_wide_row =
            row.gap == 0 && row.form != RowStyle::List && self.run.last().is_some_and(is_too_wide);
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
            self.last_resort =
                run.iter().find(|row| row.is_doubtful && row.form != RowStyle::Nested).cloned();
        }
        self.read_run(run);
    }

    fn read_run(&mut self, run: Vec<TextRow>) {
        if !run.is_empty() {
            group::read_run(run, self.hints, &mut |draft| self.finish(draft));
        }
    }

    fn finish(&mut self, draft: Result<Candidate, ReadError>) {
        let is_low_confidence = draft
            .as_ref()
            .map_or_else(|error| error.is_low_confidence, |draft| draft.is_low_confidence);
        let outcome = draft.and_then(|draft| draft.finish(self.hints));
        if !is_low_confidence {
            return self.report(outcome);
        }
        self.faint.push(outcome);
        if self.faint.len() == MAX_FAINT {
            self.report_faint();
        }
    }

    fn report_faint(&mut self) {
        for mut outcome in std::mem::take(&mut self.faint) {
            if let Err(ReadError { message, .. }) = &mut outcome {
                *message += &format!("; {ADVICE}");
            }
            self.report(outcome);
        }
    }

    fn report(&mut self, outcome: ReadResult) {
        self.has_reported = true;
        if self.flow.is_continue() {
            self.flow = (self.found)(outcome);
        }
    }
}

impl Sink for Scanner<'_> {
    fn line(&mut self, line: ParsedLine, number: usize) {
        match line {
            _ if self.flow.is_break() => {}
            ParsedLine::Gap => self.gap += 1,
            ParsedLine::Row(row) => self.push(row),
            ParsedLine::Text => self.end_run(),
            ParsedLine::Board(rows) => {
                self.end_run();
                rows.into_iter().for_each(|row| self.push(row));
                self.end_run();
            }
            ParsedLine::Fen(placement) => {
                self.end_run();
                self.finish(fen::read(placement, number));
            }
        }
    }

    fn damaged(&mut self, error: ReadError) {
        // The rows of the unclosed list belong to the damaged board; earlier ones do not.
        self.run.retain(|row| {
            row.form == RowStyle::List && row.cells.iter().any(|cell| cell.meaning().is_none())
        });
        self.end_run();
        self.report(Err(error));
    }
}

/// Lists of squares on one line that make no board there are a row of each of several boards.
fn abreast(lists: &[TextRow]) -> Option<TextRow> {
    let width = lists.first()?.len();
    let is_row = |list: &TextRow| {
        list.len() == width && list.cells.iter().all(|cell| cell.meaning().is_some())
    };
    let is_flat_board = width > 4 && width.isqrt().pow(2) == width;
    (width > 2 && lists.len() != width && !is_flat_board && lists.iter().all(is_row)).then(|| {
        TextRow {
            breaks: (1..lists.len()).map(|list| list * width).collect(),
            ..TextRow::new(
                lists[0].line,
                lists.iter().flat_map(|list| list.cells.clone()).collect(),
                RowStyle::List,
            )
        }
    })
}

/// A row drawn as `[Q][ ][ ][ ]`.
fn boxed_cells(line: &str) -> Option<Vec<TextCell>> {
    let boxes = line.trim().strip_suffix(']')?.split(']').take(MAX_CELLS + 1);
    let cell = |inside: &str| {
        let inside = inside.trim_start().strip_prefix('[')?;
        (inside.trim().chars().count() <= 1).then(|| TextCell::parse(inside))
    };
    boxes.map(cell).collect::<Option<Vec<_>>>().filter(|cells| cells.len() > 1)
}
