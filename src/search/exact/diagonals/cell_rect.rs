//! The part of a board that the engine fills.

use crate::rules::Square;

/// A rectangle of cells.
#[derive(Clone, Copy)]
pub(in crate::search) struct CellRect {
    /// The top left cell.
    pub corner: Square,
    pub height: usize,
    pub width: usize,
}

impl CellRect {
    pub fn whole_board(n: usize) -> Self {
        Self { corner: Square::new(0, 0), height: n, width: n }
    }

    /// Returns the board's cell at `row` and `col` of this rectangle.
    pub fn cell(self, row: usize, col: usize) -> Square {
        Square::new(self.corner.row + row, self.corner.col + col)
    }

    /// Returns the cells row by row.
    pub fn cells(self) -> impl Iterator<Item = Square> {
        let indices = 0..self.height * self.width;
        indices.map(move |index| self.cell(index / self.width, index % self.width))
    }
}
