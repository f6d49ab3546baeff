//! Puts what Hint and Solve have found into words.

use super::target::challenge_target;
use crate::app::{Scene, Suggestion};
use crate::rules::{Mark, Square};
use crate::text::grouped;

const NOT_PROVED: &str = "Best found so far, not proved.";

pub(super) struct HintWords {
    /// The name of the puzzle's piece.
    noun: &'static str,
    /// The name of what the search looks for.
    sought: &'static str,
}

impl HintWords {
    pub fn of(scene: &Scene) -> Self {
        // The search always looks for the best board, though a challenge may ask for less.
        let sought = if challenge_target(scene).is_some() { "best board" } else { "solution" };
        Self { noun: scene.puzzle().noun(), sought }
    }

    /// Returns the sentence that goes with the offer to solve from an empty board.
    pub fn dead_end(&self) -> String {
        format!("No {} keeps these {}s.", self.sought, self.noun)
    }

    pub fn describe(&self, suggestion: &Suggestion) -> String {
        let Self { noun, sought } = self;
        match suggestion {
            Suggestion::Place { square, mark, is_proved } => {
                let certainty =
                    if *is_proved { "Proved: this can be finished." } else { NOT_PROVED };
                let piece = self.name_of(*mark);
                format!("{certainty} Put {piece} on {square:#}, or press Hint again.")
            }
            Suggestion::TakeBack(pieces) => {
                format!("Proved: no {sought} keeps these {noun}s. {}", take_back(pieces))
            }
            Suggestion::Complete { is_proved: true } => {
                format!("Proved. Solve can look for another {sought}.")
            }
            Suggestion::Complete { is_proved: false } => NOT_PROVED.into(),
            Suggestion::NoOther { keeps_pieces: true } => {
                format!("Proved: no other {sought} keeps your {noun}s.")
            }
            Suggestion::NoOther { keeps_pieces: false } => {
                format!("Proved: there is no other {sought}.")
            }
            Suggestion::Unsolvable => "Proved: this size has no solution.".into(),
            Suggestion::Undecided => "Nothing found in time, and nothing proved.".into(),
        }
    }

    fn name_of(&self, mark: Mark) -> String {
        if Mark::DIAGONALS.contains(&mark) {
            mark.symbol().into()
        } else {
            format!("a {}", self.noun)
        }
    }
}

fn take_back(pieces: &[Square]) -> String {
    match pieces {
        [] => "Take some back.".into(),
        [only] => format!("Take back {only:#}."),
        [first, rest @ ..] => format!("Take back {first:#} and {} more.", grouped(rest.len())),
    }
}
