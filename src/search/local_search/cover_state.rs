//! A covering board that knows, after every small change, what is uncovered and what is spare.

use crate::rules::cover::reach;
use crate::rules::{Board, Problem, Puzzle, Square};
use crate::search::progress::count_work;

/// Squares are numbered row by row.
pub(super) struct CoverState {
    problem: Problem,
    n: usize,
    pub pieces: SparseSet,
    pub uncovered: SparseSet,
    /// For each square, how many pieces cover it.
    depth: Vec<u32>,
    /// For each square, the sum of the pieces that cover it: the piece itself when there is one.
    coverers: Vec<u64>,
    /// For each square, how badly it needs covering. Squares that stay bare grow heavier.
    pub weight: Vec<u64>,
    /// For each piece, the weight of the squares that it alone covers.
    pub loss: Vec<u64>,
    /// Pieces that have lost their last private square since this list was emptied.
    pub maybe_spare: Vec<usize>,
}

impl CoverState {
    pub fn new(problem: Problem, start: &Board) -> Self {
        let (n, squares) = (start.n(), start.n() * start.n());
        let mut state = Self {
            problem,
            n,
            pieces: SparseSet::new(squares),
            uncovered: SparseSet::new(squares),
            depth: vec![0; squares],
            coverers: vec![0; squares],
            weight: vec![1; squares],
            loss: vec![0; squares],
            maybe_spare: Vec::new(),
        };
        (0..squares).for_each(|square| state.uncovered.insert(square));
        start.occupied().for_each(|square| state.add(square.index(n)));
        state
    }

    pub fn reach(&self, from: usize) -> impl Iterator<Item = usize> + use<> {
        let n = self.n;
        count_work(if self.problem.puzzle == Puzzle::Knights { 8 } else { 4 * n });
        reach(self.problem, n, Square::from_index(from, n)).map(move |square| square.index(n))
    }

    /// The weight of the uncovered squares that a piece on `place` would cover.
    pub fn gain(&self, place: usize) -> u64 {
        self.reach(place).filter(|&s| self.depth[s] == 0).map(|s| self.weight[s]).sum()
    }

    pub fn add(&mut self, piece: usize) {
        self.pieces.insert(piece);
        self.reach(piece).for_each(|square| {
            if self.depth[square] == 0 {
                self.uncovered.remove(square);
                self.loss[piece] += self.weight[square];
            } else if self.depth[square] == 1 {
                let other = self.coverers[square] as usize;
                self.loss[other] -= self.weight[square];
                self.maybe_spare.extend((self.loss[other] == 0).then_some(other));
            }
            self.depth[square] += 1;
            self.coverers[square] += piece as u64;
        });
    }

    pub fn remove(&mut self, piece: usize) {
        self.pieces.remove(piece);
        self.loss[piece] = 0;
        self.reach(piece).for_each(|square| {
            self.depth[square] -= 1;
            self.coverers[square] -= piece as u64;
            if self.depth[square] == 0 {
                self.uncovered.insert(square);
            } else if self.depth[square] == 1 {
                self.loss[self.coverers[square] as usize] += self.weight[square];
            }
        });
    }

    pub fn board_of(&self, pieces: &[usize]) -> Board {
        let squares = pieces.iter().map(|&piece| Square::from_index(piece, self.n));
        Board::with(self.n, self.problem.puzzle.piece(), squares)
    }
}

/// A set of squares with insertion, removal and a random pick in constant time.
pub(super) struct SparseSet {
    pub items: Vec<usize>,
    slots: Vec<Option<u32>>,
}

impl SparseSet {
    fn new(squares: usize) -> Self {
        Self { items: Vec::new(), slots: vec![None; squares] }
    }

    pub fn contains(&self, item: usize) -> bool {
        self.slots[item].is_some()
    }

    fn insert(&mut self, item: usize) {
        self.slots[item] = Some(self.items.len() as u32);
        self.items.push(item);
    }

    fn remove(&mut self, item: usize) {
        let Some(slot) = self.slots[item].take() else { return };
        self.items.swap_remove(slot as usize);
        if let Some(&moved) = self.items.get(slot as usize) {
            self.slots[moved] = Some(slot);
        }
    }
}
