//! Rows of squares that no gap parts: one board, or several below or beside each other.

use super::cleanup;
use super::run::{OnCandidate, one_board_to_a_row};
use crate::notation::cell::{RowStyle, TextCell, TextRow, commonest};
use crate::notation::interpret::grid;
use crate::notation::{Hints, ReadError};
use crate::rules::MAX_N;
use crate::text::counted;

pub(crate) fn read(rows: &[TextRow], hints: Hints, found: OnCandidate) {
    let (height, width) =
        (rows.len(), commonest(rows.iter().map(TextRow::len)).unwrap_or_default());
    let mut read_noting = |rows: &[TextRow], note: &str| {
        read(rows, hints, &mut |draft| found(draft.map(|draft| draft.noting(note))));
    };
    if height > width
        && width > 2
        && height.is_multiple_of(width)
        && rows[0].form != RowStyle::Nested
    {
        let note = format!("{height} rows with no gap were taken as boards of {width} rows each");
        rows.chunks(width).for_each(|board| read_noting(board, &note));
    } else if let Some(boards) = abreast(rows) {
        let note = "this is one of several boards that stand side by side";
        boards.iter().for_each(|board| read_noting(board, note));
    } else if let Some(boards) = rows.iter().map(folded).collect::<Option<Vec<_>>>() {
        boards.iter().for_each(|board| read(board, hints, found));
    } else if height == 1 {
        one_board_to_a_row(rows, hints, found);
    } else if let Some(error) = ragged(rows, width) {
        found(Err(error.faint_if(height < 3 && !rows.iter().any(TextRow::may_hold_a_piece))));
    } else if height == width {
        found(grid::read(cleanup::inside_wall(rows).as_deref().unwrap_or(rows), hints));
    } else if let Some(square) = two_wide(rows) {
        read_noting(&square, "each square is written twice, and was read once");
    } else if let Some(square) = without_blank_margin(rows) {
        read_noting(&square, "empty cells beyond the square, at the right or below, were ignored");
    } else {
        found(Err(not_square(rows)));
    }
}

/// Boards that a wider space, a bar or a column of blanks parts in every row.
fn abreast(rows: &[TextRow]) -> Option<Vec<Vec<TextRow>>> {
    let (side, width) = (rows.len(), rows[0].len());
    if side < 3 || width < 2 * side || rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let is_gutter = |at: usize| {
        rows.iter().all(|row| {
            matches!(row.form, RowStyle::Framed(_) | RowStyle::Separated)
                && row.cells[at] == TextCell::Blank
        })
    };
    let is_break =
        |at: usize| at == width || rows.iter().all(|row| row.breaks.binary_search(&at).is_ok());
    let (mut boards, mut left) = (Vec::new(), 0);
    while left < width {
        // Each may have a column of labels.
        let right =
            (left + side..=width.min(left + side + 1)).find(|&at| is_break(at) || is_gutter(at))?;
        let mut board = Vec::from_iter(rows.iter().map(|row| row.part(left..right)));
        cleanup::strip_row_labels(&mut board);
        boards.push(board);
        left = right + usize::from(!is_break(right));
    }
    boards.iter().all(|board| board[0].len() == side).then_some(boards)
}

/// A whole board on one line, with a break after each of its rows.
fn folded(row: &TextRow) -> Option<Vec<TextRow>> {
    row.equal_parts().filter(|parts| parts.len() == parts[0].len())
}

/// `// \\ ..`, where two characters make a square look square.
fn two_wide(rows: &[TextRow]) -> Option<Vec<TextRow>> {
    let halved = |row: &TextRow| {
        let cells = row.cells.chunks(2).map(|two| (two.get(1) == Some(&two[0])).then_some(two[0]));
        Some(TextRow::new(row.line, cells.collect::<Option<_>>()?, row.form))
    };
    let is_twice_as_wide = rows.len() > 2 && rows[0].len() == 2 * rows.len();
    is_twice_as_wide.then(|| rows.iter().map(halved).collect())?
}

fn ragged(rows: &[TextRow], commonest_width: usize) -> Option<ReadError> {
    let is_square_width =
        2 * rows.iter().filter(|row| row.len() == rows.len()).count() >= rows.len();
    let width = if is_square_width { rows.len() } else { commonest_width };
    let (index, odd) = rows.iter().enumerate().find(|(_, row)| row.len() != width)?;
    Some(ReadError::at(
        odd.line,
        format!("row {index} has {} squares, but the other rows have {width}", odd.len()),
    ))
}

/// Spreadsheets add empty rows and columns. One or two are forgiven; more suggest a missing part.
fn without_blank_margin(rows: &[TextRow]) -> Option<Vec<TextRow>> {
    let side = rows.len().min(rows[0].len());
    let is_blank = |cells: &[TextCell]| cells.iter().all(|&cell| cell == TextCell::Blank);
    let is_margin = rows[side..].iter().all(|row| is_blank(&row.cells))
        && rows.iter().all(|row| row.form == RowStyle::Separated && is_blank(&row.cells[side..]));
    (is_margin && side > 3 && rows.len().max(rows[0].len()) <= side + 2)
        .then(|| rows[..side].iter().map(|row| row.part(0..side)).collect())
}

pub(crate) fn not_square(rows: &[TextRow]) -> ReadError {
    let (line, height, width) = (rows[0].line, rows.len(), rows[0].len());
    if height.max(width) > MAX_N {
        return ReadError::too_large(line);
    }
    let are_several = height > 2 && width.is_multiple_of(height);
    let advice = if are_several {
        "; if these are boards side by side, part them with | or a wider space"
    } else {
        ""
    };
    let message = format!(
        "this board has {} of {width} squares, and is not square{advice}",
        counted(height, "row")
    );
    ReadError::at(line, message).faint_if(height < 3 && !rows.iter().any(TextRow::may_hold_a_piece))
}
