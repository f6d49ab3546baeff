//! Clears away what stands around a board without being part of it: rules, captions and labels.

use super::numbering;
use crate::notation::cell::{Meaning, RowStyle, TextCell, TextRow, commonest, with_squares};
use crate::rules::Square;

/// Drops the rows of a run that are not rows of a board, leaving a gap for each.
pub(crate) fn clear(rows: &mut Vec<TextRow>, expects_diagonals: bool) {
    numbering::join_columns_of_positions(rows);
    trim_shared_margin(rows);
    trim_pairs(rows);
    restore_outer_blanks(rows);
    drop_rows(rows, &rules(rows));
    drop_rows(rows, &captions(rows));
    drop_rows(rows, &column_numbers(rows, expects_diagonals));
}

/// A blank before every list of positions is a spreadsheet's margin, and not a row with no piece.
fn trim_shared_margin(rows: &mut [TextRow]) {
    let margin =
        |row: &TextRow| row.cells.iter().take_while(|&&cell| cell == TextCell::Blank).count();
    let is_list = |row: &TextRow| {
        row.form == RowStyle::Separated
            && row.cells[margin(row)..].iter().all(|cell| cell.number().is_some())
    };
    let shared = rows.iter().map(margin).min().filter(|_| {
        rows.len() > 1 && rows.iter().all(|row| is_list(row) && margin(row) < row.len())
    });
    rows.iter_mut().for_each(|row| _ = row.cells.drain(..shared.unwrap_or(0)));
}

/// `0,1,` is a pair with a separator after it, where pairs stand around it.
fn trim_pairs(rows: &mut [TextRow]) {
    let has_spare_blank = |row: &TextRow| {
        matches!(row.cells[..], [TextCell::Number(_), TextCell::Number(_), TextCell::Blank])
    };
    if rows.iter().any(TextRow::is_pair)
        && rows.iter().all(|row| row.is_pair() || has_spare_blank(row))
    {
        rows.iter_mut().for_each(|row| row.cells.truncate(2));
    }
}

fn drop_rows(rows: &mut Vec<TextRow>, dropped: &[bool]) {
    let (mut dropped, mut gap) = (dropped.iter(), 0);
    rows.retain_mut(|row| {
        let is_kept = dropped.next() == Some(&false);
        row.gap += std::mem::take(&mut gap);
        gap = if is_kept { 0 } else { row.gap + 1 };
        is_kept
    });
}

/// In `Q |   |  ` the bars stand only between cells, so a blank at either end is a cell too.
fn restore_outer_blanks(rows: &mut [TextRow]) {
    for end in 0..2 {
        let has_piece_outside = rows.iter().any(|row| {
            let outer = if end == 0 { row.cells.first() } else { row.cells.last() };
            matches!(row.form, RowStyle::Framed(blanks) if !blanks[end])
                && outer.is_some_and(|cell| cell.meaning().is_some())
        });
        for row in rows.iter_mut().filter(|_| has_piece_outside) {
            if matches!(row.form, RowStyle::Framed(blanks) if blanks[end]) {
                row.cells.insert(if end == 0 { 0 } else { row.len() }, TextCell::Blank);
            }
        }
    }
}

/// `-----` or `,,,,` is a row of empty squares only where its neighbours write them that way.
fn rules(rows: &[TextRow]) -> Vec<bool> {
    let filler = |row: &TextRow| {
        let first =
            *row.cells.first().filter(|_| !row.is_bracketed() && row.form != RowStyle::Spaced)?;
        let is_filler =
            matches!(first, TextCell::Blank | TextCell::Symbol('-' | '_' | '*' | '#' | '~' | '+'));
        (is_filler && row.cells.iter().all(|&cell| cell == first)).then_some(first)
    };
    let mut mixed: Vec<&TextRow> = rows.iter().filter(|row| filler(row).is_none()).collect();
    if mixed.is_empty() {
        let width = commonest(rows.iter().map(TextRow::len)).unwrap_or_default();
        mixed = rows.iter().filter(|row| row.len() == width).collect();
        mixed.truncate(if width > 1 && mixed.len() >= width { 1 } else { 0 });
    }
    let mut written: Vec<(TextCell, usize)> = Vec::new();
    let mut is_rule = |row: &TextRow| {
        let Some(cell) = filler(row) else { return false };
        let key = (cell, row.len());
        if !written.contains(&key)
            && mixed
                .iter()
                .filter(|other| other.len() == row.len())
                .take(64)
                .any(|other| other.cells.contains(&cell))
        {
            written.push(key);
        }
        !written.contains(&key)
    };
    // `o-o-.-o` rules a frame, and marks its corners.
    let framed = rows.iter().find(|row| matches!(row.form, RowStyle::Framed(_))).map(TextRow::len);
    let marks_corners = |row: &TextRow| {
        framed.is_some_and(|width| row.len() == 2 * width + 1)
            && row.cells.iter().skip(1).step_by(2).all(|&cell| cell == TextCell::Symbol('-'))
    };
    rows.iter().map(|row| marks_corners(row) || is_rule(row)).collect()
}

