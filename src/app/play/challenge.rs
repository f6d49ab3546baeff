//! A lesson's challenge: a board with locked pieces, for the class to finish.

use crate::app::position::Position;
use crate::rules::{Board, Goal, Rules};

pub(crate) struct Challenge {
    /// The pieces that every change of the board keeps.
    pub locked: Board,
    /// The number of pieces that meets the challenge. With none, the board has to be solved.
    pub target: Option<usize>,
}

impl Challenge {
    pub fn is_met_by(&self, position: &Position) -> bool {
        let verdict = &position.verdict;
        let Some(target) = self.target else { return verdict.solved };
        let pieces = verdict.pieces.len();
        match position.problem.rules() {
            Rules::Queens | Rules::Diagonals => verdict.valid && pieces >= target,
            Rules::Cover(Goal::Fewest) => verdict.valid && pieces <= target,
            Rules::Cover(Goal::Most) => verdict.is_minimal_cover() && pieces >= target,
        }
    }
}
