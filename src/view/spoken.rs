//! Squares and pieces as a screen reader is to say them. Brackets and slashes are often left unread.

use crate::rules::{Mark, Square};
use crate::search::watch::Decision;

pub(super) fn square(square: Square) -> String {
    format!("Row {}, column {}", square.row, square.col)
}

pub(super) fn mark(mark: Mark) -> &'static str {
    match mark {
        Mark::Empty => "empty",
        Mark::Queen => "queen",
        Mark::Knight => "knight",
        Mark::Falling => "falling diagonal",
        Mark::Rising => "rising diagonal",
    }
}

/// Returns what a search has tried at one level, which is a queen's column or a cell's mark.
pub(super) fn decision(decision: Decision) -> String {
    match decision {
        Decision::Column(column) => format!("column {column}"),
        Decision::Row(row) => format!("row {row}"),
        Decision::Cell(cell) => mark(cell).into(),
    }
}
