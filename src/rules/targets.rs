//! The number of pieces that a player aims for. The engines never read these tables; tests hold
//! the two equal.

use super::cover::is_coverable;
use super::{Cover, Goal, Problem, Puzzle};

/// What is known about the best board of one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Pieces(usize),
    Impossible,
    Unknown,
}

impl Target {
    pub fn pieces(self) -> Option<usize> {
        if let Self::Pieces(pieces) = self { Some(pieces) } else { None }
    }
}

/// The optimum for `problem` on an `n`×`n` board.
pub(crate) fn optimum(problem: Problem, n: usize) -> Target {
    let (first_n, values): (usize, &[usize]) = match (problem.puzzle, problem.cover, problem.goal) {
        (Puzzle::Queens, ..) if n == 2 || n == 3 => return Target::Impossible,
        (Puzzle::Queens, ..) => return Target::Pieces(n),
        (Puzzle::Diagonals, ..) if n.is_multiple_of(2) => return Target::Pieces(n * (n + 1) / 2),
        (Puzzle::Diagonals, ..) => {
            // OEIS A264041, for odd N. It leaves the last open, which `solve diagonals -n 33` settles.
            const ODD: [usize; 17] =
                [1, 6, 16, 29, 46, 68, 93, 122, 156, 193, 234, 280, 329, 382, 440, 501, 566];
            return ODD.get(n / 2).map_or(Target::Unknown, |&most| Target::Pieces(most));
        }
        (Puzzle::Knights | Puzzle::QueenCover, ..) if n < 4 && !is_coverable(problem, n) => {
            return Target::Impossible;
        }
        // The squares of one colour, but for 2×2, where knights attack nothing.
        (Puzzle::Knights, Cover::Empty, Goal::Most) if n == 2 => return Target::Pieces(4),
        (Puzzle::Knights, Cover::Empty, Goal::Most) => return Target::Pieces((n * n).div_ceil(2)),
        // OEIS A261752, A006075, A303003 and A075458.
        (Puzzle::Knights, Cover::All, Goal::Fewest) => (4, &[6, 7, 8, 10, 14, 18, 22, 25, 28]),
        (Puzzle::Knights, Cover::Empty, Goal::Fewest) => (1, &[1, 4, 4, 4, 5, 8, 10, 12, 14, 16]),
        (Puzzle::QueenCover, Cover::All, Goal::Fewest) => (2, &[2, 2, 2, 3, 4, 4, 5, 5, 6]),
        (Puzzle::QueenCover, Cover::Empty, Goal::Fewest) => (1, &[1, 1, 1, 2, 3, 3, 4, 5, 5, 5, 5]),
        // By exhaustive enumeration.
        (Puzzle::Knights, Cover::All, Goal::Most) => (4, &[8, 9, 16, 20, 32]),
        (Puzzle::QueenCover, Cover::All, Goal::Most) => (2, &[2, 2, 4, 6, 8, 9, 11]),
        (Puzzle::QueenCover, Cover::Empty, Goal::Most) => (1, &[1, 1, 2, 4, 5, 7, 9, 11]),
    };
    let value = n.checked_sub(first_n).and_then(|index| values.get(index));
    value.map_or(Target::Unknown, |&pieces| Target::Pieces(pieces))
}

/// The essay's challenge for this goal: 14 or 25 knights, or 5 or 10 queens, on 8×8.
pub(crate) fn classic_challenge(problem: Problem, n: usize) -> Option<usize> {
    if n != 8 || problem.cover != Problem::from(problem.puzzle).cover {
        return None;
    }
    match (problem.puzzle, problem.goal) {
        (Puzzle::Knights, Goal::Fewest) => Some(14),
        (Puzzle::Knights, Goal::Most) => Some(25),
        (Puzzle::QueenCover, Goal::Fewest) => Some(5),
        (Puzzle::QueenCover, Goal::Most) => Some(10),
        (Puzzle::Queens | Puzzle::Diagonals, _) => None,
    }
}
