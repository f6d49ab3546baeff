//! The reasons why a text, or one board in it, cannot be read.

use std::fmt;

use crate::rules::MAX_N;

/// The advice for a text in which no board was recognised.
pub(super) const HOW_TO_WRITE_A_BOARD: &str =
    "write a board as rows of . and Q, as a list of lists, or as positions such as [1, 3, 0, 2]";

/// What is wrong with a text, or with one board in it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) struct ReadError {
    /// The line of the damage, counted from 1. An error about the whole text has none.
    pub line: Option<usize>,
    pub message: String,
    /// Whether the lines are more likely statistics than a damaged board.
    pub(super) is_low_confidence: bool,
}

impl ReadError {
    pub(super) fn in_whole_text(message: impl Into<String>) -> Self {
        Self { line: None, message: message.into(), is_low_confidence: false }
    }

    pub(super) fn at(line: usize, message: impl Into<String>) -> Self {
        Self { line: Some(line), message: message.into(), is_low_confidence: false }
    }

    pub(super) fn too_large(line: usize) -> Self {
        Self::at(line, format!("this board is larger than the limit of {MAX_N} × {MAX_N}"))
    }

    pub(super) fn no_board() -> Self {
        Self::in_whole_text(format!("no board found; {HOW_TO_WRITE_A_BOARD}"))
    }

    pub(super) fn with_low_confidence(self, is_low_confidence: bool) -> Self {
        Self { is_low_confidence, ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.message)
    }
}