/// A doubtful row is a caption unless it has a neighbour like itself.
fn captions(rows: &[TextRow]) -> Vec<bool> {
    let is_caption = |(index, row): (usize, &TextRow)| {
        let is_alike = |other: &TextRow| {
            let is_ragged_twin =
                other.len().abs_diff(row.len()) == 1 && other.len().min(row.len()) > 3;
            (other.len() == row.len() || is_ragged_twin)
                && other.form == row.form
                && (other.is_numeric() == row.is_numeric() || other.is_pair() || row.is_pair())
                && (row.len() > 1 || row.cells[0].is_place())
        };
        let neighbours = [index.checked_sub(1), Some(index + 1)].map(|index| rows.get(index?));
        row.is_doubtful && !neighbours.into_iter().flatten().any(is_alike)
    };
    rows.iter().enumerate().map(is_caption).collect()
}

/// `0 1 2 3` above or below a grid numbers its columns, though elsewhere it is four positions.
fn column_numbers(rows: &[TextRow], expects_diagonals: bool) -> Vec<bool> {
    let counts_up = |row: &TextRow| {
        let labels = &row.cells
            [row.cells.iter().take(1).filter(|c| !c.is_place() && c.number().is_none()).count()..];
        let number = |cell: &TextCell| match *cell {
            // Spreadsheet headings such as c1, c2, c3.
            TextCell::Place { rank, .. } => Some(i32::from(rank)),
            _ => cell.number(),
        };
        let from = |first: i32| {
            labels.iter().zip(first..).all(|(cell, label)| number(cell) == Some(label))
        };
        !row.is_bracketed() && labels.len() > 2 && (from(0) || from(1))
    };
    let grid_rows = rows.iter().filter(|row| is_grid_row(row, expects_diagonals)).count();
    let is_all_digits = rows.iter().all(|row| row.len() == 3 && row.is_numeric());
    let is_grid = 2 * grid_rows > rows.len() && !(expects_diagonals && is_all_digits);
    let each_counts_up =
        |row: &TextRow| row.equal_parts().is_some_and(|parts| parts.iter().all(counts_up));
    rows.iter().map(|row| is_grid && (counts_up(row) || each_counts_up(row))).collect()
}

/// Whether a row shows squares, as opposed to listing positions. It may have labels at its ends.
pub(crate) fn is_grid_row(row: &TextRow, expects_diagonals: bool) -> bool {
    let digits = if expects_diagonals { -1..=2 } else { 0..=1 };
    let is_square =
        |cell: &TextCell| !cell.is_place() && cell.number().is_none_or(|d| digits.contains(&d));
    let inner = match &row.cells[..] {
        [first, inner @ .., last] if first == last && inner.len() > 2 => inner,
        [_, rest @ ..] if rest.len() > 3 || !row.is_numeric() => rest,
        all => all,
    };
    // A label may follow a row of symbols, and boards side by side may each have one.
    let is_label = |at: usize| {
        at + 1 == row.len()
            || (row.cells[at] == row.cells[0] && row.breaks.binary_search(&at).is_ok())
    };
    let has_labels = !row.is_numeric()
        && row.len() > 3
        && (1..row.len()).all(|at| is_label(at) || is_square(&row.cells[at]));
    (inner.iter().all(is_square) || has_labels)
        && !row.cells.first().is_some_and(|cell| cell.is_place())
}

/// The rows inside a wall of one symbol, such as `#`, that stands nowhere else in the square.
pub(crate) fn inside_wall(rows: &[TextRow]) -> Option<Vec<TextRow>> {
    let (wall, last) = (rows[0].cells[0], rows.len() - 1);
    let is_edge = |square: Square| [square.row, square.col].iter().any(|&at| at == 0 || at == last);
    let is_walled = last > 4
        && wall.meaning() == Some(Meaning::Either)
        && with_squares(rows).all(|(square, cell)| is_edge(square) == (cell == wall));
    let inside = |row: &TextRow| TextRow::new(row.line, row.cells[1..last].to_vec(), row.form);
    is_walled.then(|| rows[1..last].iter().map(inside).collect())
}

/// Removes a first or last column that counts the rows, in numbers or letters, up or down.
pub(crate) fn strip_row_labels(rows: &mut [TextRow]) {
    for is_first in [true, false] {
        let end = |row: &TextRow| {
            if is_first { row.cells.first().copied() } else { row.cells.last().copied() }
        };
        let Some(labels) = rows.iter().map(|row| end(row)?.as_label()).collect::<Option<Vec<_>>>()
        else {
            continue;
        };
        let steps = |step| labels.windows(2).filter(|pair| pair[1] - pair[0] == step).count();
        let span = labels.iter().max().zip(labels.iter().min()).map_or(0, |(max, min)| max - min);
        let width = rows[0].len();
        // Three values could be the digits of diagonals, unless the grid has a column too many.
        let is_sequence = 2 * steps(1).max(steps(-1)) >= rows.len()
            && (span >= 3 || (span + 1 == rows.len() as i64 && span == 2 && width > rows.len()));
        if is_sequence && rows.iter().all(|row| row.len() > 1) {
            for row in rows.iter_mut() {
                row.cells.remove(if is_first { 0 } else { row.len() - 1 });
                row.breaks.iter_mut().for_each(|at| *at -= usize::from(is_first));
                row.breaks.retain(|&at| at > 0 && at < row.cells.len());
            }
        }
    }
}
