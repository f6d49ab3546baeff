//! Sorts a run of rows into boards, and hands each to the reader for its kind.

use std::collections::HashSet;

use super::{block, cleanup, numbering};
use crate::notation::cell::{
    RowStyle, TextCell, TextRow, commonest, fits_as_positions, is_permutation,
};
use crate::notation::interpret::{digits, grid, positions};
use crate::notation::{Candidate, Hints, ReadError};
use crate::rules::MAX_N;

pub(crate) type OnCandidate<'a> = &'a mut dyn FnMut(Result<Candidate, ReadError>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Places,
    /// Numbers that say where the pieces are, one board to a row.
    Positions,
    Pairs,
    Grid,
}

pub(crate) fn read_run(mut rows: Vec<TextRow>, hints: Hints, found: OnCandidate) {
    let expects_diagonals = hints.expects_diagonals();
    cleanup::clear(&mut rows, expects_diagonals);
    let kind = |row: &TextRow| match row {
        _ if row.cells.iter().any(|cell| cell.is_place()) && !cleanup::is_grid_row(row, false) => {
            Kind::Places
        }
        _ if row.is_pair() && !expects_diagonals => Kind::Pairs,
        _ if cleanup::is_grid_row(row, expects_diagonals) => Kind::Grid,
        _ => Kind::Positions,
    };
    // One damaged cell can change a row's kind, so a row of about the right shape stays in company.
    let belong_together = |a: &TextRow, b: &TextRow| {
        let has_numbers = |row: &TextRow| row.cells.iter().any(|cell| cell.number().is_some());
        let is_other_script = |a: &TextRow, b: &TextRow| a.is_numeric() && !has_numbers(b);
        a.is_bracketed() == b.is_bracketed()
            && (kind(a) == kind(b)
                || (b.form == RowStyle::Nested && kind(a) != Kind::Places)
                || (a.len().abs_diff(b.len()) <= 1
                    && a.has_label == b.has_label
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
                rows.chunks(1).for_each(|row| found(positions::places(row, hints)));
            }
            Some(Kind::Places) => {
                paragraphs(rows).for_each(|rows| found(positions::places(rows, hints)))
            }
            Some(Kind::Pairs) if !is_2x2_grid(rows, hints) => read_pairs(rows, hints, found),
            Some(Kind::Positions) if !is_numbered_grid(rows, hints) => {
                let note = numbering::strip_counter(rows);
                let lists = Vec::from_iter(rows.iter().flat_map(lists_in));
                one_board_to_a_row(&lists, hints, &mut |draft| {
                    found(draft.map(|draft| note.into_iter().fold(draft, Candidate::noting)));
                });
            }
            _ => read_grids(rows, hints, found),
        }
    }
}

/// Lists of positions may stand side by side too.
fn lists_in(row: &TextRow) -> Vec<TextRow> {
    let are_lists = |parts: &Vec<TextRow>| {
        parts[0].len() > 3
            && parts.iter().all(|part| fits_as_positions(&part.cells))
            && !is_permutation(&row.cells)
    };
    row.equal_parts().filter(are_lists).unwrap_or_else(|| vec![row.clone()])
}

fn paragraphs(rows: &[TextRow]) -> impl Iterator<Item = &[TextRow]> {
    rows.chunk_by(|_, next| next.gap == 0)
}

/// Blank lines part boards, unless all the pairs together put one piece in each row.
fn read_pairs(rows: &[TextRow], hints: Hints, found: OnCandidate) {
    let fills_each_row = |draft: &Candidate| {
        let used: HashSet<usize> = draft.pieces.iter().map(|(square, _)| square.row).collect();
        used.len() == draft.n && used.len() == rows.len()
    };
    let may_be_split = rows.len() <= MAX_N && paragraphs(rows).nth(1).is_some();
    if let Some(draft) =
        may_be_split.then(|| positions::pairs(rows, hints).ok()).flatten().filter(fills_each_row)
    {
        return found(Ok(draft));
    }
    let by_paragraph =
        || paragraphs(rows).flat_map(|rows| counted_boards(rows).unwrap_or(vec![rows])).collect();
    counted_boards(rows)
        .unwrap_or_else(by_paragraph)
        .into_iter()
        .for_each(|rows| found(positions::pairs(rows, hints)));
}

/// Pairs whose first or second number counts the rows again and again are several boards.
fn counted_boards(rows: &[TextRow]) -> Option<Vec<&[TextRow]>> {
    let lengths = |at: usize| {
        let numbers: Option<Vec<i32>> =
            rows.iter().map(|row| row.cells.get(at)?.number()).collect();
        numbering::restarts(&numbers?)
    };
    lengths(0).or_else(|| lengths(1)).map(|lengths| numbering::in_lengths(rows, &lengths))
}

