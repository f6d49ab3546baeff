//! Backtracking on a board of any size, which always fills the row or column with the fewest free
//! squares next.

use crate::rules::Square;
use crate::rules::queens::LineKind;
use crate::search::progress::{TreeProgress, TreeSpan};
use crate::search::{Progress, Stopped};

pub(super) struct Backtracker<'a> {
    /// The queens that the search has added. When it stops at a solution, they are that solution.
    pub placed: Vec<Square>,
    pub solutions: u128,
    max_solutions: u128,
    /// The number of squares that the search may still look at.
    pub budget: u64,
    /// Scratch space that counts the free squares in each row, and then in each column. It is all
    /// zero between uses.
    free_in_line: Vec<u32>,
    progress: TreeProgress<'a>,
}

impl<'a> Backtracker<'a> {
    pub fn for_all_solutions(n: usize, progress: Progress<'a>) -> Self {
        Self {
            placed: Vec::new(),
            solutions: 0,
            max_solutions: u128::MAX,
            budget: u64::MAX,
            free_in_line: vec![0; 2 * n],
            progress: TreeProgress::new(progress),
        }
    }

    pub fn for_one_solution(n: usize, budget: u64, progress: Progress<'a>) -> Self {
        Self { max_solutions: 1, budget, ..Self::for_all_solutions(n, progress) }
    }

    /// Places the `missing` queens on the `free` squares, which it reorders.
    pub fn run(&mut self, free: &mut [Square], missing: usize) -> Result<(), Stopped> {
        self.place_queens(free, missing, TreeSpan::WHOLE)
    }

    fn place_queens(
        &mut self,
        free: &mut [Square],
        missing: usize,
        span: TreeSpan,
    ) -> Result<(), Stopped> {
        if missing == 0 {
            self.solutions += 1;
            return Ok(());
        }
        self.progress.visit(span)?;
        self.budget = self.budget.saturating_sub(free.len() as u64);
        let choices = self.squares_of_tightest_line(free, missing);
        for (index, &queen) in choices.iter().enumerate() {
            if self.budget == 0 {
                break;
            }
            self.placed.push(queen);
            let still_free = move_safe_squares_first(free, queen);
            self.place_queens(still_free, missing - 1, span.branch(index, choices.len()))?;
            if self.solutions == self.max_solutions {
                break;
            }
            self.placed.pop();
        }
        Ok(())
    }

    /// Returns the free squares of the open row or column that has the fewest. That is none, if
    /// some open row or column has no free square at all.
    fn squares_of_tightest_line(&mut self, free: &[Square], missing: usize) -> Vec<Square> {
        let n = self.free_in_line.len() / 2;
        let lines_of = |square: &Square| [square.row, n + square.col];
        let mut lines_with_room = 0;
        for line in free.iter().flat_map(lines_of) {
            if self.free_in_line[line] == 0 {
                lines_with_room += 1;
            }
            self.free_in_line[line] += 1;
        }
        let tightest = free.iter().flat_map(lines_of).min_by_key(|&line| self.free_in_line[line]);
        free.iter().flat_map(lines_of).for_each(|line| self.free_in_line[line] = 0);
        match tightest {
            Some(line) if lines_with_room == 2 * missing => {
                free.iter().filter(|square| lines_of(square).contains(&line)).copied().collect()
            }
            _ => Vec::new(),
        }
    }
}

/// Moves the squares that `queen` does not attack to the front of `squares`, and returns them.
fn move_safe_squares_first(squares: &mut [Square], queen: Square) -> &mut [Square] {
    let mut safe = 0;
    for index in 0..squares.len() {
        if LineKind::between(queen, squares[index]).is_none() {
            squares.swap(safe, index);
            safe += 1;
        }
    }
    &mut squares[..safe]
}
