//! Words for the number of pieces that the user or a search is aiming at.

use crate::app::{Position, Scene};
use crate::rules::{Goal, Rules};
use crate::text::{counted, grouped};

/// Returns the target of the scene's challenge, unless that is just the puzzle's own.
pub(super) fn challenge_target(scene: &Scene) -> Option<usize> {
    let target = scene.play.challenge()?.target?;
    let best = scene.play.verdict().target.pieces();
    if best == Some(target) { None } else { Some(target) }
}

/// Counts the pieces against the puzzle's best number, as in "3 of 4 queens".
pub(super) fn count_against_best(position: &Position) -> String {
    let noun = position.problem.puzzle.noun();
    let placed = position.verdict.pieces.len();
    let pieces = counted(placed, noun);
    let Some(best) = position.verdict.target.pieces() else { return pieces };
    match position.problem.rules() {
        Rules::Cover(goal) => format!("{pieces} · the {} is {}", goal.name(), grouped(best)),
        Rules::Queens | Rules::Diagonals if placed > best => {
            format!("{pieces} · only {} fit", grouped(best))
        }
        Rules::Queens | Rules::Diagonals => count_against_target(placed, best, noun),
    }
}

/// Counts the pieces against a challenge's `target`.
pub(super) fn count_against_challenge(position: &Position, target: usize) -> String {
    let noun = position.problem.puzzle.noun();
    let placed = position.verdict.pieces.len();
    match position.problem.rules() {
        Rules::Queens | Rules::Diagonals => count_against_target(placed, target, noun),
        Rules::Cover(_) => count_beside_target(placed, target, noun),
    }
}

/// Returns "1 of 2 queens", or "3 queens · the target is 2" once the target is passed.
pub(super) fn count_against_target(placed: usize, target: usize, noun: &str) -> String {
    if placed <= target {
        format!("{} of {}", grouped(placed), counted(target, noun))
    } else {
        count_beside_target(placed, target, noun)
    }
}

fn count_beside_target(placed: usize, target: usize, noun: &str) -> String {
    format!("{} · the target is {}", counted(placed, noun), grouped(target))
}

/// Returns the sentence that says what meets a challenge with this `target`.
pub(super) fn describe_challenge(position: &Position, target: usize) -> String {
    let pieces = counted(target, position.problem.puzzle.noun());
    let aim = match position.problem.rules() {
        Rules::Queens => format!("{pieces} or more, with no attack"),
        Rules::Diagonals => format!("{pieces} or more, with none touching"),
        Rules::Cover(Goal::Fewest) => format!("a cover of {pieces} or fewer"),
        Rules::Cover(Goal::Most) => format!("a cover of {pieces} or more, with none to spare"),
    };
    format!("The challenge is {aim}.")
}
