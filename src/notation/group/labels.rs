//! Recognises the numbers and letters that label the rows and columns of a grid.

use super::row_kind::is_grid_row;
use crate::notation::cell::TextCell;
use crate::notation::options::ReadOptions;
use crate::notation::row::TextRow;

/// Says for each row whether it numbers the columns, as `0 1 2 3` does above or below a grid.
/// Away from a grid, such a row is four positions.
pub(super) fn find_column_numbers(rows: &[TextRow], options: ReadOptions) -> Vec<bool> {
    let grid_rows = rows.iter().filter(|row| is_grid_row(row, options)).count();
    // `0 1 2` is a possible row of a 3×3 board of diagonals.
    let may_be_3x3_diagonals =
        options.expects_diagonals() && rows.iter().all(|row| row.len() == 3 && row.is_numeric());
    let is_grid = 2 * grid_rows > rows.len() && !may_be_3x3_diagonals;
    let numbers_columns = |row: &TextRow| {
        counts_up(row) || row.equal_parts().is_some_and(|parts| parts.iter().all(counts_up))
    };
    rows.iter().map(|row| is_grid && numbers_columns(row)).collect()
}

/// Returns whether a row counts from 0 or from 1. Its first cell may be a corner with no number.
fn counts_up(row: &TextRow) -> bool {
    let headings = match row.cells.split_first() {
        Some((&corner, rest)) if heading_number(corner).is_none() => rest,
        _ => &row.cells,
    };
    let counts_from = |first: i32| {
        headings.iter().zip(first..).all(|(&cell, expected)| heading_number(cell) == Some(expected))
    };
    !row.style.is_bracketed() && headings.len() > 2 && (counts_from(0) || counts_from(1))
}

fn heading_number(cell: TextCell) -> Option<i32> {
    // A spreadsheet's headings, such as `c1` and `c2`, look like chess squares.
    if let TextCell::ChessSquare { rank, .. } = cell { Some(rank.into()) } else { cell.number() }
}

/// Removes a first or last column that counts the rows, in numbers or letters, up or down.
pub(super) fn strip_row_labels(rows: &mut [TextRow]) {
    if is_column_of_labels(rows, <[TextCell]>::first) {
        for row in rows.iter_mut() {
            row.cells.remove(0);
            for index in &mut row.breaks {
                *index -= 1;
            }
            drop_outer_breaks(row);
        }
    }
    if is_column_of_labels(rows, <[TextCell]>::last) {
        for row in rows {
            row.cells.pop();
            drop_outer_breaks(row);
        }
    }
}

fn drop_outer_breaks(row: &mut TextRow) {
    let inner = 1..row.len();
    row.breaks.retain(|index| inner.contains(index));
}

/// Returns whether the cells that `pick` takes from the rows mostly count up or down.
fn is_column_of_labels(rows: &[TextRow], pick: fn(&[TextCell]) -> Option<&TextCell>) -> bool {
    let ordinal = |row: &TextRow| label_ordinal(*pick(&row.cells)?);
    let ordinals: Option<Vec<i64>> = rows.iter().map(ordinal).collect();
    let Some(ordinals) = ordinals else { return false };
    let steps_of = |step| ordinals.windows(2).filter(|pair| pair[1] - pair[0] == step).count();
    let mostly_counts = 2 * steps_of(1).max(steps_of(-1)) >= rows.len();

    let lowest = ordinals.iter().min().unwrap_or(&0);
    let highest = ordinals.iter().max().unwrap_or(&0);
    let has_enough_values = match highest - lowest + 1 {
        4.. => true,
        // Three values could be the digits of diagonals, unless the grid has a column too many.
        3 => rows.len() == 3 && rows[0].len() > 3,
        _ => false,
    };
    mostly_counts && has_enough_values && rows.iter().all(|row| row.len() > 1)
}

/// Returns a number for a label, such that successive labels have successive numbers.
fn label_ordinal(cell: TextCell) -> Option<i64> {
    /// This lies beyond every `i32`, so that no letter follows a number.
    const START_OF_LETTERS: i64 = 1 << 40;
    if let TextCell::Symbol(letter @ 'a'..='z') = cell {
        return Some(START_OF_LETTERS + letter as i64);
    }
    cell.number().map(i64::from)
}
