//! Tests pieces for a conflict in a few instructions, by comparing sets of bits.

use serde::{Deserialize, Serialize};

use crate::rules::diagonals::ends;
use crate::rules::{Board, Mark, Square};

/// What some pieces occupy, and no other piece may share.
///
/// For queens the three words have a bit for each column, each falling diagonal and each rising
/// diagonal. Rows need none, because a search puts one queen in each. For diagonals the words
/// together have a bit for each point of the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Occupancy([u64; 3]);

impl Occupancy {
    pub fn of(square: Square, mark: Mark, n: usize) -> Self {
        let Square { row, col } = square;
        match mark {
            Mark::Empty | Mark::Knight => Self::default(),
            Mark::Queen => Self([1 << col, 1 << (n - 1 + row - col), 1 << (row + col)]),
            Mark::Falling | Mark::Rising => {
                let mut words = [0; 3];
                for point in ends(square, mark) {
                    let bit = point.index(n + 1);
                    words[bit / 64] |= 1 << (bit % 64);
                }
                Self(words)
            }
        }
    }

    pub fn of_board(board: &Board) -> Self {
        let pieces = board.pieces().map(|(square, mark)| Self::of(square, mark, board.n()));
        pieces.fold(Self::default(), Self::union)
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1], self.0[2] | other.0[2]])
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        let shared = (self.0[0] & other.0[0]) | (self.0[1] & other.0[1]) | (self.0[2] & other.0[2]);
        shared != 0
    }

    /// Returns whether two sets of queens have a column in common.
    #[inline]
    pub fn shares_a_column(self, other: Self) -> bool {
        self.0[0] & other.0[0] != 0
    }
}
