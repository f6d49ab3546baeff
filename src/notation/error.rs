//! The reasons why a text, or one board in it, cannot be read.

use std::fmt;

use super::diagnostic::Diagnostic;
use super::remedy::Remedy;
use crate::rules::MAX_N;
use crate::text::printable;

const HOW_TO_WRITE_A_BOARD: &str =
    "write a board as rows of . and Q, as a list of lists, or as positions such as [1, 3, 0, 2]";
const MAX_QUOTED_CHARS: usize = 40;

/// What is wrong with a text, or with one board in it. `Display` words it for the command line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) struct ReadError {
    /// The line of the damage, counted from 1. An error about the whole text has none.
    pub line: Option<usize>,
    diagnostic: Diagnostic,
    /// Whether no cause is known, so that the message quotes the line.
    is_unknown_form: bool,
    /// Whether the lines are more likely statistics than a damaged board.
    pub(super) is_low_confidence: bool,
}

impl ReadError {
    pub(super) fn at(line: usize, cause: impl Into<String>) -> Self {
        let diagnostic = Diagnostic::from(cause);
        Self { line: Some(line), diagnostic, is_unknown_form: false, is_low_confidence: false }
    }

    pub(super) fn in_whole_text(cause: impl Into<String>) -> Self {
        Self { line: None, ..Self::at(0, cause) }
    }

    pub(super) fn too_large(line: usize) -> Self {
        Self::at(line, format!("this board is larger than the limit of {MAX_N} × {MAX_N}"))
    }

    /// `line` is the one to quote, if any looks at all like a board.
    pub(super) fn no_board(line: Option<usize>) -> Self {
        Self { line, is_unknown_form: true, ..Self::at(0, "no board found") }
    }

    /// Adds the line as it is written, if the error can name no cause.
    pub(super) fn with_quotation<'a>(mut self, text_of_line: impl Fn(usize) -> &'a str) -> Self {
        if let Some(line) = self.line
            && self.is_unknown_form
        {
            let text = printable(text_of_line(line).replace('\t', " ").trim(), MAX_QUOTED_CHARS);
            self.diagnostic.cause += &format!(" in “{text}”, which is not a form that is read");
        }
        self
    }

    pub(super) fn with_low_confidence(self, is_low_confidence: bool) -> Self {
        Self { is_low_confidence, ..self }
    }

    pub(super) fn with_remedy(mut self, remedy: Remedy) -> Self {
        self.diagnostic.remedy = Some(remedy);
        self
    }

    /// Returns the message for the command line, without the line number.
    pub fn message(&self) -> String {
        let is_remedy_enough = self.diagnostic.remedy.is_some() && !self.is_low_confidence;
        self.with_advice(self.diagnostic.on_command_line(), is_remedy_enough)
    }

    /// Returns the line number and the message for the window, which names no flag.
    pub fn in_window(&self) -> String {
        let message = self.with_line_number(self.diagnostic.in_window());
        self.with_advice(message, self.diagnostic.window_remedy().is_some())
    }

    fn with_advice(&self, message: String, has_remedy: bool) -> String {
        let is_about_a_board = self.line.is_some() || self.is_unknown_form;
        if is_about_a_board && !has_remedy {
            format!("{message}; {HOW_TO_WRITE_A_BOARD}")
        } else {
            message
        }
    }

    fn with_line_number(&self, message: String) -> String {
        match self.line {
            Some(line) => format!("line {line}: {message}"),
            None => message,
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.with_line_number(self.message()))
    }
}
