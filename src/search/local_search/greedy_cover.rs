//! A cover in one pass over the board, for a search that is stopped before it has one of its own.

use crate::rules::cover::reach;
use crate::rules::{Board, Goal, Mark, Problem, Square};

/// `None` if it has to be minimal, and a piece of `start` is spare.
pub(super) fn greedy_cover(problem: Problem, start: &Board) -> Option<Board> {
    let (n, mut board) = (start.n(), start.clone());
    let mut depth = vec![0_u16; n * n];
    let add = |depth: &mut [u16], piece| {
        reach(problem, n, piece).for_each(|square| depth[square.index(n)] += 1)
    };
    start.occupied().for_each(|piece| add(&mut depth, piece));
    for square in start.squares() {
        if depth[square.index(n)] == 0 {
            // The last place is the furthest into the part that is still bare.
            let place = reach(problem, n, square).max()?;
            board[place] = problem.puzzle.piece();
            add(&mut depth, place);
        }
    }
    let pieces: Vec<Square> = board.occupied().collect();
    for piece in pieces {
        let is_spare = reach(problem, n, piece).all(|square| depth[square.index(n)] > 1);
        if is_spare && !start[piece].is_piece() {
            board[piece] = Mark::Empty;
            reach(problem, n, piece).for_each(|square| depth[square.index(n)] -= 1);
        }
    }
    let is_needed = |piece| reach(problem, n, piece).any(|square| depth[square.index(n)] == 1);
    (problem.goal == Goal::Fewest || start.occupied().all(is_needed)).then_some(board)
}
