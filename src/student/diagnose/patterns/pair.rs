//! Boards with only two queens, which is where the pattern of a mistake shows most clearly.

use crate::rules::Square;
use crate::rules::queens::LineKind;
use crate::student::reply::Reply;
use crate::student::suite::TestCase;
use crate::student::trial::Trial;

/// The two queens of a board, in reading order, and how the checker did on them.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    a: Square,
    b: Square,
    case: &'static TestCase,
    /// Whether the checker missed their attack, or saw an attack where there is none.
    pub is_misjudged: bool,
}

impl Pair {
    pub fn of(trial: &Trial<'static>) -> Option<Self> {
        let [a, b] = trial.case.squares()[..] else { return None };
        let is_misjudged = trial.is_missed_attack() || trial.is_false_alarm();
        Some(Self { a, b, case: trial.case, is_misjudged })
    }

    /// Returns the trial in which their attack was missed.
    pub fn as_miss(self) -> Trial<'static> {
        Trial { case: self.case, reply: Reply::Answer(true) }
    }

    pub fn line(self) -> Option<LineKind> {
        LineKind::between(self.a, self.b)
    }

    /// Returns the number of moves that a king needs from one queen to the other.
    pub fn distance(self) -> usize {
        self.a.row.abs_diff(self.b.row).max(self.a.col.abs_diff(self.b.col))
    }

    pub fn is_on_opposite_edges(self) -> bool {
        self.distance() == self.case.n - 1
    }

    /// Returns how many rows their diagonal lies below the longest diagonal of its kind.
    pub fn diagonal_offset(self) -> Option<isize> {
        let row = self.a.row as isize;
        let col = self.a.col as isize;
        match self.line()? {
            LineKind::Falling => Some(row - col),
            LineKind::Rising => Some(row + col - (self.case.n as isize - 1)),
            LineKind::Row | LineKind::Column => None,
        }
    }

    pub fn is_equally_far_from_main_diagonal(self) -> bool {
        self.a.row.abs_diff(self.a.col) == self.b.row.abs_diff(self.b.col)
    }

    /// Returns whether they would share a diagonal if it went off one edge and on at the other.
    pub fn is_on_wrapped_diagonal(self) -> bool {
        let Self { a, b, case, .. } = self;
        let n = case.n;
        let share_rising = (a.row + a.col) % n == (b.row + b.col) % n;
        let share_falling = (a.row + b.col) % n == (b.row + a.col) % n;
        share_rising || share_falling
    }

    /// Returns whether either queen stands on one of these edges.
    pub fn touches(self, edges: &[Edge]) -> bool {
        edges
            .iter()
            .any(|edge| edge.contains(self.a, self.case.n) || edge.contains(self.b, self.case.n))
    }
}

#[derive(Clone, Copy)]
pub(super) enum Edge {
    Top,
    Left,
    Bottom,
    Right,
}

impl Edge {
    pub const ALL: [Self; 4] = [Self::Top, Self::Left, Self::Bottom, Self::Right];

    pub fn contains(self, square: Square, n: usize) -> bool {
        match self {
            Self::Top => square.row == 0,
            Self::Left => square.col == 0,
            Self::Bottom => square.row == n - 1,
            Self::Right => square.col == n - 1,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Top => "row 0",
            Self::Left => "column 0",
            Self::Bottom => "the last row",
            Self::Right => "the last column",
        }
    }
}
