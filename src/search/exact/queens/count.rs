//! Splits a count into cases, and shares them among threads.

use rayon::prelude::*;

use super::batch::{self, BatchCounter, Kernel};
use super::symmetry::{self, WeightedStart};
use crate::rules::queens::{Line, LineCounts};
use crate::rules::{Board, Square};
use crate::search::progress::SharedProgress;
use crate::search::{Progress, Rng, SearchError, Stopped};

/// Larger cases are split, so that progress is reported every few milliseconds.
const MAX_OPEN_ROWS: usize = 14;
/// Progress is summed in integer parts of this whole.
const WHOLE: u64 = 1 << 62;

/// The solutions that keep the queens of `start`.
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
    if n - queens.len() > batch::MAX_N {
        return Err(SearchError::Refused(format!(
            "queens are counted with at most {} rows left to fill, and this board has {}",
            batch::MAX_N,
            n - queens.len()
        )));
    }
    if n > batch::MAX_N {
        return Ok(super::complete::count_one_by_one(start, progress)?);
    }
    let mut cases = if queens.is_empty() {
        symmetry::border_cases(n)
    } else {
        let halves = split(n, &queens).into_iter().flat_map(|queens| split(n, &queens));
        halves.map(|queens| WeightedStart { queens, weight: 1 }).collect()
    };
    // Neighbouring cases are alike in size, and would skew the estimate of the time left.
    Rng::new(0).shuffle(&mut cases);

    let job = ParallelCount { n, team: SharedProgress::new(progress, WHOLE) };
    let share = WHOLE / cases.len().max(1) as u64;
    let counts = cases.iter().take_while(|_| !job.team.is_stopped()).par_bridge().map_init(
        || BatchCounter::new(kernel),
        |counter, case| Ok(case.weight * job.count(counter, &case.queens, share)?),
    );
    let count = counts.sum::<Result<u128, Stopped>>()?;
    if job.team.is_stopped() { Err(SearchError::Stopped) } else { Ok(count) }
}

/// The solutions up to rotation and reflection, by Burnside's lemma.
pub(in crate::search) fn count_unique(
    n: usize,
    kernel: Kernel,
    progress: Progress,
) -> Result<u128, SearchError> {
    let all = count(&Board::new(n), kernel, progress)?;
    let nearly_done = Progress(&|_| progress.0(1.0));
    let turned =
        2 * symmetry::count_turned(n, 1, nearly_done)? + symmetry::count_turned(n, 2, nearly_done)?;
    // A queen and her mirror image attack each other, so only 1×1 is its own reflection.
    let reflected = if n == 1 { 4 } else { 0 };
    Ok((all + turned + reflected) / 8)
}

struct ParallelCount<'a> {
    n: usize,
    team: SharedProgress<'a>,
}

impl ParallelCount<'_> {
    fn count(
        &self,
        counter: &mut BatchCounter,
        queens: &[Square],
        share: u64,
    ) -> Result<u128, Stopped> {
        if self.n - queens.len() > MAX_OPEN_ROWS {
            let parts = split(self.n, queens);
            let share = share / parts.len().max(1) as u64;
            return parts.iter().map(|queens| self.count(counter, queens, share)).sum();
        }
        self.team.run_part(share, || counter.completions(self.n, queens).into())
    }
}

/// The ways to add a queen in the first open row. A finished board is its own only part.
fn split(n: usize, queens: &[Square]) -> Vec<Vec<Square>> {
    let lines = LineCounts::of(n, queens.iter().copied());
    let Some(row) = (0..n).find(|&row| lines.on(Line::Row, Square::new(row, 0)) == 0) else {
        return vec![queens.to_vec()];
    };
    let free = (0..n).map(|col| Square::new(row, col)).filter(|&square| lines.through(square) == 0);
    free.map(|square| [queens, &[square]].concat()).collect()
}
