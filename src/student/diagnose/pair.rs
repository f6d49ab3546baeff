//! Two queens alone on a board, which is where patterns show most clearly.

use crate::rules::Square;
use crate::rules::queens::Line;
use crate::student::trial::Trial;

/// In reading order.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub a: Square,
    pub b: Square,
    pub n: usize,
}

impl Pair {
    pub fn of(trial: &Trial) -> Option<Self> {
        let [a, b] = trial.case.squares()[..] else { return None };
        Some(Self { a, b, n: trial.case.n })
    }

    pub fn line(self) -> Option<Line> {
        Line::between(self.a, self.b)
    }

    /// In a king's moves.
    pub fn distance(self) -> usize {
        self.a.row.abs_diff(self.b.row).max(self.a.col.abs_diff(self.b.col))
    }

    /// How far below the longest diagonal of its kind their diagonal lies.
    pub fn depth(self) -> Option<isize> {
        let (row, col, last) = (self.a.row as isize, self.a.col as isize, self.n as isize - 1);
        match self.line()? {
            Line::Falling => Some(row - col),
            Line::Rising => Some(row + col - last),
            Line::Row | Line::Column => None,
        }
    }

    pub fn are_as_far_from_long_diagonal(self) -> bool {
        self.a.row.abs_diff(self.a.col) == self.b.row.abs_diff(self.b.col)
    }

    pub fn meet_round_the_edge(self) -> bool {
        let Self { a, b, n } = self;
        (a.row + a.col) % n == (b.row + b.col) % n || (a.row + b.col) % n == (b.row + a.col) % n
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Edge {
    Top,
    Left,
    Bottom,
    Right,
}

impl Edge {
    pub const ALL: [Self; 4] = [Self::Top, Self::Left, Self::Bottom, Self::Right];

    pub fn holds(self, square: Square, n: usize) -> bool {
        match self {
            Self::Top => square.row == 0,
            Self::Left => square.col == 0,
            Self::Bottom => square.row == n - 1,
            Self::Right => square.col == n - 1,
        }
    }

    pub fn holds_one_of(self, pair: Pair) -> bool {
        self.holds(pair.a, pair.n) || self.holds(pair.b, pair.n)
    }

    pub fn names(edges: &[Self]) -> Vec<String> {
        let names = ["row 0", "column 0", "the last row", "the last column"];
        edges.iter().map(|&edge| names[edge as usize].into()).collect()
    }
}
