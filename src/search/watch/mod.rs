//! Searches that go one step at a time, so that a class can watch and rewind them.
//!
//! A stepper is a small, cloneable, deterministic machine. None can run backwards: a [`Timeline`]
//! rewinds by replaying from a checkpoint.

mod cost;
mod plan;
pub(crate) mod removal;
mod search;
mod step_range;
mod timeline;
mod tree;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub(crate) use cost::Cost;
pub(super) use cost::STEPS_PER_REPORT;
pub(crate) use plan::{Choice, Method, Order, Plan, Strategy};
pub(crate) use search::{Conflict, Counts, Event, Node, Search, State};
pub(crate) use step_range::{MAX_FRAMES, StepRange};
pub(super) use timeline::MIN_CHECKPOINT_GAP;
pub(crate) use timeline::Timeline;
pub(crate) use tree::Branch;

use super::proxy;
use super::walk::Walk;
use crate::rules::{Board, Problem, Verdict};

/// The furthest step that can be asked for by its number. Reaching it takes as long as running to it.
pub(crate) const MAX_STEP: u64 = 1_000_000_000;

/// What is being watched.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Subject {
    /// With the pieces that it starts from.
    Search(Strategy, Board),
    Walk(Walk),
}

impl Subject {
    /// Why it cannot be watched, if it cannot.
    pub fn obstacle(&self) -> Option<String> {
        let (strategy, given) = match self {
            Self::Search(strategy, given) => (*strategy, given),
            Self::Walk(walk) => return walk.obstacle(),
        };
        let (limit, noun, pieces) = (strategy.max_n(), strategy.puzzle().noun(), given.count());
        let target = match strategy {
            Strategy::Queens(_) => given.n(),
            Strategy::Diagonals { target, .. } => target,
        };
        if given.n() > limit {
            Some(format!("this search is shown on boards up to {limit} × {limit}"))
        } else if pieces > 0 && !Verdict::of(strategy.puzzle().into(), given).valid {
            Some(format!("the {noun}s to start from are in conflict already"))
        } else if pieces >= target {
            Some(format!("the board to start from has all the {noun}s that are wanted"))
        } else if pieces == given.n().pow(2) {
            Some("the board to start from has no empty cell".into())
        } else {
            None
        }
    }

    /// Only a random walk has more than one game.
    pub fn start(&self, game: u64) -> Stepper {
        match self {
            Self::Search(strategy, given) => Stepper::Search(Search::new(*strategy, given.clone())),
            Self::Walk(walk) => Stepper::Removal(removal::Game::new(*walk, game)),
        }
    }
}

/// Where a run of steps stops. Any of them stops at the end, too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Until {
    Step(u64),
    Rejection,
    BackUp,
    Solution,
}

impl Search {
    /// Takes at most `limit` steps, and returns whether it has arrived.
    pub fn run_until(&mut self, until: Until, limit: u64) -> bool {
        match until {
            Until::Step(step) => {
                self.run(limit.min(step.saturating_sub(self.state.counts.steps)), |_| false)
            }
            _ => self.run(limit, |event| until.stops_at(event)),
        }
        self.state.is_at(until)
    }
}

impl Until {
    pub const END: Self = Self::Step(u64::MAX);

    #[inline]
    fn stops_at(self, event: Event) -> bool {
        matches!(
            (self, event),
            (Self::Rejection, Event::Rejected | Event::Pruned)
                | (Self::BackUp, Event::BackedUp)
                | (Self::Solution, Event::Solved)
                | (_, Event::Exhausted)
        )
    }
}

impl State {
    pub fn is_at(&self, until: Until) -> bool {
        until.stops_at(self.event)
            || matches!(until, Until::Step(step) if step <= self.counts.steps)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Stepper {
    Search(Search),
    Removal(#[serde(with = "proxy")] removal::Game),
}

impl Stepper {
    /// Takes at most `limit` steps forwards, and returns whether it has arrived.
    pub fn run_until(&mut self, until: Until, limit: u64) -> bool {
        match self {
            Self::Search(search) => search.run_until(until, limit),
            Self::Removal(game) => {
                let last = if let Until::Step(step) = until { step } else { u64::MAX };
                let last = last.min(game.length());
                (0..limit.min(last.saturating_sub(game.picked()))).for_each(|_| game.step());
                game.picked() >= last
            }
        }
    }

    pub fn step(&self) -> u64 {
        match self {
            Self::Search(search) => search.state.counts.steps,
            Self::Removal(game) => game.picked(),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Search(search) => search.state.event == Event::Exhausted,
            Self::Removal(game) => game.is_over(),
        }
    }

    pub fn problem(&self) -> Problem {
        match self {
            Self::Search(search) => search.plan.strategy.puzzle().into(),
            Self::Removal(game) => game.walk.problem,
        }
    }

    pub fn board(&self) -> Board {
        match self {
            Self::Search(search) => search.board(),
            Self::Removal(game) => game.board.clone(),
        }
    }

    pub fn as_search(&self) -> Option<&Search> {
        match self {
            Self::Search(search) => Some(search),
            Self::Removal(_) => None,
        }
    }
}
