//! The facts that settle what a board's own text leaves open.

use crate::rules::{Cover, Goal, Mark, Puzzle};

/// What the user's flags, or the words above a board, say about how to read it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ReadOptions {
    /// The puzzle that the user asked for. Pieces of any other puzzle are an error.
    pub puzzle: Option<Puzzle>,
    /// The puzzle to assume where the text does not show it. Without one, queens are assumed.
    pub likely_puzzle: Option<Puzzle>,
    pub cover: Option<Cover>,
    pub goal: Option<Goal>,
    /// The size that the board must have.
    pub n: Option<usize>,
    /// The size that the text's own words give. It is used where a list leaves the size open.
    pub stated_n: Option<usize>,
    /// The diagonal that the digit 1 stands for.
    pub one: Option<Mark>,
    /// The number of the first row and column.
    pub base: Option<i32>,
    /// Whether the text gives columns where rows are expected.
    pub transpose: bool,
    /// The symbol for a piece. Every other symbol is then an empty square.
    pub piece: Option<char>,
}

impl ReadOptions {
    pub(super) fn expects_diagonals(self) -> bool {
        self.expected_puzzle().is_some_and(|puzzle| !puzzle.has_chess_pieces())
    }

    pub(super) fn expects_cover(self) -> bool {
        self.expected_puzzle().is_some_and(Puzzle::is_cover)
    }

    /// Returns whether a board may have the size `n`.
    pub(super) fn allows_size(self, n: usize) -> bool {
        self.n.is_none_or(|required| required == n)
    }

    fn expected_puzzle(self) -> Option<Puzzle> {
        self.puzzle.or(self.likely_puzzle)
    }
}
