//! Shares the points of the middle line between the two halves, by branch and bound.
//!
//! Both halves begin with every point. Giving a point to one costs the other a diagonal exactly when
//! its parity changes, so the best split is the one with the fewest changes.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::sweep::ParityTable;
use crate::search::progress::{SharedProgress, count_work};
use crate::search::{Progress, Stopped};

/// Each case leaves at most this many points open, so that none takes long.
const MAX_OPEN_POINTS: usize = 20;

/// The points of the `taller` half. Its table still has a spent corner as its lowest bit.
pub(super) fn best_split(
    points: usize,
    taller: &ParityTable,
    shorter: &ParityTable,
    salt: u64,
    progress: Progress,
) -> Result<u64, Stopped> {
    let open = (points - 6).min(MAX_OPEN_POINTS);
    let cases = 1_u64 << (points - open);
    let (team, record) = (SharedProgress::new(progress, cases), AtomicU64::new(u64::MAX));
    let all = (1 << points) - 1;
    let parity = |half: usize, set: usize| {
        if half == 0 { taller.parity(set << 1 | 1) } else { shorter.parity(set) }
    };
    let best_of_case = |case: u64| {
        team.run_part(1, || {
            // Of equal splits the earlier case's wins, so that the threads' timing changes nothing.
            let to_beat = record.load(Ordering::Relaxed).saturating_sub(case).div_ceil(cases);
            let mut search = SplitSearch { parity, salt, to_beat, best: None };
            let mut split =
                Split { sets: [all; 2], parities: [0, 1].map(|half| parity(half, all)), losses: 0 };
            for point in (open..points).rev() {
                split =
                    search.without(split, (((case << open) ^ salt) >> point & 1) as usize, point);
            }
            search.share(split, open);
            let rank = |best: &Split| best.losses * cases + case;
            search
                .best
                .inspect(|best| _ = record.fetch_min(rank(best), Ordering::Relaxed))
                .map(|best| (rank(&best), best.sets[0]))
        })
    };
    let found: Vec<_> = (0..cases).into_par_iter().map(best_of_case).collect::<Result<_, _>>()?;
    Ok(found.into_iter().flatten().min().map_or(0, |(_, set)| set as u64))
}

/// Each half has its own points and all the open ones.
#[derive(Clone, Copy)]
struct Split {
    sets: [usize; 2],
    parities: [bool; 2],
    losses: u64,
}

struct SplitSearch<F> {
    parity: F,
    salt: u64,
    to_beat: u64,
    best: Option<Split>,
}

impl<F: Fn(usize, usize) -> bool> SplitSearch<F> {
    #[inline(always)]
    fn without(&self, mut split: Split, half: usize, point: usize) -> Split {
        split.sets[half] ^= 1 << point;
        let parity = (self.parity)(half, split.sets[half]);
        split.losses += u64::from(parity != std::mem::replace(&mut split.parities[half], parity));
        split
    }

    fn share(&mut self, split: Split, open: usize) {
        count_work(1);
        if split.losses >= self.to_beat {
            return;
        }
        let Some(point) = open.checked_sub(1) else {
            return (self.to_beat, self.best) = (split.losses, Some(split));
        };
        let (first, second) = (self.without(split, 0, point), self.without(split, 1, point));
        let (first, second) =
            if self.salt >> point & 1 == 0 { (first, second) } else { (second, first) };
        self.share(first, point);
        self.share(second, point);
    }
}
