//! The most diagonals on an empty board of odd size, at one bit for each set of points on a scan line.
//!
//! This is the programme of [`diagonals`](super::diagonals) in an eighth of the memory. One more
//! point adds one diagonal or none, so the parities of a table's entries determine all of them.

mod cell;
mod middle;
mod sweep;

use super::diagonals::{CellRect, fill_where};
use crate::rules::{Board, Mark, Square};
use crate::search::{Progress, Rng, Stopped};
use sweep::ParityTable;

/// A smaller table does not fill the vectors, and a larger one fits no computer at hand.
const SIZES: std::ops::RangeInclusive<usize> = 13..=37;
/// The part of the time that the sweep takes, roughly.
const SWEEP_SHARE: f64 = 0.9;

pub(crate) fn suits(start: &Board) -> bool {
    start.n() % 2 == 1 && SIZES.contains(&start.n()) && start.count() == 0
}

/// One table with a step in its line, and one of a straight line.
pub(crate) fn bytes_needed(n: usize) -> u64 {
    3 << (n - 2)
}

/// In proportion to the time that the proof takes.
pub(crate) fn work_needed(n: usize) -> f64 {
    bytes_needed(n) as f64 * (n * (n + 1)) as f64
}

/// A best board, or `None` if the system refuses the memory.
pub(in crate::search) fn solve(
    n: usize,
    rng: &mut Rng,
    progress: Progress,
) -> Result<Option<Board>, Stopped> {
    let Some((mut table, mut shorter)) = ParityTable::new(n + 2).zip(ParityTable::new(n + 1))
    else {
        return Ok(None);
    };
    let rows = n.div_ceil(2);
    for row in 0..rows {
        let overall = |done| progress.0((row as f64 + done) / rows as f64 * SWEEP_SHARE);
        if row + 1 == rows {
            shorter.copy_upper_half(&table, Progress(&|_| overall(0.0)))?;
        }
        // The last row but one runs from the left, which leaves its line in one piece.
        table.sweep_row((rows - row) % 2 == 1, Progress(&overall))?;
    }
    let overall = |done| progress.0(SWEEP_SHARE + done * (1.0 - SWEEP_SHARE));
    let points = middle::best_split(n + 1, &table, &shorter, rng.word(), Progress(&overall))?;
    drop((table, shorter));

    // Turned on its side, each part is a narrow board. The second has every point that is left.
    let (mut board, nearly_done) = (Board::new(n), Progress(&|_| progress.0(1.0)));
    let keeps_to_its_points = |cell: Square, mark| {
        cell.col + 1 < rows || points >> (cell.row + usize::from(mark == Mark::Falling)) & 1 == 1
    };
    let left = CellRect { corner: Square::default(), height: n, width: rows };
    fill_where(&mut board, left, &keeps_to_its_points, rng, nearly_done)?;
    let right = CellRect { corner: Square::new(0, rows), height: n, width: n - rows };
    fill_where(&mut board, right, &|_, _| true, rng, nearly_done)?;
    Ok(Some(board))
}
