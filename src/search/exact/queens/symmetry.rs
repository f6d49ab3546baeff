//! Uses the eight symmetries of the square to count queens with less work.

use std::iter::successors;

use rayon::prelude::*;

use crate::rules::Square;
use crate::rules::queens::{LineCounts, LineKind};
use crate::search::progress::{TreeProgress, TreeSpan};
use crate::search::{Progress, Stopped};

/// Some queens to start a count from.
pub(super) struct WeightedStart {
    pub queens: Vec<Square>,
    /// The number of starts that this one stands for, because they are its turns and reflections.
    pub weight: u128,
}

/// Returns the ways to place the queens on the four borders, up to symmetry. Every solution has
/// exactly one queen on each border.
pub(super) fn border_starts(n: usize) -> Vec<WeightedStart> {
    let numbers = (0..n.pow(4)).into_par_iter();
    numbers.filter_map(|number| BorderQueens::numbered(number, n).to_start(n)).collect()
}

/// The columns of the queens on the top and bottom borders, and the rows of those on the left and
/// right borders. A queen in a corner serves two borders.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct BorderQueens {
    top: usize,
    bottom: usize,
    left: usize,
    right: usize,
}

impl BorderQueens {
    /// Reads `number` as four digits in base `n`.
    fn numbered(number: usize, n: usize) -> Self {
        Self {
            top: number / n.pow(3),
            bottom: number / n.pow(2) % n,
            left: number / n % n,
            right: number % n,
        }
    }

    fn transposed(self) -> Self {
        Self { top: self.left, bottom: self.right, left: self.top, right: self.bottom }
    }

    /// Turns the board a quarter clockwise.
    fn turned(self, n: usize) -> Self {
        let Self { top, bottom, left, right } = self;
        Self { top: n - 1 - left, bottom: n - 1 - right, left: bottom, right: top }
    }

    /// Of a placement's eight images, the one with the highest rank is searched.
    ///
    /// The search is measurably smallest on the image whose side queens stand lowest. It works
    /// downwards, and their rows are the ones that it skips.
    fn rank(self) -> (usize, Self) {
        (self.left + self.right, self)
    }

    /// Returns `None` if another image is searched instead, or if the queens attack each other.
    fn to_start(self, n: usize) -> Option<WeightedStart> {
        let turns = successors(Some(self), |image| Some(image.turned(n))).take(4);
        let images = turns.flat_map(|image| [image, image.transposed()]);
        if images.clone().any(|image| image.rank() > self.rank()) {
            return None;
        }
        let mut queens = vec![
            Square::new(0, self.top),
            Square::new(n - 1, self.bottom),
            Square::new(self.left, 0),
            Square::new(self.right, n - 1),
        ];
        queens.sort_unstable();
        queens.dedup();
        if LineCounts::of(n, queens.iter().copied()).pairs() > 0 {
            return None;
        }
        let own_symmetries = images.filter(|&image| image == self).count();
        Some(WeightedStart { queens, weight: 8 / own_symmetries as u128 })
    }
}

/// Counts the solutions that look the same after a turn by so many `quarters`.
pub(super) fn count_unchanged_by_turn(
    n: usize,
    quarters: usize,
    progress: Progress,
) -> Result<u128, Stopped> {
    let mut search = SymmetricSearch { n, quarters, progress: TreeProgress::new(progress) };
    search.count(&LineCounts::new(n), 0)
}

/// A backtracking search that places each queen together with her images under a turn.
struct SymmetricSearch<'a> {
    n: usize,
    quarters: usize,
    progress: TreeProgress<'a>,
}

impl SymmetricSearch<'_> {
    /// Counts the completions of the queens in `lines`, which fill every row above `first_row`.
    fn count(&mut self, lines: &LineCounts, first_row: usize) -> Result<u128, Stopped> {
        self.progress.visit(TreeSpan::WHOLE)?;
        let is_open = |&row: &usize| lines.on(LineKind::Row, Square::new(row, 0)) == 0;
        let Some(row) = (first_row..self.n).find(is_open) else { return Ok(1) };
        let mut solutions = 0;
        for col in 0..self.n {
            let queen = Square::new(row, col);
            if lines.through(queen) == 0
                && let Some(lines) = self.with_images(lines, queen)
            {
                solutions += self.count(&lines, row + 1)?;
            }
        }
        Ok(solutions)
    }

    /// Returns `lines` with a queen on the free square `first` and on each of its images, unless
    /// one of the images is attacked.
    fn with_images(&self, lines: &LineCounts, first: Square) -> Option<LineCounts> {
        let mut lines = lines.clone();
        let mut queen = first;
        while lines.through(queen) == 0 {
            lines.add(queen);
            for _ in 0..self.quarters {
                queen = Square::new(queen.col, self.n - 1 - queen.row);
            }
        }
        let has_come_full_circle = queen == first;
        has_come_full_circle.then_some(lines)
    }
}
