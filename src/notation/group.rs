//! Sorts a run of rows into boards, and hands each to the reader for its kind.

use std::collections::HashSet;

use super::cell::{Cell, Form, Row, commonest};
use super::{Draft, Hints, ReadError, digits, grid, labels, lists};
use crate::rules::MAX_N;

pub(super) type Found<'a> = &'a mut dyn FnMut(Result<Draft, ReadError>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Places,
    /// Numbers that say where the pieces are, one board to a row.
    Positions,
    Pairs,
    Grid,
}

pub(super) fn read_run(mut rows: Vec<Row>, hints: Hints, found: Found) {
    let expects_diagonals = hints.expects_diagonals();
    labels::clear(&mut rows, expects_diagonals);
    let kind = |row: &Row| match row {
        _ if row.cells.iter().any(|cell| cell.is_place()) && !labels::is_grid_row(row, false) => {
            Kind::Places
        }
        _ if row.is_pair() && !expects_diagonals => Kind::Pairs,
        _ if labels::is_grid_row(row, expects_diagonals) => Kind::Grid,
        _ => Kind::Positions,
    };
    // One damaged cell can change a row's kind, so a row of about the right shape stays in company.
    let belong_together = |a: &Row, b: &Row| {
        let has_numbers = |row: &Row| row.cells.iter().any(|cell| cell.number().is_some());
        let is_other_script = |a: &Row, b: &Row| a.is_numeric() && !has_numbers(b);
        a.is_bracketed() == b.is_bracketed()
            && (kind(a) == kind(b)
                || (b.form == Form::Nested && kind(a) != Kind::Places)
                || (a.len().abs_diff(b.len()) <= 1
                    && !is_other_script(a, b)
                    && !is_other_script(b, a)
                    && (kind(a) == Kind::Places) == (kind(b) == Kind::Places)))
    };
    for rows in rows.chunk_by_mut(belong_together) {
        // In a double-spaced text, only a wider gap parts two boards.
        let spacing = rows.iter().skip(1).map(|row| row.gap).min().unwrap_or_default();
        rows.iter_mut().for_each(|row| row.gap = row.gap.saturating_sub(spacing));
        match commonest(rows.iter().map(kind)) {
            Some(Kind::Places) if rows.iter().any(|row| row.len() > 1) => {
                rows.chunks(1).for_each(|row| found(lists::places(row, hints)));
            }
            Some(Kind::Places) => {
                paragraphs(rows).for_each(|rows| found(lists::places(rows, hints)))
            }
            Some(Kind::Pairs) if !is_2x2_grid(rows, hints) => read_pairs(rows, hints, found),
            Some(Kind::Positions) if !is_numbered_grid(rows, hints) => {
                one_board_to_a_row(rows, hints, found)
            }
            _ => read_grids(rows, hints, found),
        }
    }
}

fn paragraphs(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    rows.chunk_by(|_, next| next.gap == 0)
}

/// Blank lines part boards, unless all the pairs together put one piece in each row.
fn read_pairs(rows: &[Row], hints: Hints, found: Found) {
    let fills_each_row = |draft: &Draft| {
        let used: HashSet<usize> = draft.pieces.iter().map(|(square, _)| square.row).collect();
        used.len() == draft.n && used.len() == rows.len()
    };
    let may_be_split = rows.len() <= MAX_N && paragraphs(rows).nth(1).is_some();
    match may_be_split.then(|| lists::pairs(rows, hints)) {
        Some(Ok(draft)) if fills_each_row(&draft) => found(Ok(draft)),
        _ => paragraphs(rows).for_each(|rows| found(lists::pairs(rows, hints))),
    }
}

fn is_2x2_grid(rows: &[Row], hints: Hints) -> bool {
    let is_grid_row =
        |row: &Row| row.form != Form::Tuple && row.cells.iter().all(|c| c.meaning().is_some());
    rows.len() == 2 && rows.iter().all(is_grid_row) && hints.n.is_none_or(|n| n == 2)
}

/// A square of the lecture's digits, or of other numbers mostly 0, is no list of positions.
fn is_numbered_grid(rows: &[Row], hints: Hints) -> bool {
    let cells = || rows.iter().flat_map(|row| &row.cells);
    let is_digit = |cell: &Cell| cell.number().is_some_and(|digit| (-1..=2).contains(&digit));
    let zeros = cells().filter(|&&cell| cell == Cell::Number(0)).count();
    let side = rows[0].len();
    let is_square = side > 3 && rows.len().is_multiple_of(side);
    (is_square && (cells().all(is_digit) || 2 * zeros > cells().count()))
        || (hints.expects_diagonals() && rows.len() == side)
}

fn one_board_to_a_row(rows: &[Row], hints: Hints, found: Found) {
    let base = lists::usual_base(rows);
    let usual_len = commonest(rows.iter().map(Row::len)).unwrap_or_default();
    for row in rows {
        let side = row.len().isqrt();
        let is_flat_grid = side * side == row.len() && hints.n.is_none_or(|n| n == side);
        let is_symbolic = row.cells.iter().all(|cell| cell.number().is_none());
        let is_binary = row.cells.iter().all(|cell| cell.meaning().is_some());
        found(if digits::is_flat_array(row, hints) {
            digits::flat(row, hints)
        } else if is_flat_grid
            && (side == 1 && (is_symbolic || row.form == Form::Nested) || side > 3 && is_binary)
        {
            let rows: Vec<Row> = row
                .cells
                .chunks(side)
                .map(|cells| Row::new(row.line, cells.to_vec(), row.form))
                .collect();
            grid::read(&rows, hints).map(|draft| Draft {
                read_as: format!("a flat list of {} squares, row by row", row.len()),
                ..draft
            })
        } else if is_symbolic {
            Err(not_square(std::slice::from_ref(row)))
        } else if hints.n.is_none() && row.len() != usual_len {
            let note =
                format!("the lists around this one have {usual_len} positions; -n sets the size");
            lists::positions(row, base, hints).map(|draft| noted(draft, &note))
        } else {
            lists::positions(row, base, hints)
        });
    }
}

