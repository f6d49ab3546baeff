//! Splits a count into many starting boards, and shares them among threads.

use rayon::prelude::*;

use super::batch::{self, BatchCounter};
use super::complete::count_one_by_one;
use super::kernel::Kernel;
use super::symmetry::{WeightedStart, border_starts, count_unchanged_by_turn};
use crate::rules::queens::{LineCounts, LineKind};
use crate::rules::{Board, Square};
use crate::search::progress::SharedProgress;
use crate::search::{Progress, Rng, SearchError, Stopped};

/// A board with more open rows is split, so that progress is reported every few milliseconds.
const MAX_OPEN_ROWS: usize = 14;
/// The whole count in units of progress. It is large so that it can be divided many times.
const TOTAL_WORK: u64 = 1 << 62;

/// Counts the solutions that keep the queens of `start`.
pub(in crate::search) fn count(
    start: &Board,
    kernel: Kernel,
    progress: Progress,
) -> Result<u128, SearchError> {
    let n = start.n();
    let queens: Vec<Square> = start.occupied().collect();
    if LineCounts::of(n, queens.iter().copied()).pairs() > 0 {
        return Ok(0);
    }
    let open_rows = n - queens.len();
    if open_rows > batch::MAX_N {
        return Err(SearchError::Refused(format!(
            "queens are counted with at most {} rows left to fill, and this board has {open_rows}",
            batch::MAX_N
        )));
    }
    if n > batch::MAX_N {
        return Ok(count_one_by_one(start, progress)?);
    }
    let mut starts = if queens.is_empty() { border_starts(n) } else { fill_two_rows(n, &queens) };
    // Neighbouring starts are alike in size, and would skew the estimate of the time left.
    Rng::new(0).shuffle(&mut starts);
    let count = ParallelCount { n, progress: SharedProgress::new(progress, TOTAL_WORK) };
    Ok(count.sum_over(&starts, kernel)?)
}

/// Counts the solutions up to rotation and reflection. By Burnside's lemma, that is the average,
/// over the eight symmetries, of the number of solutions that the symmetry leaves unchanged.
pub(in crate::search) fn count_unique(
    n: usize,
    kernel: Kernel,
    progress: Progress,
) -> Result<u128, SearchError> {
    let by_identity = count(&Board::new(n), kernel, progress)?;
    let nearly_done = Progress(&|_| progress.keep_going(1.0));
    let by_quarter_turn = count_unchanged_by_turn(n, 1, nearly_done)?;
    let by_half_turn = count_unchanged_by_turn(n, 2, nearly_done)?;
    // A queen and her mirror image attack each other, so only 1×1 is its own reflection.
    let by_reflection = if n == 1 { 1 } else { 0 };
    Ok((by_identity + 2 * by_quarter_turn + by_half_turn + 4 * by_reflection) / 8)
}

struct ParallelCount<'a> {
    n: usize,
    progress: SharedProgress<'a>,
}

impl ParallelCount<'_> {
    fn sum_over(&self, starts: &[WeightedStart], kernel: Kernel) -> Result<u128, Stopped> {
        let work_per_start = TOTAL_WORK / starts.len().max(1) as u64;
        let count_start = |counter: &mut BatchCounter, start: &WeightedStart| {
            Ok(start.weight * self.completions(counter, &start.queens, work_per_start)?)
        };
        let total = starts
            .iter()
            .take_while(|_| !self.progress.is_stopped())
            .par_bridge()
            .map_init(|| BatchCounter::new(kernel), count_start)
            .sum::<Result<u128, Stopped>>()?;
        if self.progress.is_stopped() { Err(Stopped) } else { Ok(total) }
    }

    /// Counts the completions of `queens`, and reports them as so many units of `work`.
    fn completions(
        &self,
        counter: &mut BatchCounter,
        queens: &[Square],
        work: u64,
    ) -> Result<u128, Stopped> {
        if self.n - queens.len() <= MAX_OPEN_ROWS {
            return self.progress.run_part(work, || counter.completions(self.n, queens).into());
        }
        let parts = fill_next_row(self.n, queens);
        let work_per_part = work / parts.len().max(1) as u64;
        let mut total = 0;
        for part in &parts {
            total += self.completions(counter, part, work_per_part)?;
        }
        Ok(total)
    }
}

/// Returns the ways to fill the first two open rows, which are enough to keep the threads busy.
fn fill_two_rows(n: usize, queens: &[Square]) -> Vec<WeightedStart> {
    let boards = fill_next_row(n, queens).into_iter().flat_map(|queens| fill_next_row(n, &queens));
    boards.map(|queens| WeightedStart { queens, weight: 1 }).collect()
}

/// Returns the ways to add a queen in the first open row. A finished board is returned as it is.
fn fill_next_row(n: usize, queens: &[Square]) -> Vec<Vec<Square>> {
    let lines = LineCounts::of(n, queens.iter().copied());
    let Some(row) = (0..n).find(|&row| lines.on(LineKind::Row, Square::new(row, 0)) == 0) else {
        return vec![queens.to_vec()];
    };
    let free = (0..n).map(|col| Square::new(row, col)).filter(|&square| lines.through(square) == 0);
    free.map(|square| [queens, &[square]].concat()).collect()
}
