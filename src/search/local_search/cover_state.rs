//! A covering board that knows, after every small change, what is uncovered and what is spare.

use super::sparse_set::SparseSet;
use crate::rules::cover::reach;
use crate::rules::{Board, Problem, Puzzle, Square};
use crate::search::progress::count_work;

/// Squares are numbered row by row, and a piece has the number of its square.
pub(super) struct CoverState {
    problem: Problem,
    n: usize,
    pub pieces: SparseSet,
    pub uncovered: SparseSet,
    /// The number of pieces that cover each square.
    times_covered: Vec<u32>,
    /// The sum of the numbers of the pieces that cover each square. Where only one piece covers a
    /// square, this identifies the piece without a search.
    covering_sum: Vec<u64>,
    /// How badly each square needs covering. A square grows heavier while it stays uncovered.
    weight: Vec<u64>,
    /// For each piece, the weight of the squares that it alone covers.
    loss: Vec<u64>,
    /// The pieces that have been spare at some time since this list was emptied.
    pub maybe_spare: Vec<usize>,
}

impl CoverState {
    pub fn new(problem: Problem, start: &Board) -> Self {
        let n = start.n();
        let squares = n * n;
        let mut state = Self {
            problem,
            n,
            pieces: SparseSet::new(squares),
            uncovered: SparseSet::new(squares),
            times_covered: vec![0; squares],
            covering_sum: vec![0; squares],
            weight: vec![1; squares],
            loss: vec![0; squares],
            maybe_spare: Vec::new(),
        };
        for square in 0..squares {
            state.uncovered.insert(square);
        }
        for piece in start.occupied() {
            state.add(piece.index(n));
        }
        state
    }

    /// Returns the squares that a piece on `from` covers, which are also the places that cover it.
    ///
    /// The callers use `for_each`, which runs this nested iterator faster than a `for` loop does.
    pub fn reach(&self, from: usize) -> impl Iterator<Item = usize> + use<> {
        let n = self.n;
        count_work(if matches!(self.problem.puzzle, Puzzle::Knights) { 8 } else { 4 * n });
        reach(self.problem, n, Square::from_index(from, n)).map(move |square| square.index(n))
    }

    /// Returns the weight of the uncovered squares that a piece on `place` would cover.
    pub fn gain(&self, place: usize) -> u64 {
        let uncovered = self.reach(place).filter(|&square| self.times_covered[square] == 0);
        uncovered.map(|square| self.weight[square]).sum()
    }

    /// Returns the weight of the squares that removing `piece` would uncover.
    pub fn loss(&self, piece: usize) -> u64 {
        self.loss[piece]
    }

    /// Returns whether `place` holds a piece whose removal would uncover nothing.
    pub fn is_spare(&self, place: usize) -> bool {
        self.pieces.contains(place) && self.loss[place] == 0
    }

    pub fn raise_weights_of_uncovered(&mut self) {
        for &square in self.uncovered.items() {
            self.weight[square] += 1;
        }
    }

    pub fn toggle(&mut self, place: usize) {
        if self.pieces.contains(place) {
            self.remove(place);
        } else {
            self.add(place);
        }
    }

    pub fn add(&mut self, piece: usize) {
        self.pieces.insert(piece);
        self.reach(piece).for_each(|square| {
            if self.times_covered[square] == 0 {
                self.uncovered.remove(square);
                self.loss[piece] += self.weight[square];
            } else if self.times_covered[square] == 1 {
                let other_piece = self.covering_sum[square] as usize;
                self.loss[other_piece] -= self.weight[square];
                if self.loss[other_piece] == 0 {
                    self.maybe_spare.push(other_piece);
                }
            }
            self.times_covered[square] += 1;
            self.covering_sum[square] += piece as u64;
        });
    }

    pub fn remove(&mut self, piece: usize) {
        self.pieces.remove(piece);
        self.loss[piece] = 0;
        self.reach(piece).for_each(|square| {
            self.times_covered[square] -= 1;
            self.covering_sum[square] -= piece as u64;
            if self.times_covered[square] == 0 {
                self.uncovered.insert(square);
            } else if self.times_covered[square] == 1 {
                let other_piece = self.covering_sum[square] as usize;
                self.loss[other_piece] += self.weight[square];
            }
        });
    }

    pub fn board_of(&self, pieces: &[usize]) -> Board {
        let squares = pieces.iter().map(|&piece| Square::from_index(piece, self.n));
        Board::with(self.n, self.problem.puzzle.piece(), squares)
    }
}
