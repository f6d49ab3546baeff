//! Finds the most diagonals, by dynamic programming over the grid points on a scan line.
//!
//! A table says, for each set of points on the line, how many diagonals fit above the line if they
//! may use only those of its points. A set of points is a number with one bit for each, and is the
//! index into the table.

mod cell_rect;
mod sweep;
mod traceback;

pub(in crate::search) use cell_rect::CellRect;
use sweep::{CountedEntry, Slants, empty_table, sweep_row};
use traceback::trace_back;

use crate::rules::diagonals::{fits, touches};
use crate::rules::{Board, Mark, Square};
use crate::search::{Progress, Rng, SearchError, Stopped};

/// The largest size that is solved here. Solving keeps one table of 2^(N + 1) bytes for each row.
pub(in crate::search) const MAX_SOLVED: usize = 23;
/// The largest size that is counted. Counting needs 2^(N + 2) entries of 32 bytes, and from 22×22
/// the count overflows them.
const MAX_COUNTED: usize = 21;

/// Counts the best boards that keep the diagonals of `start`.
pub(in crate::search) fn count(start: &Board, progress: Progress) -> Result<u128, SearchError> {
    let n = start.n();
    if n > MAX_COUNTED {
        return Err(SearchError::Refused(format!(
            "diagonals are counted up to N = {MAX_COUNTED}: the memory needed doubles with each \
             size, and N = {n} would take 2^{} bytes",
            n + 7
        )));
    }
    if touches(start).next().is_some() {
        return Ok(0);
    }
    let rows = possible_slants(start, CellRect::whole_board(n), &|_, _| true);
    let mut table = empty_table::<CountedEntry>(n);
    for (index, row) in rows.iter().enumerate() {
        sweep_row(&mut table, row, &|| progress.report(index as f64 / n as f64))?;
    }
    let all_points = table.len() - 1;
    match table[all_points].ways {
        // Given diagonals can lower the optimum, and far more boards reach a lower one.
        u128::MAX => Err(SearchError::Refused("the count is beyond the limit of 2^128".into())),
        ways => Ok(ways),
    }
}

/// Adds as many diagonals as possible to `rect`. The time and memory double with each column.
pub(in crate::search) fn fill(
    board: &mut Board,
    rect: CellRect,
    rng: &mut Rng,
    progress: Progress,
) -> Result<(), Stopped> {
    fill_where(board, rect, &|_, _| true, rng, progress)
}

/// Adds to `rect` as many as possible of the diagonals that `is_allowed` accepts.
///
/// One scan line comes from the top and one from the bottom. Meeting in the middle keeps each
/// entry within a byte, and a symmetric board needs the tables of only one half.
pub(super) fn fill_where(
    board: &mut Board,
    rect: CellRect,
    is_allowed: &dyn Fn(Square, Mark) -> bool,
    rng: &mut Rng,
    progress: Progress,
) -> Result<(), Stopped> {
    let CellRect { height, width, .. } = rect;
    let rows = possible_slants(board, rect, is_allowed);
    let (upper_rows, lower_rows) = rows.split_at(height.div_ceil(2));
    let lower_rows = upside_down(lower_rows);
    let is_symmetric = upper_rows.starts_with(&lower_rows);

    let rows_to_sweep = if is_symmetric { upper_rows.len() } else { height };
    let report = |rows_swept: usize| progress.report(rows_swept as f64 / rows_to_sweep as f64);
    let upper_tables = tables(width, upper_rows, &report)?;
    let lower_tables = if is_symmetric {
        &upper_tables
    } else {
        &tables(width, &lower_rows, &|row| report(upper_rows.len() + row))?
    };

    let [upper_points, lower_points] =
        best_split(&upper_tables[upper_rows.len()], &lower_tables[lower_rows.len()], rng);
    for (cell, mark) in trace_back(&upper_tables, upper_rows, upper_points, rng) {
        board[rect.cell(cell.row, cell.col)] = mark;
    }
    for (cell, mark) in trace_back(lower_tables, &lower_rows, lower_points, rng) {
        let mirrored = if mark == Mark::Falling { Mark::Rising } else { Mark::Falling };
        board[rect.cell(height - 1 - cell.row, cell.col)] = mirrored;
    }
    Ok(())
}

/// Returns, row by row, the diagonals that fit in each cell of `rect` and are allowed there.
fn possible_slants(
    board: &Board,
    rect: CellRect,
    is_allowed: &dyn Fn(Square, Mark) -> bool,
) -> Vec<Vec<Slants>> {
    let is_possible = |cell, mark| fits(board, cell, mark) && is_allowed(cell, mark);
    let slants_in = |cell| Slants {
        falling: is_possible(cell, Mark::Falling),
        rising: is_possible(cell, Mark::Rising),
    };
    let slants: Vec<Slants> = rect.cells().map(slants_in).collect();
    slants.chunks(rect.width).map(Vec::from).collect()
}

/// Reverses the order of `rows`, which turns each `\` into a `/` and each `/` into a `\`.
fn upside_down(rows: &[Vec<Slants>]) -> Vec<Vec<Slants>> {
    let mirrored = |cell: &Slants| Slants { falling: cell.rising, rising: cell.falling };
    rows.iter().rev().map(|row| row.iter().map(mirrored).collect()).collect()
}

/// Returns the table of the line above each row, and of the line below the last. `report` is
/// called with the number of rows that are done.
fn tables(
    width: usize,
    rows: &[Vec<Slants>],
    report: &dyn Fn(usize) -> Result<(), Stopped>,
) -> Result<Vec<Vec<u8>>, Stopped> {
    let mut table = empty_table::<u8>(width);
    let half = table.len() / 2;
    let mut tables = vec![vec![0; half]];
    for (index, row) in rows.iter().enumerate() {
        sweep_row(&mut table, row, &|| report(index))?;
        tables.push(table[half..].to_vec());
    }
    Ok(tables)
}

/// Divides the points of the middle line between the two halves so that they hold the most
/// diagonals together, and returns the points of each.
fn best_split(upper: &[u8], lower: &[u8], rng: &mut Rng) -> [usize; 2] {
    let all_points = upper.len() - 1;
    let total = |&points: &usize| u16::from(upper[points]) + u16::from(lower[all_points ^ points]);
    // The salt changes the order in which the sets are compared, and so which of equals wins.
    let salt = rng.below(upper.len());
    let sets = (0..=all_points).map(|points| points ^ salt);
    let upper_points = sets.max_by_key(total).unwrap_or_default();
    [upper_points, all_points ^ upper_points]
}
