//! The rows and columns of a partial board that still need a queen.

use crate::rules::queens::{LineCounts, LineKind};
use crate::rules::{Board, Square};

pub(super) struct OpenLines {
    /// The lines of the queens that the board has already.
    pub taken: LineCounts,
    pub rows: Vec<usize>,
    pub cols: Vec<usize>,
}

impl OpenLines {
    /// Returns `None` if some queens of `board` attack each other.
    pub fn of(board: &Board) -> Option<Self> {
        let taken = LineCounts::of(board.n(), board.occupied());
        if taken.pairs() > 0 {
            return None;
        }
        let is_open = |line, index| taken.on(line, Square::new(index, index)) == 0;
        let rows = (0..board.n()).filter(|&row| is_open(LineKind::Row, row)).collect();
        let cols = (0..board.n()).filter(|&col| is_open(LineKind::Column, col)).collect();
        Some(Self { taken, rows, cols })
    }

    /// Returns the squares that no queen attacks.
    pub fn free_squares(&self) -> Vec<Square> {
        let mut free = Vec::new();
        for &row in &self.rows {
            let squares = self.cols.iter().map(|&col| Square::new(row, col));
            free.extend(squares.filter(|&square| self.taken.through(square) == 0));
        }
        free
    }
}
