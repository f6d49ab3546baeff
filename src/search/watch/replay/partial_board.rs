//! A board on which some cells may still be undecided.

use serde::{Deserialize, Serialize};

use crate::rules::{Board, Mark, Square};

const UNDECIDED: char = '?';

/// Each cell is one character, in reading order, which keeps 20,000 boards small as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct PartialBoard(String);

impl PartialBoard {
    /// `cells` has a square number of entries, with `None` for an undecided cell.
    pub fn new(cells: impl IntoIterator<Item = Option<Mark>>) -> Self {
        Self(cells.into_iter().map(|cell| cell.map_or(UNDECIDED, Mark::symbol)).collect())
    }

    pub fn of(board: &Board) -> Self {
        Self::new(board.squares().map(|square| Some(board[square])))
    }

    pub fn n(&self) -> usize {
        self.0.len().isqrt()
    }

    pub fn cells(&self) -> impl Iterator<Item = Option<Mark>> + '_ {
        self.0.chars().map(Mark::from_symbol)
    }

    /// Returns the mark in a cell, or `None` if it is undecided.
    pub fn get(&self, square: Square) -> Option<Mark> {
        Mark::from_symbol(self.0.as_bytes()[square.index(self.n())].into())
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Square, Mark)> + '_ {
        let n = self.n();
        self.cells().enumerate().filter_map(move |(index, cell)| {
            let mark = cell.filter(|mark| mark.is_piece())?;
            Some((Square::from_index(index, n), mark))
        })
    }

    pub fn first_undecided(&self) -> Option<Square> {
        Some(Square::from_index(self.0.find(UNDECIDED)?, self.n()))
    }

    /// Returns the board with its undecided cells empty.
    pub fn board(&self) -> Board {
        Board::with_pieces(self.n(), self.pieces())
    }
}
