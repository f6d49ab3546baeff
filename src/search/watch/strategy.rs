//! The ways of searching that a lecture compares.

use serde::{Deserialize, Serialize};

use crate::rules::{Mark, Puzzle};

/// How queens are searched for. Each method puts one queen in each row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Method {
    /// Tests each square, and goes no further from one that is attacked.
    #[default]
    Backtracking,
    /// Tests whole boards that use each column once.
    Permutations,
    /// Tests every whole board.
    BruteForce,
}

impl Method {
    pub const ALL: [Self; 3] = [Self::Backtracking, Self::Permutations, Self::BruteForce];

    /// Returns the name that is used on the command line, in JSON, in links and in lessons.
    pub fn name(self) -> &'static str {
        match self {
            Self::Backtracking => "backtracking",
            Self::Permutations => "permutations",
            Self::BruteForce => "brute-force",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Backtracking => "Backtracking",
            Self::Permutations => "Permutations",
            Self::BruteForce => "Brute force",
        }
    }
}

/// The order in which a cell tries its three marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Order {
    #[default]
    DiagonalsFirst,
    EmptyFirst,
}

impl Order {
    pub const ALL: [Self; 2] = [Self::DiagonalsFirst, Self::EmptyFirst];

    pub fn name(self) -> &'static str {
        match self {
            Self::DiagonalsFirst => "diagonals-first",
            Self::EmptyFirst => "empty-first",
        }
    }

    pub fn marks(self) -> [Mark; 3] {
        match self {
            Self::DiagonalsFirst => [Mark::Falling, Mark::Rising, Mark::Empty],
            Self::EmptyFirst => [Mark::Empty, Mark::Falling, Mark::Rising],
        }
    }
}

/// A puzzle, together with the way in which it is searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Strategy {
    Queens(Method),
    /// Looks for boards of `target` diagonals. With `prunes`, the search backs up as soon as too
    /// few cells are left. Without it, the search finds that out only at the last cell.
    Diagonals {
        target: usize,
        prunes: bool,
        order: Order,
    },
}

impl Strategy {
    pub fn puzzle(self) -> Puzzle {
        match self {
            Self::Queens(_) => Puzzle::Queens,
            Self::Diagonals { .. } => Puzzle::Diagonals,
        }
    }

    pub fn method(self) -> Method {
        match self {
            Self::Queens(method) => method,
            Self::Diagonals { .. } => Method::Backtracking,
        }
    }

    pub fn prunes(self) -> bool {
        matches!(self, Self::Diagonals { prunes: true, .. })
    }

    pub fn tests_whole_boards(self) -> bool {
        self.method() != Method::Backtracking
    }

    /// Returns the number of pieces in a solution on a board of size `n`.
    #[inline]
    pub(super) fn target(self, n: usize) -> usize {
        match self {
            Self::Queens(_) => n,
            Self::Diagonals { target, .. } => target,
        }
    }

    /// Returns the title that tells this strategy from the others for its puzzle.
    pub fn title(self) -> &'static str {
        match self {
            Self::Queens(method) => method.title(),
            Self::Diagonals { prunes: true, .. } => "Pruning",
            Self::Diagonals { prunes: false, .. } => "No pruning",
        }
    }

    /// Returns the word for what one try tests.
    pub fn noun_for_a_try(self) -> &'static str {
        match self {
            Self::Queens(Method::Backtracking) => "square",
            Self::Queens(Method::Permutations | Method::BruteForce) => "board",
            Self::Diagonals { .. } => "choice",
        }
    }

    /// Returns the size of the largest board whose lines or points fit in an
    /// [`Occupancy`](super::occupancy::Occupancy).
    pub fn max_n(self) -> usize {
        match self {
            Self::Queens(_) => 32,
            Self::Diagonals { .. } => 12,
        }
    }

    /// Returns all the strategies that answer the same question as this one, the slowest first.
    pub fn alternatives(self) -> Vec<Self> {
        match self {
            Self::Queens(_) => Method::ALL.into_iter().rev().map(Self::Queens).collect(),
            Self::Diagonals { target, order, .. } => {
                vec![
                    Self::Diagonals { target, prunes: false, order },
                    Self::Diagonals { target, prunes: true, order },
                ]
            }
        }
    }
}
