//! The number of pieces that a player aims for.
//!
//! The engines never read these tables, so tests can check each against the other.

use super::cover::is_coverable;
use super::{Cover, Goal, Problem, Puzzle};

/// What is known about the best board of one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    /// The best board has this many pieces.
    Pieces(usize),
    /// The puzzle has no solution at this size.
    Impossible,
    /// The size is beyond the tables.
    Unknown,
}

impl Target {
    pub fn pieces(self) -> Option<usize> {
        match self {
            Self::Pieces(pieces) => Some(pieces),
            Self::Impossible | Self::Unknown => None,
        }
    }
}

/// Returns the optimum for `problem` on an `n`×`n` board.
pub(crate) fn optimum(problem: Problem, n: usize) -> Target {
    match problem.puzzle {
        Puzzle::Queens if n == 2 || n == 3 => Target::Impossible,
        Puzzle::Queens => Target::Pieces(n),
        Puzzle::Diagonals => most_diagonals(n),
        Puzzle::Knights | Puzzle::QueenCover if n < 4 && !is_coverable(problem, n) => {
            Target::Impossible
        }
        Puzzle::Knights => best_knight_cover(problem, n),
        Puzzle::QueenCover => best_queen_cover(problem, n),
    }
}

fn most_diagonals(n: usize) -> Target {
    /// These are OEIS A264041 for N = 1, 3, 5 and so on. It leaves the last one open, which
    /// `solve diagonals -n 33` settles.
    const FOR_ODD_N: [usize; 17] =
        [1, 6, 16, 29, 46, 68, 93, 122, 156, 193, 234, 280, 329, 382, 440, 501, 566];
    if n.is_multiple_of(2) {
        return Target::Pieces(n * (n + 1) / 2);
    }
    FOR_ODD_N.get(n / 2).map_or(Target::Unknown, |&most| Target::Pieces(most))
}

fn best_knight_cover(problem: Problem, n: usize) -> Target {
    match (problem.cover, problem.goal) {
        // This is OEIS A261752.
        (Cover::All, Goal::Fewest) => look_up(n, 4, &[6, 7, 8, 10, 14, 18, 22, 25, 28]),
        // This is OEIS A006075.
        (Cover::Empty, Goal::Fewest) => look_up(n, 1, &[1, 4, 4, 4, 5, 8, 10, 12, 14, 16]),
        // These were found by exhaustive enumeration.
        (Cover::All, Goal::Most) => look_up(n, 4, &[8, 9, 16, 20, 32]),
        // Knights attack nothing on 2×2, so each square needs its own.
        (Cover::Empty, Goal::Most) if n == 2 => Target::Pieces(4),
        // The knights stand on all the squares of one colour.
        (Cover::Empty, Goal::Most) => Target::Pieces((n * n).div_ceil(2)),
    }
}

fn best_queen_cover(problem: Problem, n: usize) -> Target {
    match (problem.cover, problem.goal) {
        // This is OEIS A303003.
        (Cover::All, Goal::Fewest) => look_up(n, 2, &[2, 2, 2, 3, 4, 4, 5, 5, 6]),
        // This is OEIS A075458.
        (Cover::Empty, Goal::Fewest) => look_up(n, 1, &[1, 1, 1, 2, 3, 3, 4, 5, 5, 5, 5]),
        // Both of these were found by exhaustive enumeration.
        (Cover::All, Goal::Most) => look_up(n, 2, &[2, 2, 4, 6, 8, 9, 11]),
        (Cover::Empty, Goal::Most) => look_up(n, 1, &[1, 1, 2, 4, 5, 7, 9, 11]),
    }
}

/// Looks up the size `n` in a table whose first entry is for the size `first_n`.
fn look_up(n: usize, first_n: usize, table: &[usize]) -> Target {
    let entry = n.checked_sub(first_n).and_then(|index| table.get(index));
    entry.map_or(Target::Unknown, |&pieces| Target::Pieces(pieces))
}

/// Returns the essay's challenge for this goal: 14 or 25 knights, or 5 or 10 queens, on 8×8.
pub(crate) fn classic_challenge(problem: Problem, n: usize) -> Option<usize> {
    let has_default_cover = problem.cover == Problem::from(problem.puzzle).cover;
    if n != 8 || !has_default_cover {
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
