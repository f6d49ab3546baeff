//! Searches that go one step at a time, so that a class can watch and rewind them.
//!
//! A stepper is a small, cloneable, deterministic machine. None can run backwards: a [`Timeline`]
//! rewinds by replaying from a checkpoint.

pub(crate) mod diagonals;
pub(crate) mod queens;
pub(crate) mod removal;
mod timeline;

#[cfg(test)]
mod tests;

pub(crate) use timeline::Timeline;

use crate::rules::Board;

/// Where a search stands after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Searching,
    AtSolution,
    Finished,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stepper {
    Queens(queens::Search),
    Diagonals(Box<diagonals::Search>),
    Removal(removal::Game),
}

impl Stepper {
    /// Takes up to `limit` steps, ending early at a solution or the end. Returns the steps taken.
    fn run(&mut self, limit: u64) -> u64 {
        fn repeat(limit: u64, mut step: impl FnMut() -> Stage) -> u64 {
            (1..limit + 1).find(|_| step() != Stage::Searching).unwrap_or(limit)
        }
        match self {
            _ if self.stage() == Stage::Finished => 0,
            Self::Queens(search) => repeat(limit, || search.step()),
            Self::Diagonals(search) => repeat(limit, || search.step()),
            Self::Removal(game) => repeat(limit, || game.step()),
        }
    }

    pub fn stage(&self) -> Stage {
        match self {
            Self::Queens(search) => search.stage(),
            Self::Diagonals(search) => search.stage(),
            Self::Removal(game) => game.stage(),
        }
    }

    /// The pieces in place. One that is being rejected is not among them.
    pub fn board(&self) -> Board {
        match self {
            Self::Queens(search) => search.board(),
            Self::Diagonals(search) => search.board(),
            Self::Removal(game) => game.board.clone(),
        }
    }
}
