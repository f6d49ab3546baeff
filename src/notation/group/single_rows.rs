//! Reads rows that are each a whole board: lists of positions, and flat lists of squares.

use std::slice;

use super::{numbering, shape_errors};
use crate::notation::candidate::{CandidateResult, OnCandidate};
use crate::notation::cell::{TextCell, fits_as_positions, is_permutation};
use crate::notation::diagnostic::Diagnostic;
use crate::notation::interpret::{digits, grid, positions};
use crate::notation::options::ReadOptions;
use crate::notation::remedy::Remedy;
use crate::notation::row::{RowStyle, TextRow, commonest_len, side_of_square};

/// Reads lists of positions, which may have a running number and may stand side by side.
pub(super) fn read_position_lists(
    rows: &mut [TextRow],
    options: ReadOptions,
    on_candidate: OnCandidate,
) {
    let note = numbering::strip_counter_and_figure(rows);
    let lists: Vec<TextRow> = rows.iter().flat_map(split_side_by_side).collect();
    read(&lists, options, &mut |mut result| {
        if let (Ok(candidate), Some(note)) = (&mut result, note) {
            candidate.add_note(note);
        }
        on_candidate(result);
    });
}

/// Returns the lists of positions that a row holds side by side, or else the row itself.
fn split_side_by_side(row: &TextRow) -> Vec<TextRow> {
    let is_list = |part: &TextRow| part.len() > 3 && fits_as_positions(&part.cells);
    match row.equal_parts() {
        Some(parts) if parts.iter().all(is_list) && !is_permutation(&row.cells) => parts,
        _ => vec![row.clone()],
    }
}

/// Reads each row as one board.
pub(super) fn read(rows: &[TextRow], options: ReadOptions, on_candidate: OnCandidate) {
    let neighbours = Neighbours::of(rows);
    for row in rows {
        on_candidate(read_row(row, &neighbours, options));
    }
}

/// What the rows of a section have in common, which is evidence about each of them.
struct Neighbours {
    is_only_row: bool,
    usual_base: Option<i32>,
    usual_len: usize,
    /// Whether some row of the usual length is a sound list of positions.
    has_sound_list: bool,
}

impl Neighbours {
    fn of(rows: &[TextRow]) -> Self {
        let usual_len = commonest_len(rows);
        let is_sound_list = |row: &TextRow| row.len() == usual_len && fits_as_positions(&row.cells);
        Self {
            is_only_row: rows.len() == 1,
            usual_base: positions::usual_base(rows),
            usual_len,
            has_sound_list: usual_len > 3 && rows.iter().any(is_sound_list),
        }
    }
}

fn read_row(row: &TextRow, neighbours: &Neighbours, options: ReadOptions) -> CandidateResult {
    if digits::is_flat_array(row, options) {
        return digits::read_flat_array(row, options);
    }
    if let Some(n) = side_of_flat_grid(row, neighbours, options) {
        let mut candidate = grid::read(&row.split_every(n), options)?;
        candidate.read_as = format!("a flat list of {} squares, row by row", row.len());
        return Ok(candidate);
    }
    let is_stray_number = row.len() == 1 && !neighbours.is_only_row;
    if is_stray_number || !row.any(TextCell::is_number) {
        return Err(shape_errors::not_square(slice::from_ref(row)));
    }
    read_positions(row, neighbours, options)
}

/// Returns the size of the board, if a row lists all of its squares.
fn side_of_flat_grid(
    row: &TextRow,
    neighbours: &Neighbours,
    options: ReadOptions,
) -> Option<usize> {
    let n = side_of_square(row.len())?;
    let is_flat_grid = match n {
        // A lone number is a position, unless it is written as `[[1]]`.
        1 => neighbours.is_only_row && (!row.is_numeric() || row.style == RowStyle::Nested),
        4.. => row.all(TextCell::has_meaning),
        _ => false,
    };
    (is_flat_grid && options.allows_size(n)).then_some(n)
}

fn read_positions(row: &TextRow, neighbours: &Neighbours, options: ReadOptions) -> CandidateResult {
    let usual_len = neighbours.usual_len;
    let has_usual_len = row.len() == usual_len;
    match positions::read(row, neighbours.usual_base, options) {
        Ok(candidate) if !has_usual_len && options.n.is_none() => {
            let cause = format!("the lists around this one have {usual_len} positions");
            Ok(candidate.with_note(Diagnostic::new(cause, Remedy::SetListSize)))
        }
        // Among sound lists of its length, a list is a damaged board, however far off it is.
        Err(error) if has_usual_len && neighbours.has_sound_list => {
            Err(error.with_low_confidence(false))
        }
        result => result,
    }
}
