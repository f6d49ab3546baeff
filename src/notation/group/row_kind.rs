//! Says which notation a row seems to belong to, by its own cells alone.

use crate::notation::cell::TextCell;
use crate::notation::options::ReadOptions;
use crate::notation::row::TextRow;

/// The notation of a row. Of two kinds that are equally common among some rows, the later one wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum RowKind {
    /// Squares such as `b4 d3`.
    ChessSquares,
    /// Numbers that say where the pieces are, so that the row is a whole board.
    Positions,
    /// The row and the column of one piece.
    Pair,
    /// One row of the squares of a board.
    Grid,
}

impl RowKind {
    pub fn of(row: &TextRow, options: ReadOptions) -> Self {
        let chess_squares = row.count(TextCell::is_chess_square);
        if chess_squares > 0 && row.count(TextCell::has_meaning) > chess_squares + 1 {
            // Among empty squares, `q1` is a numbered queen.
            Self::Grid
        } else if chess_squares > 0 && !is_grid_row(row, ReadOptions::default()) {
            Self::ChessSquares
        } else if row.is_pair() && !options.expects_diagonals() {
            Self::Pair
        } else if is_grid_row(row, options) {
            Self::Grid
        } else {
            Self::Positions
        }
    }
}

/// Returns whether a row shows squares, as opposed to listing positions. It may have labels.
pub(super) fn is_grid_row(row: &TextRow, options: ReadOptions) -> bool {
    if row.cells.first().is_some_and(|cell| cell.is_chess_square()) {
        return false;
    }
    let square_digits = if options.expects_diagonals() { -1..=2 } else { 0..=1 };
    let may_be_square = |cell: TextCell| match cell.number() {
        Some(number) => square_digits.contains(&number),
        None => !cell.is_chess_square(),
    };
    if without_possible_labels(row).iter().all(|&cell| may_be_square(cell)) {
        return true;
    }

    // A label may follow a row of symbols, and boards side by side may each have one.
    let may_be_label = |index: usize| {
        let is_last = index + 1 == row.len();
        let repeats_first = row.cells[index] == row.cells[0] && row.has_break_before(index);
        is_last || repeats_first
    };
    row.len() > 3
        && !row.is_numeric()
        && (1..row.len()).all(|index| may_be_label(index) || may_be_square(row.cells[index]))
}

/// Returns the cells without one that stands at both ends, or else without the first. A short row
/// of numbers is returned whole, because too little of it would be left to judge by.
fn without_possible_labels(row: &TextRow) -> &[TextCell] {
    match &row.cells[..] {
        [first, inner @ .., last] if first == last && inner.len() > 2 => inner,
        [_, rest @ ..] if rest.len() > 3 || !row.is_numeric() => rest,
        all => all,
    }
}
