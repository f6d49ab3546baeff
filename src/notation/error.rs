//! The reasons why a text, or one board in it, cannot be read.

use std::fmt;

use super::diagnostic::Diagnostic;
use super::remedy::Remedy;
use crate::rules::MAX_N;

/// The advice for a text in which no board was recognised.
pub(super) const HOW_TO_WRITE_A_BOARD: &str =
    "write a board as rows of . and Q, as a list of lists, or as positions such as [1, 3, 0, 2]";

/// What is wrong with a text, or with one board in it. `Display` words it for the command line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) struct ReadError {
    /// The line of the damage, counted from 1. An error about the whole text has none.
    pub line: Option<usize>,
    diagnostic: Diagnostic,
    /// Whether the message ends by saying how a board is written.
    explains_notation: bool,
    /// Whether the lines are more likely statistics than a damaged board.
    pub(super) is_low_confidence: bool,
}

impl ReadError {
    fn new(line: Option<usize>, cause: String) -> Self {
        Self { line, diagnostic: cause.into(), explains_notation: false, is_low_confidence: false }
    }

    pub(super) fn in_whole_text(cause: impl Into<String>) -> Self {
        Self::new(None, cause.into())
    }

    pub(super) fn at(line: usize, cause: impl Into<String>) -> Self {
        Self::new(Some(line), cause.into())
    }

    pub(super) fn too_large(line: usize) -> Self {
        Self::at(line, format!("this board is larger than the limit of {MAX_N} × {MAX_N}"))
    }

    pub(super) fn no_board() -> Self {
        Self::in_whole_text("no board found").with_notation_explained()
    }

    pub(super) fn with_low_confidence(self, is_low_confidence: bool) -> Self {
        Self { is_low_confidence, ..self }
    }

    pub(super) fn with_remedy(mut self, remedy: Remedy) -> Self {
        self.diagnostic.remedy = Some(remedy);
        self
    }

    pub(super) fn with_notation_explained(self) -> Self {
        Self { explains_notation: true, ..self }
    }

    /// Returns the message for the command line, without the line number.
    pub fn message(&self) -> String {
        let message = self.diagnostic.on_command_line();
        if self.explains_notation { format!("{message}; {HOW_TO_WRITE_A_BOARD}") } else { message }
    }

    /// Returns the line number and the message for the window, which names no flag.
    pub fn in_window(&self) -> String {
        let message = self.with_line_number(self.diagnostic.in_window());
        // Most of the window's remedies say how to write the board, and once is enough.
        if self.explains_notation && self.diagnostic.window_remedy().is_none() {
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
