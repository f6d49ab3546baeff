//! The boards that every checker is tested on.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::rules::queens::{LineCounts, LineKind};
use crate::rules::{Board, Mark, Puzzle, Square};
use crate::search::{Rng, Solver};

/// Every pair of squares is tested up to this size.
pub(super) const EXHAUSTIVE_N: usize = 8;
const SIZES: [usize; 11] = [4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 20];

/// Each size has this many full boards for each kind of line, with attacks of that kind alone.
const BOARDS_PER_LINE: usize = 6;

/// The squares of some queens, numbered row by row.
type Queens = Vec<usize>;

/// A board with its right answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TestCase {
    pub n: usize,
    /// The squares are in rising order.
    pub queens: Queens,
    /// The answer that `check_board` should give.
    pub is_safe: bool,
    /// The kind of line that all the attacks run along, if they are of one kind.
    #[serde(skip)]
    pub(super) only_line: Option<LineKind>,
}

impl TestCase {
    pub fn new(n: usize, mut queens: Queens) -> Self {
        queens.sort_unstable();
        queens.dedup();
        let squares = || queens.iter().map(|&queen| Square::from_index(queen, n));
        let counts = LineCounts::of(n, squares());
        let has_attack = |&line: &LineKind| squares().any(|queen| counts.on(line, queen) > 1);
        let attacked_lines: Vec<LineKind> = LineKind::ALL.into_iter().filter(has_attack).collect();
        let only_line = match attacked_lines[..] {
            [line] => Some(line),
            _ => None,
        };
        Self { n, queens, is_safe: attacked_lines.is_empty(), only_line }
    }

    pub(super) fn squares(&self) -> Vec<Square> {
        self.queens.iter().map(|&queen| Square::from_index(queen, self.n)).collect()
    }

    /// Returns whether there is exactly one queen in each row, as there is in a solution.
    pub(super) fn has_one_queen_per_row(&self) -> bool {
        self.queens.iter().map(|queen| queen / self.n).eq(0..self.n)
    }

    /// Returns whether there are fewer than N queens.
    pub(super) fn is_partial(&self) -> bool {
        self.queens.len() < self.n
    }

    pub fn board(&self) -> Board {
        Board::with(self.n, Mark::Queen, self.squares())
    }

    /// Describes the board and its right answer, as in "4 × 4 with no queens should give True".
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    pub fn in_words(&self) -> String {
        let queens: Vec<String> = self.squares().iter().map(Square::to_string).collect();
        let queens = if queens.is_empty() { "no queens".into() } else { queens.join(" ") };
        format!("{n} × {n} with {queens} should give {}", self.right_answer(), n = self.n)
    }

    /// Returns the right answer as Python writes it.
    pub fn right_answer(&self) -> &'static str {
        if self.is_safe { "True" } else { "False" }
    }
}

/// All the cases, with the smallest first: by size, and then by the number of queens.
pub(crate) static SUITE: LazyLock<Vec<TestCase>> = LazyLock::new(|| {
    let mut rng = Rng::new(1);
    let mut cases = Vec::new();
    for n in SIZES {
        let max_queens = match n {
            4 => 4,
            ..=EXHAUSTIVE_N => 2,
            _ => 0,
        };
        let mut boards = all_boards(n, max_queens);
        boards.extend(corner_pairs(n));
        boards.extend(random_boards(n, &mut rng));
        let solutions = random_solutions(n, &mut rng);
        for solution in &solutions {
            boards.extend(near_solution(solution, &mut rng));
        }
        cases.extend(boards.into_iter().map(|queens| TestCase::new(n, queens)));
        cases.extend(full_boards_with_one_kind_of_attack(&solutions, &mut rng));
    }
    cases.sort_by_cached_key(|case| (case.n, case.queens.len(), case.queens.clone()));
    cases.dedup();
    cases
});

/// Returns every board that has at most `max_queens` queens.
fn all_boards(n: usize, max_queens: usize) -> Vec<Queens> {
    let mut boards = vec![Vec::new()];
    for square in 0..n * n {
        let mut extended: Vec<Queens> =
            boards.iter().filter(|queens| queens.len() < max_queens).cloned().collect();
        for queens in &mut extended {
            queens.push(square);
        }
        boards.extend(extended);
    }
    boards
}

