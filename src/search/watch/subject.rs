//! What Watch can show, and the reasons why it may refuse to.

use super::removal::RemovalGame;
use super::{Search, Stepper, Strategy};
use crate::rules::{Board, Verdict};
use crate::search::walk::Walk;

/// What is being watched.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Subject {
    /// A search, with the pieces that it starts from.
    Search(Strategy, Board),
    Walk(Walk),
}

impl Subject {
    /// Returns the reason why this subject cannot be watched, if there is one.
    pub fn refusal_reason(&self) -> Option<String> {
        match self {
            Self::Search(strategy, given) => search_obstacle(*strategy, given),
            Self::Walk(walk) => walk.refusal_reason(),
        }
    }

    /// Returns a stepper at step 0. Only a random walk has more than one `game`.
    pub fn start(&self, game: u64) -> Stepper {
        match self {
            Self::Search(strategy, given) => Stepper::Search(Search::new(*strategy, given.clone())),
            Self::Walk(walk) => Stepper::Removal(RemovalGame::new(*walk, game)),
        }
    }
}

fn search_obstacle(strategy: Strategy, given: &Board) -> Option<String> {
    let max_n = strategy.max_n();
    let noun = strategy.puzzle().noun();
    let pieces = given.piece_count();
    if given.n() > max_n {
        Some(format!("this search is shown on boards up to {max_n} × {max_n}"))
    } else if pieces > 0 && !Verdict::of(strategy.puzzle().into(), given).valid {
        Some(format!("the {noun}s to start from are in conflict already"))
    } else if pieces >= strategy.target(given.n()) {
        Some(format!("the board to start from has all the {noun}s that are wanted"))
    } else if pieces == given.n().pow(2) {
        Some("the board to start from has no empty cell".into())
    } else {
        None
    }
}
