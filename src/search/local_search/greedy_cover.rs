//! Makes a cover in one pass over the board, for a search that is stopped before it has its own.

use crate::rules::cover::reach;
use crate::rules::{Board, Goal, Mark, Problem, Square};

/// Returns a cover that keeps the pieces of `start`, and has no other piece that could be removed.
/// Returns `None` if the cover has to be minimal, and a piece of `start` could be removed.
pub(super) fn greedy_cover(problem: Problem, start: &Board) -> Option<Board> {
    let mut cover = CountedCover::new(problem, start.n());
    for piece in start.occupied() {
        cover.add(piece);
    }
    for square in start.squares() {
        if cover.times_covered(square) == 0 {
            // The last place is the furthest into the part of the board that is still uncovered.
            let place = reach(problem, start.n(), square).max()?;
            cover.add(place);
        }
    }
    let added: Vec<Square> = cover.board.occupied().filter(|&at| !start[at].is_piece()).collect();
    for piece in added {
        if cover.is_spare(piece) {
            cover.remove(piece);
        }
    }
    if problem.goal == Goal::Most && start.occupied().any(|piece| cover.is_spare(piece)) {
        return None;
    }
    Some(cover.board)
}

/// A board, and the number of its pieces that cover each square.
struct CountedCover {
    problem: Problem,
    board: Board,
    counts: Vec<u16>,
}

impl CountedCover {
    fn new(problem: Problem, n: usize) -> Self {
        Self { problem, board: Board::new(n), counts: vec![0; n * n] }
    }

    fn times_covered(&self, square: Square) -> u16 {
        self.counts[square.index(self.board.n())]
    }

    fn is_spare(&self, piece: Square) -> bool {
        reach(self.problem, self.board.n(), piece).all(|square| self.times_covered(square) > 1)
    }

    fn add(&mut self, piece: Square) {
        let n = self.board.n();
        self.board[piece] = self.problem.puzzle.piece();
        reach(self.problem, n, piece).for_each(|square| self.counts[square.index(n)] += 1);
    }

    fn remove(&mut self, piece: Square) {
        let n = self.board.n();
        self.board[piece] = Mark::Empty;
        reach(self.problem, n, piece).for_each(|square| self.counts[square.index(n)] -= 1);
    }
}