/// Returns the boards with queens in one or two corners, where a scan's limits show.
fn corner_pairs(n: usize) -> Vec<Queens> {
    let corners = [0, n - 1, n * (n - 1), n * n - 1];
    let mut boards = Vec::new();
    for first in corners {
        for second in corners {
            boards.push(vec![first, second]);
        }
    }
    boards
}

/// Returns boards with two, three or four queens on random squares.
fn random_boards(n: usize, rng: &mut Rng) -> Vec<Queens> {
    let rounds = if n <= EXHAUSTIVE_N { 120 } else { 40 };
    let mut boards = Vec::new();
    for round in 0..rounds {
        let mut queens = Vec::new();
        for _ in 0..2 + round % 3 {
            queens.push(rng.below(n * n));
        }
        boards.push(queens);
    }
    boards
}

/// Returns the solution, and the same with a queen removed, added or moved, or two columns swapped.
fn near_solution(solution: &Queens, rng: &mut Rng) -> [Queens; 5] {
    let n = solution.len();
    let row = rng.below(n);

    let mut removed = solution.clone();
    removed.remove(row);

    let mut added = solution.clone();
    added.push(rng.below(n * n));

    let moved = with_queen_moved(solution, row, Square::new(row, rng.below(n)));
    let swapped = with_columns_swapped(solution, row, rng.below(n));
    [solution.clone(), removed, added, moved, swapped]
}

/// Returns the boards that test each condition of a checker that needs N queens.
fn full_boards_with_one_kind_of_attack(solutions: &[Queens], rng: &mut Rng) -> Vec<TestCase> {
    let mut boards: Vec<Queens> = solutions.iter().flat_map(one_change_away).collect();
    boards.sort_unstable();
    boards.dedup();
    rng.shuffle(&mut boards);
    let mut chosen = Vec::new();
    for line in LineKind::ALL {
        let cases = boards.iter().map(|queens| TestCase::new(queens.len(), queens.clone()));
        chosen.extend(cases.filter(|case| case.only_line == Some(line)).take(BOARDS_PER_LINE));
    }
    chosen
}

/// Returns every board on which a queen has moved along a row or a column, or two have swapped.
fn one_change_away(solution: &Queens) -> Vec<Queens> {
    let n = solution.len();
    let mut boards = Vec::new();
    for row in 0..n {
        for other in 0..n {
            boards.push(with_queen_moved(solution, row, Square::new(row, other)));
            boards.push(with_queen_moved(solution, row, Square::new(other, solution[row] % n)));
            boards.push(with_columns_swapped(solution, row, other));
        }
    }
    boards
}

fn with_queen_moved(solution: &Queens, row: usize, to: Square) -> Queens {
    let mut moved = solution.clone();
    moved[row] = to.index(solution.len());
    moved
}

fn with_columns_swapped(solution: &Queens, row: usize, other_row: usize) -> Queens {
    let n = solution.len();
    let mut swapped = solution.clone();
    swapped[row] = row * n + solution[other_row] % n;
    swapped[other_row] = other_row * n + solution[row] % n;
    swapped
}

fn random_solutions(n: usize, rng: &mut Rng) -> Vec<Queens> {
    let count = if n <= EXHAUSTIVE_N { 30 } else { 4 };
    (0..count).map(|_| random_solution(n, rng)).collect()
}

/// Returns the queen of each row. Every size in the suite has a solution.
fn random_solution(n: usize, rng: &mut Rng) -> Queens {
    let answer = Solver::new(Puzzle::Queens).seed(rng.next_u64()).solve(&Board::new(n), |_| true);
    match answer.ok().and_then(|answer| answer.board) {
        Some(board) => board.occupied().map(|queen| queen.index(n)).collect(),
        None => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_size_has_full_boards_whose_attacks_are_of_one_kind() {
        for n in SIZES {
            for line in LineKind::ALL {
                let has_only_this_kind = |case: &&TestCase| {
                    let queens = case.squares();
                    let pairs = queens.iter().flat_map(|&a| queens.iter().map(move |&b| (a, b)));
                    let mut lines =
                        pairs.filter(|(a, b)| a < b).filter_map(|(a, b)| LineKind::between(a, b));
                    lines.next() == Some(line) && lines.all(|other| other == line)
                };
                let full = SUITE.iter().filter(|case| case.n == n && case.queens.len() == n);
                let count = full.filter(has_only_this_kind).count();
                assert!(count >= 4, "{n} × {n} has {count} for {line:?}");
            }
        }
    }
}
