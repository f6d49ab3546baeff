//! Splits a run into sections whose rows are of one kind, and has each section read.

use std::slice;

use super::row_kind::RowKind;
use super::{cleanup, grids, pairs, single_rows};
use crate::notation::candidate::OnCandidate;
use crate::notation::cell::TextCell;
use crate::notation::interpret::coordinates;
use crate::notation::options::ReadOptions;
use crate::notation::row::{RowStyle, TextRow, all_cells, commonest, paragraphs};

/// Calls `on_candidate` with each board that a run of rows makes, in order.
pub(crate) fn read_run(mut rows: Vec<TextRow>, options: ReadOptions, on_candidate: OnCandidate) {
    cleanup::clean(&mut rows, options);
    for section in rows.chunk_by_mut(|above, below| belong_together(above, below, options)) {
        remove_line_spacing(section);
        read_section(section, options, on_candidate);
    }
}

fn belong_together(above: &TextRow, below: &TextRow, options: ReadOptions) -> bool {
    if above.style.is_bracketed() != below.style.is_bracketed() {
        return false;
    }
    let kind_above = RowKind::of(above, options);
    let kind_below = RowKind::of(below, options);
    if kind_above == kind_below {
        return true;
    }
    if kind_above == RowKind::ChessSquares {
        return false;
    }
    if below.style == RowStyle::Nested {
        return true;
    }
    // One damaged cell can change a row's kind, so a row of about the right shape stays.
    kind_below != RowKind::ChessSquares && have_similar_shape(above, below)
}

fn have_similar_shape(first: &TextRow, second: &TextRow) -> bool {
    let are_numbers_and_symbols =
        |a: &TextRow, b: &TextRow| a.is_numeric() && !b.any(TextCell::is_number);
    first.len().abs_diff(second.len()) <= 1
        && first.has_label() == second.has_label()
        && !are_numbers_and_symbols(first, second)
        && !are_numbers_and_symbols(second, first)
}

/// Removes the gap that all rows share. In a double-spaced text, only a wider gap parts two boards.
fn remove_line_spacing(rows: &mut [TextRow]) {
    let spacing = rows.iter().skip(1).map(|row| row.gap_above).min().unwrap_or(0);
    for row in rows {
        row.gap_above = row.gap_above.saturating_sub(spacing);
    }
}

fn read_section(rows: &mut [TextRow], options: ReadOptions, on_candidate: OnCandidate) {
    let Some(kind) = commonest(rows.iter().map(|row| RowKind::of(row, options))) else { return };
    match kind {
        RowKind::ChessSquares => read_chess_squares(rows, options, on_candidate),
        RowKind::Pair if !is_2x2_grid(rows, options) => pairs::read(rows, options, on_candidate),
        RowKind::Positions if !is_grid_of_numbers(rows, options) => {
            single_rows::read_position_lists(rows, options, on_candidate);
        }
        RowKind::Grid | RowKind::Pair | RowKind::Positions => {
            grids::read(rows, options, on_candidate);
        }
    }
}

/// Reads each line as a board, or each paragraph if the squares stand one to a line.
fn read_chess_squares(rows: &[TextRow], options: ReadOptions, on_candidate: OnCandidate) {
    if rows.iter().any(|row| row.len() > 1) {
        for row in rows {
            on_candidate(coordinates::read_chess_squares(slice::from_ref(row), options));
        }
    } else {
        for paragraph in paragraphs(rows) {
            on_candidate(coordinates::read_chess_squares(paragraph, options));
        }
    }
}

/// Returns whether what look like two pairs, such as `0 1` and `1 0`, are the rows of a grid.
fn is_2x2_grid(rows: &[TextRow], options: ReadOptions) -> bool {
    let is_row_of_squares = |row: &TextRow| {
        let is_written_as_pair = matches!(row.style, RowStyle::Tuple | RowStyle::Named);
        !is_written_as_pair && row.all(TextCell::has_meaning)
    };
    rows.len() == 2 && rows.iter().all(is_row_of_squares) && options.allows_size(2)
}

/// Returns whether what look like lists of positions are the rows of a grid. They are if they make
/// squares of the lecture's digits, or of other numbers that are mostly 0.
fn is_grid_of_numbers(rows: &[TextRow], options: ReadOptions) -> bool {
    let width = rows[0].len();
    if options.expects_diagonals() && rows.len() == width {
        return true;
    }
    let are_signs = all_cells(rows).all(|cell| matches!(cell, TextCell::Number(-1..=1)));
    let is_wide_enough = width > 3 || (width == 3 && are_signs);
    if !is_wide_enough || !rows.len().is_multiple_of(width) {
        return false;
    }
    let zeros = all_cells(rows).filter(|&cell| cell == TextCell::Number(0)).count();
    let is_mostly_zeros = 2 * zeros > all_cells(rows).count();
    is_mostly_zeros || all_cells(rows).all(TextCell::is_diagonal_digit)
}
