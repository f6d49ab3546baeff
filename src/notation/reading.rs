//! The result of reading one board.

use super::error::ReadError;
use crate::rules::{Board, Mark, Problem, Square};

/// One board of a text, or what is wrong with it.
pub(crate) type ReadResult = Result<Reading, ReadError>;

/// One board, and how it was read.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    /// The line on which the board begins, counted from 1.
    pub line: usize,
    pub problem: Problem,
    pub(super) n: usize,
    /// The pieces are kept as a list, because a text as short as `a1000` has a million squares.
    pub(super) pieces: Vec<(Square, Mark)>,
    /// The number that the text gives to the first row and column.
    pub base: usize,
    /// The notation that was recognised, as words that can follow "Read as".
    pub read_as: String,
    /// The guesses that were made, each with the flag that settles it.
    pub notes: Vec<String>,
}

impl Reading {
    /// Says how the text was read, with its notes, in whole sentences.
    pub fn account(&self) -> String {
        let notes: String = self.notes.iter().map(|note| format!(" Note: {note}.")).collect();
        format!("Read as {}.{notes}", self.read_as)
    }

    pub fn board(&self) -> Board {
        Board::with_pieces(self.n, self.pieces.iter().copied())
    }
}
