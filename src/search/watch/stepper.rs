//! One interface to the two things that Watch steps through: a search and a game of the walk.

use serde::{Deserialize, Serialize};

use super::removal::RemovalGame;
use super::{Search, Until};
use crate::rules::{Board, Problem};
use crate::search::proxy;

/// A search or a game, at one of its steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Stepper {
    Search(Search),
    Removal(#[serde(with = "proxy")] RemovalGame),
}

impl Stepper {
    /// Takes at most `limit` steps forwards, and returns whether it has arrived.
    pub fn run_until(&mut self, until: Until, limit: u64) -> bool {
        match self {
            Self::Search(search) => search.run_until(until, limit),
            Self::Removal(game) => game.run_until(until, limit),
        }
    }

    /// Returns the number of steps taken so far.
    pub fn step(&self) -> u64 {
        match self {
            Self::Search(search) => search.state.counts.steps,
            Self::Removal(game) => game.picks_made(),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Search(search) => search.state.is_over(),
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
