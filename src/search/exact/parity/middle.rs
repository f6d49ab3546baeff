//! Divides the points of the middle line between the two halves, by branch and bound.
//!
//! Both halves begin with every point. Taking a point from a half costs it a diagonal exactly when
//! its parity changes, so the best split is the one with the fewest changes.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::sweep::ParityTable;
use crate::search::progress::{SharedProgress, count_work};
use crate::search::{Progress, Stopped};

/// The search is divided into cases, each of which fixes the owners of at least this many points.
const MIN_FIXED_POINTS: usize = 6;
/// Each case leaves at most this many points open, so that none takes long.
const MAX_OPEN_POINTS: usize = 20;

// The arrays of a `Split` are indexed by these two halves.
const TALLER: usize = 0;
const SHORTER: usize = 1;

/// Returns the points that the `taller` half gets in a best split, as a bit for each.
///
/// The bits of `salt` say which half is tried first for each point, and so which of equal splits wins.
pub(super) fn best_split(
    points: usize,
    taller: &ParityTable,
    shorter: &ParityTable,
    salt: u64,
    progress: Progress,
) -> Result<u64, Stopped> {
    let open_points = (points - MIN_FIXED_POINTS).min(MAX_OPEN_POINTS);
    let cases = 1_u64 << (points - open_points);
    let progress = SharedProgress::new(progress, cases);
    let best_rank = AtomicU64::new(u64::MAX);

    let best_of_case = |case: u64| {
        let losses_to_beat = best_rank.load(Ordering::Relaxed).saturating_sub(case).div_ceil(cases);
        let mut search = SplitSearch { taller, shorter, salt, losses_to_beat, best: None };
        search.search_case(case, points, open_points);
        let split = search.best?;
        let rank = split.losses * cases + case;
        best_rank.fetch_min(rank, Ordering::Relaxed);
        Some(RankedSplit { rank, taller_points: split.points[TALLER] as u64 })
    };
    let found: Vec<Option<RankedSplit>> = (0..cases)
        .into_par_iter()
        .map(|case| progress.run_part(1, || best_of_case(case)))
        .collect::<Result<_, Stopped>>()?;
    let best = found.into_iter().flatten().min_by_key(|split| split.rank);
    Ok(best.map_or(0, |split| split.taller_points))
}

/// The best split of one case.
struct RankedSplit {
    /// The rank orders splits by their losses, and equal ones by their case. So the timing of the
    /// threads cannot change which split wins.
    rank: u64,
    taller_points: u64,
}

/// A split that may be unfinished. Each half has its own points and all those that are still open.
#[derive(Clone, Copy)]
struct Split {
    points: [usize; 2],
    parities: [bool; 2],
    /// The diagonals that the halves have lost since both had every point.
    losses: u64,
}

struct SplitSearch<'a> {
    taller: &'a ParityTable,
    shorter: &'a ParityTable,
    salt: u64,
    losses_to_beat: u64,
    best: Option<Split>,
}

impl SplitSearch<'_> {
    /// Divides the high points as the bits of `case` say, and searches the `open_points` below.
    fn search_case(&mut self, case: u64, points: usize, open_points: usize) {
        let all_points = (1 << points) - 1;
        let parities = [self.parity(TALLER, all_points), self.parity(SHORTER, all_points)];
        let mut split = Split { points: [all_points; 2], parities, losses: 0 };
        let losing_halves = (case << open_points) ^ self.salt;
        for point in (open_points..points).rev() {
            let half = ((losing_halves >> point) & 1) as usize;
            split = self.without(split, half, point);
        }
        self.search(split, open_points);
    }

    /// Tries both halves for each of the lowest `open_points`.
    fn search(&mut self, split: Split, open_points: usize) {
        count_work(1);
        if split.losses >= self.losses_to_beat {
            return;
        }
        let Some(point) = open_points.checked_sub(1) else {
            self.losses_to_beat = split.losses;
            self.best = Some(split);
            return;
        };
        let mut first = self.without(split, TALLER, point);
        let mut second = self.without(split, SHORTER, point);
        if (self.salt >> point) & 1 == 1 {
            std::mem::swap(&mut first, &mut second);
        }
        self.search(first, point);
        self.search(second, point);
    }

    /// Returns `split` with `point` taken from `half`.
    #[inline(always)]
    fn without(&self, mut split: Split, half: usize, point: usize) -> Split {
        split.points[half] ^= 1 << point;
        let parity = self.parity(half, split.points[half]);
        // A branch here would be mispredicted half of the time.
        split.losses += u64::from(parity != split.parities[half]);
        split.parities[half] = parity;
        split
    }

    #[inline(always)]
    fn parity(&self, half: usize, points: usize) -> bool {
        if half == TALLER {
            // This table's line still has a step, whose upper corner is the lowest bit.
            self.taller.parity((points << 1) | 1)
        } else {
            self.shorter.parity(points)
        }
    }
}
