//! The boards that every checker is tested on.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::rules::queens::{Line, LineCounts};
use crate::rules::{Board, Mark, Puzzle, Square};
use crate::search::{Rng, Solver};

/// Every pair of squares is tested up to this size.
pub(super) const EXHAUSTIVE_N: usize = 8;
const SIZES: [usize; 11] = [4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 20];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TestCase {
    pub n: usize,
    /// Squares numbered row by row, in rising order.
    pub queens: Vec<usize>,
    /// The right answer.
    pub is_safe: bool,
    /// The kind of line that all its attacks run along, if there is one.
    #[serde(skip)]
    pub(super) only_line: Option<Line>,
}

impl TestCase {
    pub(super) fn new(n: usize, mut queens: Vec<usize>) -> Self {
        queens.sort_unstable();
        queens.dedup();
        let squares = || queens.iter().map(|&queen| Square::from_index(queen, n));
        let counts = LineCounts::of(n, squares());
        let is_shared = |&line: &Line| squares().any(|queen| counts.on(line, queen) > 1);
        let shared: Vec<Line> = Line::ALL.into_iter().filter(is_shared).collect();
        let only_line = shared.first().copied().filter(|_| shared.len() == 1);
        Self { n, queens, is_safe: shared.is_empty(), only_line }
    }

    pub(super) fn squares(&self) -> Vec<Square> {
        self.queens.iter().map(|&queen| Square::from_index(queen, self.n)).collect()
    }

    pub fn board(&self) -> Board {
        Board::with(self.n, Mark::Queen, self.squares())
    }
}

/// Smallest first: by size, then by the number of queens.
pub(crate) static SUITE: LazyLock<Vec<TestCase>> = LazyLock::new(|| {
    let mut rng = Rng::new(1);
    let mut cases = Vec::new();
    for n in SIZES {
        let most_queens = match n {
            4 => 4,
            ..=EXHAUSTIVE_N => 2,
            _ => 0,
        };
        let boards =
            [all_boards(n, most_queens), scattered(n, &mut rng), near_solutions(n, &mut rng)];
        cases.extend(boards.into_iter().flatten().map(|queens| TestCase::new(n, queens)));
    }
    cases.sort_by_cached_key(|case| (case.n, case.queens.len(), case.queens.clone()));
    cases.dedup();
    cases
});

fn all_boards(n: usize, most_queens: usize) -> Vec<Vec<usize>> {
    let mut boards = vec![Vec::new()];
    for square in 0..n * n {
        let with_room = boards.iter().filter(|queens| queens.len() < most_queens);
        let extended: Vec<_> = with_room.map(|queens| [queens, &[square][..]].concat()).collect();
        boards.extend(extended);
    }
    boards
}

/// A few queens at random, and pairs from the corners, where a scan's limits show.
fn scattered(n: usize, rng: &mut Rng) -> Vec<Vec<usize>> {
    let corners = [0, n - 1, n * (n - 1), n * n - 1];
    let mut boards: Vec<Vec<usize>> =
        corners.iter().flat_map(|&a| corners.map(|b| vec![a, b])).collect();
    let rounds = if n <= EXHAUSTIVE_N { 120 } else { 40 };
    boards.extend((0..rounds).map(|round| (0..2 + round % 3).map(|_| rng.below(n * n)).collect()));
    boards
}

/// Solutions, and the same with a queen removed, added or moved, or with two columns swapped.
fn near_solutions(n: usize, rng: &mut Rng) -> Vec<Vec<usize>> {
    let mut boards = Vec::new();
    for _ in 0..if n <= EXHAUSTIVE_N { 30 } else { 4 } {
        let answer = Solver::new(Puzzle::Queens).seed(rng.word()).solve(&Board::new(n), |_| true);
        let solution = answer.into_iter().flat_map(|answer| answer.board);
        let queens: Vec<usize> = solution
            .flat_map(|board| board.occupied().map(|s| s.index(n)).collect::<Vec<_>>())
            .collect();
        let (row, other) = (rng.below(n), rng.below(n));
        let [mut removed, mut added, mut moved, mut swapped] = [(); 4].map(|()| queens.clone());
        removed.remove(row);
        added.push(rng.below(n * n));
        moved[row] = row * n + rng.below(n);
        (swapped[row], swapped[other]) = (row * n + queens[other] % n, other * n + queens[row] % n);
        boards.extend([queens, removed, added, moved, swapped]);
    }
    boards
}
