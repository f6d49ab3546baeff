//! Finds out whether a search decides one row, column or cell after another.
//!
//! Only then is it known which moves a call has to try. In any other search, a move that one call
//! leaves out may be left to another.

use std::collections::HashSet;

use crate::rules::{Mark, Puzzle, Square};
use crate::student::own_search::boards::DecodedSearch;
use crate::student::own_search::change::Change;

pub(super) type Move = (Square, Mark);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::student::own_search) enum SearchOrder {
    /// Each call tries queens within one row.
    RowByRow,
    ColumnByColumn,
    /// Each call tries marks in the first cell that is undecided.
    CellByCell,
}

impl SearchOrder {
    pub fn of(search: &DecodedSearch) -> Option<Self> {
        let orders: &[Self] = if search.puzzle() == Puzzle::Queens {
            &[Self::RowByRow, Self::ColumnByColumn]
        } else {
            &[Self::CellByCell]
        };
        let calls = 0..search.tree.calls.len();
        let is_kept = |order: &Self| calls.clone().all(|call| order.is_kept_by(search, call));
        // Where no call makes two moves, both orders of queens are kept. The moves then tell.
        orders.iter().copied().filter(is_kept).min_by_key(|order| !order.is_in_sequence(search))
    }

    fn is_in_sequence(self, search: &DecodedSearch) -> bool {
        search.boards.iter().all(|board| match board.change {
            Change::Move(square, _) => self.line_of(square) + 1 == board.pieces,
            Change::Nothing | Change::Several | Change::Loss => true,
        })
    }

    /// Returns the column of a square if the search goes by columns, and otherwise its row.
    pub fn line_of(self, square: Square) -> usize {
        if self == Self::ColumnByColumn { square.col } else { square.row }
    }

    fn is_kept_by(self, search: &DecodedSearch, call: usize) -> bool {
        if only_passes_board_on(search, call) {
            return true;
        }
        let moves = moves_of(search, call);
        let different: HashSet<&Move> = moves.iter().collect();
        different.len() == search.tree.calls[call].children.len()
            && moves.iter().all(|&(square, _)| match self {
                Self::RowByRow | Self::ColumnByColumn => {
                    self.line_of(square) == self.line_of(moves[0].0)
                }
                Self::CellByCell => Some(square) == search.boards[call].board.first_undecided(),
            })
    }
}

/// Returns whether a call does no more than call again with the same board, as at the end of a row.
pub(super) fn only_passes_board_on(search: &DecodedSearch, call: usize) -> bool {
    matches!(search.tree.calls[call].children[..], [only] if search.boards[only].change == Change::Nothing)
}

/// Returns the moves with which a call has called again.
pub(super) fn moves_of(search: &DecodedSearch, call: usize) -> Vec<Move> {
    let move_to = |&child: &usize| match search.boards[child].change {
        Change::Move(square, mark) => Some((square, mark)),
        Change::Nothing | Change::Several | Change::Loss => None,
    };
    search.tree.calls[call].children.iter().filter_map(move_to).collect()
}
