//! Walks through the lines of a text, and chooses how each is read.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::collector::RunCollector;
use super::flat_lists::FlatLists;
use super::reporter::Reporter;
use crate::notation::cell::MAX_CELLS;
use crate::notation::error::ReadError;
use crate::notation::header;
use crate::notation::options::ReadOptions;
use crate::notation::reading::ReadResult;
use crate::notation::rows::{LineSink, ParsedLine, brackets, line, prose, remarks, spaced};
use crate::rules::MAX_N;

/// Calls `on_result` with each board of a normalized text in lower case, or with an error.
pub(crate) fn scan(
    text: &str,
    options: ReadOptions,
    on_result: &mut dyn FnMut(ReadResult) -> ControlFlow<()>,
) {
    let mut collector = RunCollector::new(options, Reporter::new(on_result));
    let result = Scanner::new(text, &mut collector).read_to_end();
    match result {
        Ok(()) => collector.end_run(),
        Err(error) => collector.reporter.report(Err(error)),
    }

    if collector.reporter.surest.is_none() {
        collector.read_fallback_row();
    }
    collector.reporter.report_held_back();
    if collector.reporter.surest.is_none() {
        collector.reporter.report(Err(no_board_error(text)));
    }
}

struct Scanner<'text, 'scan, 'caller> {
    /// The text that has not been read yet.
    rest: &'text str,
    /// The number of the line that `rest` begins in, counted from 1.
    line_number: usize,
    /// The first line that no search for a spaced grid has looked at. Searching only from there
    /// keeps the time linear.
    next_spaced_search: usize,
    /// The name of the first facts in the text, such as `queen` in `queen(1,2) queen(2,4)`.
    first_fact_name: Option<&'text str>,
    /// The options as the user gave them, before any header line added to them.
    user_options: ReadOptions,
    collector: &'scan mut RunCollector<'caller>,
}

impl<'text, 'scan, 'caller> Scanner<'text, 'scan, 'caller> {
    fn new(text: &'text str, collector: &'scan mut RunCollector<'caller>) -> Self {
        Self {
            rest: text,
            line_number: 1,
            next_spaced_search: 1,
            first_fact_name: None,
            user_options: collector.options,
            collector,
        }
    }

    /// Reads every line. An error means that a limit was passed, and that reading cannot go on.
    fn read_to_end(&mut self) -> Result<(), ReadError> {
        while !self.rest.is_empty() && !self.collector.reporter.is_stopped {
            if self.line_number >= self.next_spaced_search {
                self.try_spaced_grid();
            } else {
                self.read_line()?;
                self.go_to_next_line();
            }
        }
        Ok(())
    }

    fn go_to_next_line(&mut self) {
        self.rest = split_line(self.rest).1;
        self.line_number += 1;
    }

    /// Reads a grid with spaces for empty squares, if one begins on the current line.
    fn try_spaced_grid(&mut self) {
        let search = spaced::search(self.rest, self.line_number);
        self.next_spaced_search = self.line_number + search.line_count;
        if let Some(rows) = search.rows {
            self.collector.add_paragraph(rows);
            for _ in 0..search.line_count {
                self.go_to_next_line();
            }
        }
    }

    /// Reads the current line, and any further lines over which its lists extend.
    fn read_line(&mut self) -> Result<(), ReadError> {
        let (line, following) = split_line(self.rest);
        if let Some(options) = header::read(line, self.user_options) {
            self.collector.end_run();
            self.collector.options = options;
        } else if let Some(row) = line::parse_boxed_row(line, self.line_number) {
            self.collector.add_line(ParsedLine::Row(row));
        } else if prose::is_caption_with_brackets(line, following) {
            self.collector.end_run();
        } else if brackets::find_list(self.rest, line.len(), self.line_number)?.is_none() {
            self.read_plain_line(line);
        } else if let Some(plain_line) = remarks::rewrite_bracketed_remarks(line) {
            self.read_plain_line(&plain_line);
        } else {
            self.read_lists()?;
        }
        Ok(())
    }

    fn read_plain_line(&mut self, text: &str) {
        let parsed = line::parse(text, self.line_number);
        let is_words = matches!(parsed, ParsedLine::Words);
        // Words end the run above them first, so that a size in them holds only for what follows.
        self.collector.add_line(parsed);
        if is_words && let Some(n) = prose::stated_size(text) {
            self.collector.options.stated_n = (1..=MAX_N).contains(&n).then_some(n);
        }
    }

    fn read_lists(&mut self) -> Result<(), ReadError> {
        let (line, _) = split_line(self.rest);
        let is_one_token = !line.trim_matches([' ', '[', ']', '(', ')']).contains(' ');
        let before = line.split(['[', '(', '{']).next().unwrap_or(line);
        let after = line.rsplit([']', ')', '}']).next().unwrap_or(line);
        self.collector.is_in_sentence = prose::is_sentence(before, after);
        let mut lists = self.collect_flat_lists()?;
        self.collector.is_in_sentence = false;
        lists.drop_short_lists(is_one_token || self.collector.options.n.is_some());

        if let Some(name) = lists.fact_name() {
            self.first_fact_name.get_or_insert(name);
        }
        if lists.are_mixed_facts(self.first_fact_name) {
            self.collector.end_run();
            self.collector.reporter.report(Err(ReadError::no_board(Some(self.line_number))));
        } else {
            self.collector.add_line(lists.into_line());
        }
        Ok(())
    }

    /// Parses every list that starts on the current line, or on the line where another one ends.
    /// The rows of nested lists go straight to the collector, and the other lists are returned.
    fn collect_flat_lists(&mut self) -> Result<FlatLists<'text>, ReadError> {
        let mut lists = FlatLists::default();
        // The end of the line is kept up to date, since finding it anew for each of a million pairs
        // would take quadratic time.
        let mut left_on_line = split_line(self.rest).0.len();
        while !self.collector.reporter.is_stopped
            && let Some(start) = brackets::find_list(self.rest, left_on_line, self.line_number)?
        {
            let (before, list_text) = self.rest.split_at(start);
            let parsed = brackets::parse_list(list_text, self.line_number, self.collector)?;
            let bytes_read = self.rest.len() - parsed.rest.len();
            left_on_line = match left_on_line.checked_sub(bytes_read) {
                Some(left) => left,
                None => split_line(parsed.rest).0.len(),
            };
            self.rest = parsed.rest;
            self.line_number = parsed.last_line;
            if let Some(list) = parsed.flat_list {
                lists.add(before, list, &parsed.rest[..left_on_line]);
            }
            if lists.len() > MAX_CELLS {
                return Err(ReadError::too_large(self.line_number));
            }
        }
        Ok(lists)
    }
}

/// Returns the first line of a text, and the text after that line's end.
fn split_line(text: &str) -> (&str, &str) {
    text.split_once('\n').unwrap_or((text, ""))
}

/// Makes the error for a text without a board. It points to the line that looks most like one.
fn no_board_error(text: &str) -> ReadError {
    const LINES_SEARCHED: usize = 1000;
    let likeness =
        |line: &str| line.matches(|c: char| c.is_numeric() || "|/\\".contains(c)).count();
    let lines = text.lines().zip(1..=LINES_SEARCHED);
    // Unlike `max_by_key`, this gives the first of several equally good lines.
    let closest = lines.min_by_key(|(line, _)| Reverse(likeness(line)));
    let close_enough = closest.filter(|(line, _)| likeness(line) > 1);
    ReadError::no_board(close_enough.map(|(_, number)| number))
}
