//! What a whole search costs. The cost is estimated at once, and counted if that is feasible.

use serde::{Deserialize, Serialize};

use super::state::StackFrame;
use super::{Counts, Method, Plan, Search, SearchEvent};
use crate::search::{Progress, Rng, Stopped};

/// The number of steps between two reports of progress. They take about a millisecond.
pub(in crate::search) const STEPS_PER_REPORT: u64 = 100_000;
/// The number of random paths that an estimate follows.
const RANDOM_PATHS: u32 = 4000;

/// The work of a search, as far as it has been counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cost {
    pub counts: Counts,
    /// Whether the search was counted to its end.
    pub is_complete: bool,
}

impl Plan {
    /// Returns the number of tries of a method that tests whole boards, if it fits a `u64`.
    pub fn boards(&self) -> Option<u64> {
        let rows = self.levels as u64;
        match self.strategy.method() {
            Method::Backtracking => None,
            Method::Permutations => (1..=rows).try_fold(1, u64::checked_mul),
            Method::BruteForce => (self.n() as u64).checked_pow(rows as u32),
        }
    }

    /// Estimates the number of tries in the whole search, by Knuth's method (1975): follow random
    /// paths, and take each branch to be as large as its siblings.
    pub fn estimate(&self) -> f64 {
        if self.strategy.tests_whole_boards() {
            return self.boards().map_or(f64::INFINITY, |boards| boards as f64);
        }
        let root = StackFrame::root(self);
        let mut rng = Rng::new(1);
        let mut accepted = Vec::new();
        let mut total_tries = 0.0;
        for _ in 0..RANDOM_PATHS {
            let mut frame = root;
            let mut calls_at_level = 1.0;
            for level in 0..self.levels {
                total_tries += calls_at_level * self.width as f64;
                accepted.clear();
                for index in 0..self.width {
                    let next = frame.after(self.choice(level, index));
                    if self.judge(level, next.pieces, next.has_conflict) == SearchEvent::Accepted {
                        accepted.push(next);
                    }
                }
                if accepted.is_empty() {
                    break;
                }
                calls_at_level *= accepted.len() as f64;
                frame = rng.pick(&accepted);
            }
        }
        total_tries / f64::from(RANDOM_PATHS)
    }
}

impl Search {
    /// Runs for at most about `budget` steps. A search that is estimated to be longer than that is
    /// run only as far as its first solution.
    pub fn cost(mut self, budget: u64, progress: Progress) -> Result<Cost, Stopped> {
        let estimate = self.plan.estimate();
        let is_over_budget = estimate > budget as f64;
        let expected_tries = estimate.min(budget as f64);
        loop {
            let Counts { steps, tries, solutions, .. } = self.state.counts;
            if self.state.is_over() || steps >= budget || (is_over_budget && solutions > 0) {
                return Ok(self.cost_so_far());
            }
            progress.report(tries as f64 / expected_tries)?;
            self.run(STEPS_PER_REPORT, |_| false);
        }
    }

    pub fn cost_so_far(&self) -> Cost {
        Cost { counts: self.state.counts, is_complete: self.state.is_over() }
    }
}
