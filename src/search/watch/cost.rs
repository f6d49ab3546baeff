//! What a whole search costs: estimated at once, and then counted if that is worth beginning.

use serde::{Deserialize, Serialize};

use super::{Counts, Event, Method, Plan, Search};
use crate::search::{Progress, Rng, Stopped};

/// The steps between reports, which take about a millisecond.
pub(in crate::search) const STEPS_PER_REPORT: u64 = 100_000;
const PROBES: u32 = 4000;

/// How far a search was counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cost {
    pub counts: Counts,
    pub is_whole: bool,
}

impl Plan {
    /// The tries of a method that tests whole boards, unless they are beyond counting.
    pub fn boards(&self) -> Option<u64> {
        let (n, rows) = (self.n() as u64, self.levels as u64);
        match self.strategy.method() {
            Method::Backtracking => None,
            Method::Permutations => (1..=rows).try_fold(1, u64::checked_mul),
            Method::BruteForce => n.checked_pow(rows as u32),
        }
    }

    /// About how many tries the whole search has. This is Knuth's estimate (1975): follow random
    /// paths, and take each choice to be as large as its siblings.
    pub fn estimate(&self) -> f64 {
        if self.strategy.tests_whole_boards() {
            return self.boards().map_or(f64::INFINITY, |boards| boards as f64);
        }
        let (mut rng, mut total, mut open) = (Rng::new(1), 0.0, Vec::new());
        let start = (self.given_claims(), self.given.count());
        for _ in 0..PROBES {
            let ((mut claims, mut pieces), mut weight) = (start, 1.0);
            for level in 0..self.levels {
                total += weight * self.width as f64;
                open.clear();
                for choice in (0..self.width).map(|index| self.choice(level, index)) {
                    let more = pieces + usize::from(choice.mark.is_piece());
                    let left = self.levels - level - 1;
                    if self.judge(claims.clash(choice.claims), more, left) == Event::Accepted {
                        open.push((claims.and(choice.claims), more));
                    }
                }
                if open.is_empty() {
                    break;
                }
                weight *= open.len() as f64;
                (claims, pieces) = rng.pick(&open);
            }
        }
        total / f64::from(PROBES)
    }
}

impl Search {
    /// Runs for about `budget` steps at most. One that looks longer than that is run only as far
    /// as its first solution.
    pub fn cost(mut self, budget: u64, progress: Progress) -> Result<Cost, Stopped> {
        let estimate = self.plan.estimate();
        let is_hopeless = estimate > budget as f64;
        let is_over = |search: &Self| {
            let Counts { steps, solutions, .. } = search.state.counts;
            search.state.event == Event::Exhausted
                || steps >= budget
                || (is_hopeless && solutions > 0)
        };
        while !is_over(&self) {
            progress.report(self.state.counts.tries as f64 / estimate.min(budget as f64))?;
            self.run(STEPS_PER_REPORT, |_| false);
        }
        Ok(self.cost_so_far())
    }

    pub fn cost_so_far(&self) -> Cost {
        Cost { counts: self.state.counts, is_whole: self.state.event == Event::Exhausted }
    }
}
