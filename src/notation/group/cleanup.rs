//! Repairs the rows of a run, and drops those that are no part of a board.
//!
//! Each step here settles something that one line cannot show, by comparing it with the others.

use std::collections::BTreeMap;
use std::mem;

use super::{labels, numbering};
use crate::notation::cell::TextCell;
use crate::notation::options::ReadOptions;
use crate::notation::row::{RowStyle, TextRow, commonest_len};

/// The most rows of one length that are searched for how they write an empty square.
const MAX_SAMPLE_ROWS: usize = 64;

pub(super) fn clean(rows: &mut Vec<TextRow>, options: ReadOptions) {
    numbering::join_vertical_lists(rows);
    trim_shared_margin(rows);
    trim_separator_after_pairs(rows);
    restore_outer_blanks(rows);

    let ruled_lines = find_ruled_lines(rows);
    replace_by_gaps(rows, &ruled_lines);
    let captions = find_captions(rows);
    replace_by_gaps(rows, &captions);
    let column_numbers = labels::find_column_numbers(rows, options);
    replace_by_gaps(rows, &column_numbers);
}

/// Drops the rows for which `is_dropped` is true, and widens the gap above the next row for each.
fn replace_by_gaps(rows: &mut Vec<TextRow>, is_dropped: &[bool]) {
    if !is_dropped.contains(&true) {
        return;
    }
    let all_rows = mem::take(rows);
    let mut gap = 0;
    for (mut row, &is_dropped) in all_rows.into_iter().zip(is_dropped) {
        if is_dropped {
            gap += row.gap_above + 1;
        } else {
            row.gap_above += gap;
            gap = 0;
            rows.push(row);
        }
    }
}

/// Drops the blanks that stand before every list of positions. They are a spreadsheet's margin, and
/// not rows with no piece.
fn trim_shared_margin(rows: &mut [TextRow]) {
    let margin = |row: &TextRow| row.cells.iter().take_while(|cell| cell.is_blank()).count();
    let is_list = |row: &TextRow| {
        let values = &row.cells[margin(row)..];
        row.style == RowStyle::Separated
            && !values.is_empty()
            && values.iter().all(|cell| cell.is_number())
    };
    if rows.len() < 2 || !rows.iter().all(is_list) {
        return;
    }
    let shared_margin = rows.iter().map(margin).min().unwrap_or(0);
    for row in rows {
        row.cells.drain(..shared_margin);
    }
}

/// Makes a pair of `0,1,` where it stands among pairs.
fn trim_separator_after_pairs(rows: &mut [TextRow]) {
    let may_be_pair = |row: &TextRow| {
        row.is_pair()
            || matches!(row.cells[..], [TextCell::Number(_), TextCell::Number(_), TextCell::Blank])
    };
    if rows.iter().any(TextRow::is_pair) && rows.iter().all(may_be_pair) {
        for row in rows {
            row.cells.truncate(2);
        }
    }
}

/// Puts back the blanks that were dropped outside the bars, on a side where some row has a square
/// there. In `q |   |  ` the bars stand only between cells, so a blank at the end is a cell too.
fn restore_outer_blanks(rows: &mut [TextRow]) {
    let is_square = |cell: Option<&TextCell>| cell.is_some_and(|cell| cell.has_meaning());

    let is_open_at_left = rows.iter().any(|row| {
        matches!(row.style, RowStyle::Framed { dropped_first: false, .. })
            && is_square(row.cells.first())
    });
    for row in rows.iter_mut() {
        if is_open_at_left && matches!(row.style, RowStyle::Framed { dropped_first: true, .. }) {
            row.cells.insert(0, TextCell::Blank);
        }
    }

    let is_open_at_right = rows.iter().any(|row| {
        matches!(row.style, RowStyle::Framed { dropped_last: false, .. })
            && is_square(row.cells.last())
    });
    for row in rows {
        if is_open_at_right && matches!(row.style, RowStyle::Framed { dropped_last: true, .. }) {
            row.cells.push(TextCell::Blank);
        }
    }
}

