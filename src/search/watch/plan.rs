//! What a search decides, level by level: a queen's column for each row, or a mark for each cell.

use serde::{Deserialize, Serialize};

use crate::rules::diagonals::ends;
use crate::rules::{Board, Mark, Puzzle, Square};
use crate::search::proxy::{BoardProxy, HasProxy};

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

    /// The name on the command line, in JSON, in a link and in a lesson.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Strategy {
    Queens(Method),
    /// Looks for boards of `target` diagonals. Unless it `prunes`, it only counts at the last cell.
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

    pub fn tests_whole_boards(self) -> bool {
        self.method() != Method::Backtracking
    }

    /// What tells it from its rivals.
    pub fn title(self) -> &'static str {
        match self {
            Self::Queens(method) => method.title(),
            Self::Diagonals { prunes: true, .. } => "Pruning",
            Self::Diagonals { prunes: false, .. } => "No pruning",
        }
    }

    pub fn noun_for_a_try(self) -> &'static str {
        match self {
            Self::Queens(Method::Backtracking) => "square",
            Self::Queens(Method::Permutations | Method::BruteForce) => "board",
            Self::Diagonals { .. } => "choice",
        }
    }

    /// The largest board whose lines or points fit in [`Claims`].
    pub fn max_n(self) -> usize {
        match self {
            Self::Queens(_) => 32,
            Self::Diagonals { .. } => 12,
        }
    }

    /// The ways of answering the same question, this one among them.
    pub fn rivals(self) -> Vec<Self> {
        match self {
            Self::Queens(_) => Method::ALL.into_iter().rev().map(Self::Queens).collect(),
            Self::Diagonals { target, order, .. } => {
                [false, true].map(|prunes| Self::Diagonals { target, prunes, order }).into()
            }
        }
    }
}

/// What pieces need for themselves, a bit each: queens their lines, and diagonals their ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Claims([u64; 3]);

impl Claims {
    fn of(square: Square, mark: Mark, n: usize) -> Self {
        let Square { row, col } = square;
        let mut bits = [0; 3];
        match mark {
            Mark::Empty | Mark::Knight => {}
            Mark::Queen => bits = [1 << col, 1 << (n - 1 + row - col), 1 << (row + col)],
            Mark::Falling | Mark::Rising => {
                for point in ends(square, mark).map(|point| point.index(n + 1)) {
                    bits[point / 64] |= 1 << (point % 64);
                }
            }
        }
        Self(bits)
    }

    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self([0, 1, 2].map(|word| self.0[word] | other.0[word]))
    }

    #[inline]
    pub fn clash(self, other: Self) -> bool {
        (self.0[0] & other.0[0]) | (self.0[1] & other.0[1]) | (self.0[2] & other.0[2]) != 0
    }

    /// For queens.
    #[inline]
    pub fn share_a_column(self, other: Self) -> bool {
        self.0[0] & other.0[0] != 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub square: Square,
    pub mark: Mark,
    pub(super) claims: Claims,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub strategy: Strategy,
    /// The pieces that the search starts from, and never moves.
    pub given: Board,
    /// The rows or cells that `given` leaves open.
    pub levels: usize,
    /// The choices at each level.
    pub width: usize,
    choices: Vec<Choice>,
}

impl Plan {
    pub fn new(strategy: Strategy, given: Board) -> Self {
        let n = given.n();
        let choice = |square, mark| Choice { square, mark, claims: Claims::of(square, mark, n) };
        let (width, choices): (usize, Vec<Choice>) = match strategy {
            Strategy::Queens(_) => {
                let taken: Vec<usize> = given.occupied().map(|queen| queen.row).collect();
                let open = given.squares().filter(|square| !taken.contains(&square.row));
                (n, open.map(|square| choice(square, Mark::Queen)).collect())
            }
            Strategy::Diagonals { order, .. } => {
                let open = given.squares().filter(|&cell| !given[cell].is_piece());
                (3, open.flat_map(|cell| order.marks().map(|mark| choice(cell, mark))).collect())
            }
        };
        Self { strategy, levels: choices.len() / width, width, choices, given }
    }

    pub fn n(&self) -> usize {
        self.given.n()
    }

    #[inline]
    pub fn choice(&self, level: usize, index: usize) -> Choice {
        self.choices[level * self.width + index]
    }

    /// The pieces that a solution has.
    #[inline]
    pub fn target(&self) -> usize {
        match self.strategy {
            Strategy::Queens(_) => self.given.n(),
            Strategy::Diagonals { target, .. } => target,
        }
    }

    pub(super) fn given_claims(&self) -> Claims {
        let each = self.given.pieces().map(|(square, mark)| Claims::of(square, mark, self.n()));
        each.fold(Claims::default(), Claims::and)
    }
}

/// A plan is sent as the two values that it is computed from.
impl HasProxy for Plan {
    type Proxy = (Strategy, BoardProxy);

    fn to_proxy(&self) -> Self::Proxy {
        (self.strategy, self.given.to_proxy())
    }

    fn from_proxy((strategy, given): Self::Proxy) -> Self {
        Self::new(strategy, Board::from_proxy(given))
    }
}
