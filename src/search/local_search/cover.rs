//! Solves a covering puzzle at any size: a local search finds a good board, and then the exact
//! engine proves it the best or finds a better one.

use super::cover_moves::LocalSearch;
use super::greedy_cover::greedy_cover;
use crate::rules::cover::{Coverage, is_coverable};
use crate::rules::{Board, Cover, Goal, Problem, Puzzle};
use crate::search::exact::cover as exact;
use crate::search::{Answer, Progress, Rng};

/// No proof is begun for a board that has `enough` pieces, which is known to be the optimum.
pub(in crate::search) fn solve_cover(
    problem: Problem,
    start: &Board,
    enough: Option<usize>,
    rng: &mut Rng,
    progress: Progress,
) -> Answer {
    if let Some(answer) = answer_without_search(problem, start, rng) {
        return answer;
    }
    let can_prove = start.n() <= exact::MAX_N;
    let max_moves = if can_prove { moves_before_proof(problem, start.n()) } else { u64::MAX };
    let mut board = LocalSearch::new(problem, start, max_moves, rng, progress).run();
    if board.is_none() && !progress.keep_going(0.0) {
        return Answer::best_so_far(greedy_cover(problem, start));
    }
    let is_enough = board.as_ref().is_some_and(|board| Some(board.piece_count()) == enough);
    if !can_prove || is_enough {
        return Answer::best_so_far(board);
    }
    let proof = exact::optimise(problem, start, &mut board, rng, progress);
    Answer { board, proved: proof.is_ok() }
}

/// Returns the length of the local search, which doubles with each size above 7×7. A better board
/// to beat shortens the proof, and is the answer when time runs out.
fn moves_before_proof(problem: Problem, n: usize) -> u64 {
    // Here the two colours are proved separately, which is quicker than a long local search.
    let has_quick_proof =
        problem == Problem { puzzle: Puzzle::Knights, cover: Cover::All, goal: Goal::Fewest };
    let max_doublings = if has_quick_proof { 5 } else { 10 };
    500 << n.saturating_sub(7).min(max_doublings)
}

fn answer_without_search(problem: Problem, start: &Board, rng: &mut Rng) -> Option<Answer> {
    if !is_coverable(problem, start.n()) {
        return Some(Answer::certain(None));
    }
    let coverage = Coverage::of(problem, start);
    if problem.goal == Goal::Most && !coverage.removable.is_empty() {
        // Adding pieces never makes a removable piece necessary.
        return Some(Answer::certain(None));
    }
    if coverage.uncovered.is_empty() {
        return Some(Answer::certain(Some(start.clone())));
    }
    if problem == (Problem { puzzle: Puzzle::Knights, cover: Cover::Empty, goal: Goal::Most }) {
        let board = knights_on_one_colour(start, rng)?;
        return Some(Answer::certain(Some(board)));
    }
    None
}

/// Returns a knight on every square of one colour, if that is a largest minimal cover and keeps
/// the pieces of `start`.
///
/// The knights' graph is bipartite, so no minimal cover is larger than its largest independent
/// set, which from 3×3 up is the commoner colour.
fn knights_on_one_colour(start: &Board, rng: &mut Rng) -> Option<Board> {
    let n = start.n();
    let first_colour = rng.below(2);
    for colour in [first_colour, 1 - first_colour] {
        let squares = start.squares().filter(|square| (square.row + square.col) % 2 == colour);
        let board = Board::with(n, Puzzle::Knights.piece(), squares);
        if n > 2 && 2 * board.piece_count() >= n * n && board.contains(start) {
            return Some(board);
        }
    }
    None
}
