//! Cuts rows of squares into square grids, which may stand below or beside each other.

use super::{labels, shape_errors, single_rows};
use crate::notation::candidate::OnCandidate;
use crate::notation::cell::{Meaning, TextCell};
use crate::notation::interpret::grid;
use crate::notation::options::ReadOptions;
use crate::notation::row::{
    RowStyle, TextRow, cells_with_squares, commonest_len, paragraphs, side_of_square,
};
use crate::rules::Square;

/// The most empty rows or columns that are forgiven beyond a square. More suggest a missing part.
const MAX_BLANK_MARGIN: usize = 2;

pub(super) fn read(rows: &mut [TextRow], options: ReadOptions, on_candidate: OnCandidate) {
    labels::strip_row_labels(rows);
    if are_flat_boards(rows, options) {
        single_rows::read(rows, options, on_candidate);
        return;
    }
    add_gaps_where_size_changes(rows);
    let mut rest: &[TextRow] = rows;
    while !rest.is_empty() {
        let (block, after) = rest.split_at(first_block_height(rest));
        read_block(block, options, on_candidate);
        rest = after;
    }
}

/// Returns whether each row lists all the squares of a board, as 25 digits do for 5×5.
fn are_flat_boards(rows: &[TextRow], options: ReadOptions) -> bool {
    let width = commonest_len(rows);
    let may_be_board =
        |row: &TextRow| row.len() >= 9 && side_of_square(row.len()).is_some() && row.is_numeric();
    if rows.len() == width || !rows.iter().all(may_be_board) {
        return false;
    }
    let n = width.isqrt();
    let are_too_few_for_grid = rows.len() < n;
    let are_loose_diagonals = options.expects_diagonals() && !rows.len().is_multiple_of(width);
    options.n == Some(n) || (width > 9 && (are_too_few_for_grid || are_loose_diagonals))
}

/// Adds a gap where the width changes after whole squares, since a board of another size begins.
fn add_gaps_where_size_changes(rows: &mut [TextRow]) {
    let mut rows_of_this_width = 0;
    for index in 1..rows.len() {
        let width = rows[index - 1].len();
        rows_of_this_width += 1;
        let next = &mut rows[index];
        if next.len() == width {
            continue;
        }
        let follows_whole_squares = width > 2 && rows_of_this_width % width == 0;
        if follows_whole_squares && next.style != RowStyle::Nested {
            next.gap_above += 1;
        }
        rows_of_this_width = 0;
    }
}

/// Returns the number of rows in the first block, which is usually the first paragraph. A stray
/// blank line may fall inside a board, so paragraphs are joined where that makes exactly a square.
fn first_block_height(rows: &[TextRow]) -> usize {
    let first = paragraphs(rows).next().unwrap_or(rows);
    let width = match first[0].equal_parts() {
        Some(side_by_side) if side_by_side[0].len() > 2 => side_by_side[0].len(),
        _ => commonest_len(first),
    };
    let square_ends_at_gap =
        rows.len() == width || rows.get(width).is_some_and(|next| next.gap_above > 0);
    if width > first.len() && square_ends_at_gap { width } else { first.len() }
}

/// Reads a block, which is rows that no gap parts: one board, or several that touch.
fn read_block(rows: &[TextRow], options: ReadOptions, on_candidate: OnCandidate) {
    let height = rows.len();
    let width = commonest_len(rows);
    let are_stacked = height > width
        && width > 2
        && height.is_multiple_of(width)
        && rows[0].style != RowStyle::Nested;

    if are_stacked {
        let note = format!("{height} rows with no gap were taken as boards of {width} rows each");
        for board in rows.chunks(width) {
            read_block_with_note(board, &note, options, on_candidate);
        }
    } else if let Some(boards) = split_side_by_side(rows) {
        let note = "this is one of several boards that stand side by side";
        for board in boards {
            read_block_with_note(&board, note, options, on_candidate);
        }
    } else if let Some(boards) = split_one_line_boards(rows) {
        for board in boards {
            read_block(&board, options, on_candidate);
        }
    } else if height == 1 {
        single_rows::read(rows, options, on_candidate);
    } else if let Some(error) = shape_errors::ragged_row(rows) {
        on_candidate(Err(error));
    } else if height == width {
        let inside = without_wall(rows);
        on_candidate(grid::read(inside.as_deref().unwrap_or(rows), options));
    } else if let Some(board) = without_doubled_cells(rows) {
        let note = "each square is written twice, and was read once";
        read_block_with_note(&board, note, options, on_candidate);
    } else if let Some(board) = without_blank_margin(rows) {
        let note = "empty cells beyond the square, at the right or below, were ignored";
        read_block_with_note(&board, note, options, on_candidate);
    } else {
        on_candidate(Err(shape_errors::not_square(rows)));
    }
}

