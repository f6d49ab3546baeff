//! The result of reading one board.

use super::diagnostic::Diagnostic;
use super::error::ReadError;
use super::remedy::Remedy;
use crate::rules::{Board, Cover, Mark, Problem, Square};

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
    /// The guesses that were made, each with what settles it.
    pub(super) notes: Vec<Diagnostic>,
}

impl Reading {
    /// Says how the text was read, with its notes, in whole sentences for the window.
    pub fn description(&self) -> String {
        self.account_with(&self.window_notes())
    }

    /// Works like [`Self::description`], but names the flag that settles each guess.
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    pub fn command_line_description(&self) -> String {
        self.account_with(&self.command_line_notes())
    }

    fn account_with(&self, notes: &[String]) -> String {
        let notes: String = notes.iter().map(|note| format!(" Note: {note}.")).collect();
        format!("Read as {}.{notes}", self.read_as)
    }

    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    pub fn command_line_notes(&self) -> Vec<String> {
        self.notes.iter().map(Diagnostic::on_command_line).collect()
    }

    /// Words the notes for the window. A remedy that several of them share follows only the last.
    fn window_notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        for (index, note) in self.notes.iter().enumerate() {
            // A pasted board takes the rule of its scene, which may be the suggested one already.
            if note.remedy == Some(Remedy::CoverEmptySquares) && self.problem.cover == Cover::Empty
            {
                continue;
            }
            let later_notes = &self.notes[index + 1..];
            if later_notes.iter().any(|later| later.window_remedy() == note.window_remedy()) {
                notes.push(note.cause.clone());
            } else {
                notes.push(note.in_window());
            }
        }
        notes
    }

    pub fn board(&self) -> Board {
        Board::with_pieces(self.n, self.pieces.iter().copied())
    }
}
