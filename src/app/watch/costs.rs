//! What the search on screen and its rivals cost, counted in the background, one at a time.

use crate::app::Job;
use crate::rules::Board;
use crate::search::Task;
use crate::search::watch::{Cost, Search, Strategy, Until};

/// The steps spent on one search. It is enough for 17 diagonals on 5×5 without pruning.
const BUDGET: u64 = 250_000_000;
/// A search this short is counted within the frame.
const AT_ONCE: u64 = 20_000;

pub(crate) struct Costs {
    given: Board,
    known: Vec<(Strategy, Cost)>,
    /// Those that need no job, or have had one.
    asked: Vec<Strategy>,
    counting: Option<Strategy>,
    pub job: Option<Job>,
}

impl Costs {
    pub fn new(given: Board) -> Self {
        Self { given, known: Vec::new(), asked: Vec::new(), counting: None, job: None }
    }

    pub fn of(&self, strategy: Strategy) -> Option<Cost> {
        self.known.iter().rfind(|(known, _)| *known == strategy).map(|&(_, cost)| cost)
    }

    /// Begins whatever count is due. The rivals are counted only while they are `compared`.
    pub fn sync_with(&mut self, search: &Search, is_compared: bool) {
        let (own, rivals) = (search.plan.strategy, search.plan.strategy.rivals());
        if search.plan.given != self.given || self.asked.iter().any(|old| !rivals.contains(old)) {
            *self = Self::new(search.plan.given.clone());
        }
        let so_far = search.cost_so_far();
        if so_far.is_whole && self.of(own) != Some(so_far) {
            self.known.push((own, so_far));
        }
        let wanted = [own].into_iter().chain(rivals.into_iter().rev().filter(|_| is_compared));
        for strategy in wanted {
            if !self.asked.contains(&strategy) && self.job.is_none() {
                self.count(strategy);
            }
        }
    }

    fn count(&mut self, strategy: Strategy) {
        self.asked.push(strategy);
        let mut search = Search::new(strategy, self.given.clone());
        if search.run_until(Until::END, AT_ONCE) {
            self.known.push((strategy, search.cost_so_far()));
        } else {
            self.counting = Some(strategy);
            self.job = Some(Job::search(Task::Count(search, BUDGET)));
        }
    }

    pub fn take(&mut self, cost: Cost) {
        self.known.extend(self.counting.take().map(|strategy| (strategy, cost)));
        self.job = None;
    }

    /// A count that is dropped is begun again when it is next wanted.
    pub fn stop(&mut self) {
        if self.job.take().is_some() {
            self.asked.pop();
        }
    }
}