fn read_grids(rows: &mut [Row], hints: Hints, found: Found) {
    labels::strip_row_labels(rows);
    let width = commonest(rows.iter().map(Row::len)).unwrap_or_default();
    let are_flat = rows.len() != width
        && rows
            .iter()
            .all(|row| row.len() >= 9 && row.len().isqrt().pow(2) == row.len() && row.is_numeric())
        && (hints.n == Some(width.isqrt())
            || (rows.len() < width.isqrt() && width > 9)
            || (hints.expects_diagonals() && width > 9 && !rows.len().is_multiple_of(width)));
    if rows.len() == 1 || are_flat {
        return one_board_to_a_row(rows, hints, found);
    }
    let parts: Vec<&[Row]> = paragraphs(rows).collect();
    let (mut next, mut start) = (0, 0);
    while let Some(&part) = parts.get(next) {
        // A stray blank line may fall inside a board: join parts when that makes exactly a square.
        let width = commonest(part.iter().map(Row::len)).unwrap_or_default();
        let mut heights = parts[next..]
            .iter()
            .scan(0, |height, part| {
                *height += part.len();
                Some(*height)
            })
            .enumerate();
        let joined =
            heights.find(|&(_, height)| height >= width).filter(|&(_, height)| height == width);
        let (extra_parts, height) = joined.unwrap_or((0, part.len()));
        read_block(&rows[start..start + height], hints, found);
        next += 1 + extra_parts;
        start += height;
    }
}

/// Reads rows that no gap parts: one board, or several below or beside each other.
fn read_block(rows: &[Row], hints: Hints, found: Found) {
    let (height, width) = (rows.len(), commonest(rows.iter().map(Row::len)).unwrap_or_default());
    if height > width && width > 2 && height.is_multiple_of(width) && rows[0].form != Form::Nested {
        let note = format!("{height} rows with no gap were taken as boards of {width} rows each");
        for board in rows.chunks(width) {
            read_block(board, hints, &mut |draft| found(draft.map(|draft| noted(draft, &note))));
        }
    } else if height == 1 {
        one_board_to_a_row(rows, hints, found);
    } else if let Some(error) = ragged(rows, width) {
        found(Err(error));
    } else if height == width {
        found(grid::read(labels::inside_wall(rows).as_deref().unwrap_or(rows), hints));
    } else if let Some(pitch) = side_by_side(rows) {
        for left in (0..width).step_by(pitch) {
            let board = grid::read(&crop(rows, left, height), hints);
            found(board.map(|draft| {
                noted(draft, "this is one of several boards that stand side by side")
            }));
        }
    } else if let Some(square) = without_blank_margin(rows) {
        let note = "empty cells beyond the square, at the right or below, were ignored";
        found(grid::read(&square, hints).map(|draft| noted(draft, note)));
    } else {
        found(Err(not_square(rows)));
    }
}

fn noted(mut draft: Draft, note: &str) -> Draft {
    draft.notes.push(note.into());
    draft
}

fn crop(rows: &[Row], left: usize, side: usize) -> Vec<Row> {
    rows[..side]
        .iter()
        .map(|row| Row::new(row.line, row.cells[left..left + side].to_vec(), row.form))
        .collect()
}

fn ragged(rows: &[Row], commonest_width: usize) -> Option<ReadError> {
    let is_square_width =
        2 * rows.iter().filter(|row| row.len() == rows.len()).count() >= rows.len();
    let width = if is_square_width { rows.len() } else { commonest_width };
    let odd = rows.iter().find(|row| row.len() != width)?;
    let index = rows.iter().take_while(|row| row.len() == width).count();
    Some(ReadError::at(
        odd.line,
        format!("row {index} has {} squares, but the other rows have {width}", odd.len()),
    ))
}

/// How far apart the boards are, when a blank column or a wide space stands between them.
fn side_by_side(rows: &[Row]) -> Option<usize> {
    let (side, width) = (rows.len(), rows[0].len());
    let gaps_are_blank =
        |row: &Row| row.cells.iter().skip(side).step_by(side + 1).all(|&c| c == Cell::Blank);
    if side > 2
        && (width + 1).is_multiple_of(side + 1)
        && rows.iter().all(|row| matches!(row.form, Form::Framed(_)) && gaps_are_blank(row))
    {
        return Some(side + 1);
    }
    rows.iter().all(|row| (row.wide_spaces + 1) * side == width).then_some(side)
}

/// Spreadsheets add empty rows and columns. One or two are forgiven; more suggest a missing part.
fn without_blank_margin(rows: &[Row]) -> Option<Vec<Row>> {
    let side = rows.len().min(rows[0].len());
    let is_blank = |cells: &[Cell]| cells.iter().all(|&cell| cell == Cell::Blank);
    let is_margin = rows[side..].iter().all(|row| is_blank(&row.cells))
        && rows.iter().all(|row| row.form == Form::Separated && is_blank(&row.cells[side..]));
    (is_margin && side > 3 && rows.len().max(rows[0].len()) <= side + 2)
        .then(|| crop(rows, 0, side))
}

fn not_square(rows: &[Row]) -> ReadError {
    let (line, height, width) = (rows[0].line, rows.len(), rows[0].len());
    if height.max(width) > MAX_N {
        return ReadError::too_large(line);
    }
    let rows = crate::rules::words::counted(height, "row");
    ReadError::at(line, format!("this board has {rows} of {width} squares, and is not square"))
}
