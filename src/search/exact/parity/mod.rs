//! Finds the most diagonals on an empty board of odd size, with one bit for each set of points on
//! a scan line.
//!
//! This is the method of [`diagonals`](super::diagonals) in an eighth of the memory. One more
//! point adds one diagonal or none, so the parities of a table's entries determine all of them.
//!
//! The middle line divides the board into a taller half and a half that is one row shorter. The
//! tables decide only which half gets each of that line's points. The diagonals are drawn afterwards.

mod cell;
mod middle;
mod sweep;

use std::ops::RangeInclusive;

use super::diagonals::{CellRect, fill, fill_where};
use crate::rules::{Board, Mark, Square};
use crate::search::{Progress, Rng, Stopped};
use cell::Direction;
use sweep::ParityTable;

/// The sizes that this engine takes. A smaller table does not fill the vectors, and a larger one
/// fits no computer at hand.
const SIZES: RangeInclusive<usize> = 13..=37;
/// The fraction of the time that goes into sweeping the rows, roughly.
const SWEEP_FRACTION: f64 = 0.9;

/// Returns whether this engine can solve `start`, given enough memory.
pub(crate) fn can_solve(start: &Board) -> bool {
    start.n() % 2 == 1 && SIZES.contains(&start.n()) && start.piece_count() == 0
}

/// Returns the size of the two tables: 2^(N + 2) bits for a line with a step, and 2^(N + 1) for a
/// straight line.
pub(crate) fn bytes_needed(n: usize) -> u64 {
    3 << (n - 2)
}

/// Returns a number that is proportional to the time that the proof takes.
#[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
pub(crate) fn work_needed(n: usize) -> f64 {
    bytes_needed(n) as f64 * (n * (n + 1)) as f64
}

/// Returns a best board, or `None` if the system refuses the memory.
pub(in crate::search) fn solve(
    n: usize,
    rng: &mut Rng,
    progress: Progress,
) -> Result<Option<Board>, Stopped> {
    let Some(points) = points_of_taller_half(n, rng, progress)? else { return Ok(None) };
    let board = draw_halves(n, points, rng, Progress(&|_| progress.keep_going(1.0)))?;
    Ok(Some(board))
}

/// Returns the points of the middle line that the taller half may use in a best board, as a bit
/// for each. Returns `None` if the system refuses the memory.
fn points_of_taller_half(
    n: usize,
    rng: &mut Rng,
    progress: Progress,
) -> Result<Option<u64>, Stopped> {
    let Some(mut taller) = ParityTable::new(n + 2) else { return Ok(None) };
    let Some(mut shorter) = ParityTable::new(n + 1) else { return Ok(None) };
    let rows = n.div_ceil(2);
    for row in 0..rows {
        let row_progress =
            |done| progress.keep_going((row as f64 + done) / rows as f64 * SWEEP_FRACTION);
        let rows_left = rows - row;
        if rows_left == 1 {
            shorter.copy_upper_half(&taller, Progress(&|_| row_progress(0.0)))?;
        }
        // The rows alternate in direction. The last row but one runs from the left, which leaves
        // the table of its straight line in one piece, ready to be copied.
        let direction =
            if rows_left.is_multiple_of(2) { Direction::FromLeft } else { Direction::FromRight };
        taller.sweep_row(direction, Progress(&row_progress))?;
    }
    let split_progress = |done| progress.keep_going(SWEEP_FRACTION + done * (1.0 - SWEEP_FRACTION));
    let salt = rng.next_u64();
    let points = middle::best_split(n + 1, &taller, &shorter, salt, Progress(&split_progress))?;
    Ok(Some(points))
}

/// Draws a best board in which the taller half uses only `points` of the middle line.
///
/// Turned on its side, each half is a narrow board, which the engine with whole numbers fills
/// quickly. The second half may use every point that the first has left.
fn draw_halves(n: usize, points: u64, rng: &mut Rng, progress: Progress) -> Result<Board, Stopped> {
    let width = n.div_ceil(2);
    let uses_only_own_points = |cell: Square, mark| {
        let touches_middle_line = cell.col + 1 == width;
        let right_end = if mark == Mark::Falling { cell.row + 1 } else { cell.row };
        !touches_middle_line || (points >> right_end) & 1 == 1
    };
    let left = CellRect { corner: Square::new(0, 0), height: n, width };
    let right = CellRect { corner: Square::new(0, width), height: n, width: n - width };
    let mut board = Board::new(n);
    fill_where(&mut board, left, &uses_only_own_points, rng, progress)?;
    fill(&mut board, right, rng, progress)?;
    Ok(board)
}