fn is_2x2_grid(rows: &[TextRow], hints: Hints) -> bool {
    let is_grid_row = |row: &TextRow| {
        !matches!(row.form, RowStyle::Tuple | RowStyle::Named)
            && row.cells.iter().all(|c| c.meaning().is_some())
    };
    rows.len() == 2 && rows.iter().all(is_grid_row) && hints.n.is_none_or(|n| n == 2)
}

/// A square of the lecture's digits, or of other numbers mostly 0, is no list of positions.
fn is_numbered_grid(rows: &[TextRow], hints: Hints) -> bool {
    let cells = || rows.iter().flat_map(|row| &row.cells);
    let is_digit = |cell: &TextCell| cell.number().is_some_and(|digit| (-1..=2).contains(&digit));
    let zeros = cells().filter(|&&cell| cell == TextCell::Number(0)).count();
    let side = rows[0].len();
    let is_signed = cells().all(|cell| cell.number().is_some_and(|digit| digit.unsigned_abs() < 2));
    let is_square = (side > 3 || (side == 3 && is_signed)) && rows.len().is_multiple_of(side);
    (is_square && (cells().all(is_digit) || 2 * zeros > cells().count()))
        || (hints.expects_diagonals() && rows.len() == side)
}

pub(crate) fn one_board_to_a_row(rows: &[TextRow], hints: Hints, found: OnCandidate) {
    let base = positions::usual_base(rows);
    let usual_len = commonest(rows.iter().map(TextRow::len)).unwrap_or_default();
    let usual_len_fits = usual_len > 3
        && rows.iter().any(|row| row.len() == usual_len && fits_as_positions(&row.cells));
    for row in rows {
        let side = row.len().isqrt();
        let is_flat_grid = side * side == row.len() && hints.n.is_none_or(|n| n == side);
        let is_symbolic = row.cells.iter().all(|cell| cell.number().is_none());
        let is_binary = row.cells.iter().all(|cell| cell.meaning().is_some());
        found(if digits::is_flat_array(row, hints) {
            digits::flat(row, hints)
        } else if is_flat_grid
            && (side == 1 && rows.len() == 1 && (is_symbolic || row.form == RowStyle::Nested)
                || side > 3 && is_binary)
        {
            let rows: Vec<TextRow> = row
                .cells
                .chunks(side)
                .map(|cells| TextRow::new(row.line, cells.to_vec(), row.form))
                .collect();
            grid::read(&rows, hints).map(|draft| Candidate {
                read_as: format!("a flat list of {} squares, row by row", row.len()),
                ..draft
            })
        } else if is_symbolic || (row.len() == 1 && rows.len() > 1) {
            Err(block::not_square(std::slice::from_ref(row)))
        } else if hints.n.is_none() && row.len() != usual_len {
            let note =
                format!("the lists around this one have {usual_len} positions; -n sets the size");
            positions::positions(row, base, hints).map(|draft| draft.noting(&note))
        } else {
            // Among its like, a list that does not fit is damaged, however far off it is.
            let has_company =
                usual_len_fits && row.len() == usual_len && !positions::may_be_a_figure(row);
            positions::positions(row, base, hints).map_err(|error| ReadError {
                is_low_confidence: error.is_low_confidence && !has_company,
                ..error
            })
        });
    }
}

fn read_grids(rows: &mut [TextRow], hints: Hints, found: OnCandidate) {
    cleanup::strip_row_labels(rows);
    let width = commonest(rows.iter().map(TextRow::len)).unwrap_or_default();
    let are_flat = rows.len() != width
        && rows
            .iter()
            .all(|row| row.len() >= 9 && row.len().isqrt().pow(2) == row.len() && row.is_numeric())
        && (hints.n == Some(width.isqrt())
            || (rows.len() < width.isqrt() && width > 9)
            || (hints.expects_diagonals() && width > 9 && !rows.len().is_multiple_of(width)));
    if are_flat {
        return one_board_to_a_row(rows, hints, found);
    }
    // Where whole squares end and the width changes, a board of another size begins.
    let mut height = 0;
    for next in 1..rows.len() {
        let (width, is_new_width) =
            (rows[next - 1].len(), rows[next - 1].len() != rows[next].len());
        height += 1;
        let ends_square = width > 2 && height % width == 0 && rows[next].form != RowStyle::Nested;
        rows[next].gap += usize::from(is_new_width && ends_square);
        height *= usize::from(!is_new_width);
    }
    let parts: Vec<&[TextRow]> = paragraphs(rows).collect();
    let (mut next, mut start) = (0, 0);
    while let Some(&part) = parts.get(next) {
        // A stray blank line may fall inside a board: join parts when that makes exactly a square.
        let abreast = part[0].equal_parts().map(|boards| boards[0].len()).filter(|&side| side > 2);
        let width = abreast.or(commonest(part.iter().map(TextRow::len))).unwrap_or_default();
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
        block::read(&rows[start..start + height], hints, found);
        next += 1 + extra_parts;
        start += height;
    }
}
