//! The errors for rows that do not make a square.

use crate::notation::cell::TextCell;
use crate::notation::error::ReadError;
use crate::notation::row::{TextRow, commonest_len};
use crate::rules::MAX_N;
use crate::text::counted;

/// Returns an error for the first row whose length differs from that of the others, if any does.
pub(super) fn ragged_row(rows: &[TextRow]) -> Option<ReadError> {
    // The length that would make a square wins a tie.
    let height = rows.len();
    let fitting_rows = rows.iter().filter(|row| row.len() == height).count();
    let width = if 2 * fitting_rows >= height { height } else { commonest_len(rows) };

    let index = rows.iter().position(|row| row.len() != width)?;
    if is_other_notation(rows, width) {
        return Some(no_board(rows));
    }
    let row = &rows[index];
    let message = format!("row {index} has {} squares, but the other rows have {width}", row.len());
    Some(ReadError::at(row.line, message).with_low_confidence(may_be_decoration(rows)))
}

/// Returns the error for equally long rows that are too many or too few.
pub(super) fn not_square(rows: &[TextRow]) -> ReadError {
    let line = rows[0].line;
    let height = rows.len();
    let width = rows[0].len();
    if height.max(width) > MAX_N {
        return ReadError::too_large(line);
    }
    if is_other_notation(rows, width) {
        return no_board(rows);
    }
    let mut message =
        format!("this board has {} of {width} squares, and is not square", counted(height, "row"));
    if height > 2 && width.is_multiple_of(height) {
        message += "; if these are boards side by side, part them with | or a wider space";
    }
    ReadError::at(line, message).with_low_confidence(may_be_decoration(rows))
}

/// Returns whether the shape is not what is wrong: it is far from square, and most rows have a
/// cell that is no square, such as LaTeX's `&`.
fn is_other_notation(rows: &[TextRow], width: usize) -> bool {
    let is_unknown = |cell: TextCell| !cell.has_meaning() && !cell.is_diagonal_digit();
    let with_unknown_cell = rows.iter().filter(|row| row.any(is_unknown)).count();
    rows.len().abs_diff(width) > 1 && 2 * with_unknown_cell > rows.len()
}

fn no_board(rows: &[TextRow]) -> ReadError {
    ReadError::no_board(Some(rows[0].line)).with_low_confidence(may_be_decoration(rows))
}

/// Returns whether the rows are too few and too empty to be surely meant as a board.
fn may_be_decoration(rows: &[TextRow]) -> bool {
    rows.len() < 3 && !rows.iter().any(TextRow::has_piece)
}