fn read_block_with_note(
    rows: &[TextRow],
    note: &str,
    options: ReadOptions,
    on_candidate: OnCandidate,
) {
    read_block(rows, options, &mut |result| {
        on_candidate(result.map(|candidate| candidate.with_note(note)));
    });
}

/// Splits rows into the boards that a wider space, a bar or a column of blanks parts in every row.
fn split_side_by_side(rows: &[TextRow]) -> Option<Vec<Vec<TextRow>>> {
    let n = rows.len();
    let width = rows[0].len();
    if n < 3 || width < 2 * n || rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let is_break = |col: usize| col == width || rows.iter().all(|row| row.has_break_before(col));
    let is_blank_column = |col: usize| {
        let has_separators =
            |row: &TextRow| row.style.is_framed() || row.style == RowStyle::Separated;
        rows.iter().all(|row| has_separators(row) && row.cells[col].is_blank())
    };

    let mut boards = Vec::new();
    let mut start = 0;
    while start < width {
        // Each board may have a column of labels.
        let mut possible_ends = start + n..=width.min(start + n + 1);
        let end = possible_ends.find(|&col| is_break(col) || is_blank_column(col))?;
        let mut board: Vec<TextRow> = rows.iter().map(|row| row.slice(start..end)).collect();
        labels::strip_row_labels(&mut board);
        if board[0].len() != n {
            return None;
        }
        boards.push(board);
        start = if is_break(end) { end } else { end + 1 };
    }
    Some(boards)
}

/// Splits lines that each hold a whole board, with a break after each of its rows.
fn split_one_line_boards(lines: &[TextRow]) -> Option<Vec<Vec<TextRow>>> {
    let split = |line: &TextRow| line.equal_parts().filter(|rows| rows.len() == rows[0].len());
    lines.iter().map(split).collect()
}

/// Returns the rows inside a wall of one symbol, such as `#`, that stands nowhere else in the grid.
fn without_wall(rows: &[TextRow]) -> Option<Vec<TextRow>> {
    let wall = rows[0].cells[0];
    let last = rows.len() - 1;
    let is_on_edge = |Square { row, col }| row == 0 || row == last || col == 0 || col == last;
    let is_walled = rows.len() > 5
        && wall.meaning() == Some(Meaning::Ambiguous)
        && cells_with_squares(rows).all(|(square, cell)| is_on_edge(square) == (cell == wall));
    is_walled.then(|| rows[1..last].iter().map(|row| row.slice(1..last)).collect())
}

/// Halves rows such as `//\\..`, which write each square twice so that it looks square.
fn without_doubled_cells(rows: &[TextRow]) -> Option<Vec<TextRow>> {
    let is_twice_as_wide = rows.len() > 2 && rows[0].len() == 2 * rows.len();
    let is_doubled = |row: &TextRow| row.cells.chunks(2).all(|two| two.get(1) == Some(&two[0]));
    if !is_twice_as_wide || !rows.iter().all(is_doubled) {
        return None;
    }
    let halve = |row: &TextRow| {
        let cells: Vec<TextCell> = row.cells.iter().copied().step_by(2).collect();
        TextRow::new(row.line, cells, row.style)
    };
    Some(rows.iter().map(halve).collect())
}

/// Drops the empty rows or columns that a spreadsheet adds below a square or to its right.
fn without_blank_margin(rows: &[TextRow]) -> Option<Vec<TextRow>> {
    let n = rows.len().min(rows[0].len());
    let margin = rows.len().abs_diff(rows[0].len());
    let is_table = rows.iter().all(|row| row.style == RowStyle::Separated);
    let is_margin_blank =
        cells_with_squares(rows).all(|(square, cell)| square.is_within(n) || cell.is_blank());
    if n < 4 || margin > MAX_BLANK_MARGIN || !is_table || !is_margin_blank {
        return None;
    }
    Some(rows[..n].iter().map(|row| row.slice(0..n)).collect())
}