/// Says for each row whether it is a ruled line. `-----` or `,,,,` is one, unless other rows of its
/// length write their empty squares that way.
fn find_ruled_lines(rows: &[TextRow]) -> Vec<bool> {
    let samples = sample_rows_by_len(rows);
    let is_plain_rule = |row: &TextRow| {
        let Some(filler) = repeated_filler(row) else { return false };
        let Some(equally_long) = samples.get(&row.len()) else { return true };
        !equally_long.iter().any(|sample| sample.cells.contains(&filler))
    };
    let frame_width = rows.iter().find(|row| row.style.is_framed()).map(TextRow::len);
    let is_frame_rule = |row: &TextRow| frame_width.is_some_and(|width| rules_frame(row, width));
    rows.iter().map(|row| is_frame_rule(row) || is_plain_rule(row)).collect()
}

/// Returns the cell that a row consists of, if ruled lines are drawn with that cell.
fn repeated_filler(row: &TextRow) -> Option<TextCell> {
    if row.style.is_bracketed() || row.style == RowStyle::Spaced {
        return None;
    }
    let first = *row.cells.first()?;
    let is_filler =
        matches!(first, TextCell::Blank | TextCell::Symbol('-' | '_' | '*' | '#' | '~' | '+'));
    (is_filler && row.all(|cell| cell == first)).then_some(first)
}

/// Returns, for each length, some rows that are surely not ruled lines.
fn sample_rows_by_len(rows: &[TextRow]) -> BTreeMap<usize, Vec<&TextRow>> {
    let mut samples: BTreeMap<usize, Vec<&TextRow>> = BTreeMap::new();
    for row in rows.iter().filter(|row| repeated_filler(row).is_none()) {
        let equally_long = samples.entry(row.len()).or_default();
        if equally_long.len() < MAX_SAMPLE_ROWS {
            equally_long.push(row);
        }
    }
    // Rows of nothing but filler are an empty board, if there are enough of them for a square.
    if samples.is_empty() {
        let width = commonest_len(rows);
        let equally_long: Vec<&TextRow> = rows.iter().filter(|row| row.len() == width).collect();
        if width > 1 && equally_long.len() >= width {
            samples.insert(width, vec![equally_long[0]]);
        }
    }
    samples
}

/// Recognises `o-o-.-o`, which rules a frame of `width` cells and marks their corners.
fn rules_frame(row: &TextRow, width: usize) -> bool {
    let mut between_corners = row.cells.iter().skip(1).step_by(2);
    row.len() == 2 * width + 1 && between_corners.all(|&cell| cell == TextCell::Symbol('-'))
}

/// Says for each row whether it is a caption. One that may be is, unless a neighbour is like it.
fn find_captions(rows: &[TextRow]) -> Vec<bool> {
    let is_caption = |(index, row): (usize, &TextRow)| {
        let is_like_row = |neighbour: &TextRow| resembles(row, neighbour);
        row.may_be_caption
            && !rows[..index].last().is_some_and(is_like_row)
            && !rows.get(index + 1).is_some_and(is_like_row)
    };
    rows.iter().enumerate().map(is_caption).collect()
}

/// Returns whether a row is enough like its neighbour to belong to the same board.
fn resembles(row: &TextRow, neighbour: &TextRow) -> bool {
    let is_one_cell_off =
        row.len().abs_diff(neighbour.len()) == 1 && row.len().min(neighbour.len()) > 3;
    let has_similar_len = row.len() == neighbour.len() || is_one_cell_off;
    // A damaged pair is not all numbers.
    let has_similar_cells =
        row.is_numeric() == neighbour.is_numeric() || row.is_pair() || neighbour.is_pair();
    has_similar_len
        && has_similar_cells
        && row.style == neighbour.style
        && (row.len() > 1 || row.cells[0].is_chess_square())
}
