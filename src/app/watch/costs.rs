//! What the search on screen and its alternatives cost. They are counted in the background, one at
//! a time.

use crate::app::job::Job;
use crate::rules::Board;
use crate::search::Task;
use crate::search::watch::{Cost, Search, Strategy, Until};

/// The most steps that are spent on one search. They are enough for 17 diagonals on 5×5 without
/// pruning.
const STEP_BUDGET: u64 = 250_000_000;
/// A search of up to this many steps is counted within the frame.
const SHORT_SEARCH: u64 = 20_000;

pub(crate) struct Costs {
    /// The pieces that all these searches start from.
    given: Board,
    known: Vec<(Strategy, Cost)>,
    /// The strategies whose count has been started. The job is for the last of them.
    started: Vec<Strategy>,
    pub(super) job: Option<Job>,
}

impl Costs {
    pub(super) fn new() -> Self {
        Self { given: Board::new(0), known: Vec::new(), started: Vec::new(), job: None }
    }

    pub fn of(&self, strategy: Strategy) -> Option<Cost> {
        self.known.iter().rfind(|(known, _)| *known == strategy).map(|&(_, cost)| cost)
    }

    /// Starts whatever count is due. The alternatives are counted only while they are on screen.
    pub(super) fn sync_with(&mut self, search: &Search, shows_alternatives: bool) {
        let own = search.plan.strategy;
        let alternatives = own.alternatives();
        let is_outdated = search.plan.given != self.given
            || self.started.iter().any(|strategy| !alternatives.contains(strategy));
        if is_outdated {
            *self = Self { given: search.plan.given.clone(), ..Self::new() };
        }

        // A search that has been watched to its end has counted itself.
        let so_far = search.cost_so_far();
        if so_far.is_complete && self.of(own) != Some(so_far) {
            self.known.push((own, so_far));
        }

        let mut wanted = vec![own];
        if shows_alternatives {
            wanted.extend(alternatives.into_iter().rev());
        }
        for strategy in wanted {
            if !self.started.contains(&strategy) && self.job.is_none() {
                self.start_count(strategy);
            }
        }
    }

    fn start_count(&mut self, strategy: Strategy) {
        self.started.push(strategy);
        let mut search = Search::new(strategy, self.given.clone());
        let is_over = search.run_until(Until::END, SHORT_SEARCH);
        if is_over {
            self.known.push((strategy, search.cost_so_far()));
        } else {
            self.job = Some(Job::search(Task::Count(search, STEP_BUDGET)));
        }
    }

    /// Takes the result of the job.
    pub(super) fn record(&mut self, cost: Cost) {
        if let Some(&strategy) = self.started.last() {
            self.known.push((strategy, cost));
        }
        self.job = None;
    }

    /// A count that is cancelled starts again when it is next wanted.
    pub(super) fn cancel(&mut self) {
        if self.job.is_some() {
            self.job = None;
            self.started.pop();
        }
    }
}
