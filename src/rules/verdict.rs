//! Judges a board of any puzzle.

use std::collections::BTreeSet;

use super::cover::Coverage;
use super::diagonals::{self, Touch};
use super::queens::{self, Attack, LineCounts};
use super::targets::{self, Target};
use super::{Board, Goal, Problem, Puzzle, Square};

/// Conflicts beyond this many are counted but not listed.
const MAX_LISTED: usize = 2000;

/// What the rules say about one board, from [`Solver::judge`](crate::Solver::judge).
#[derive(Clone, Debug)]
pub struct Verdict {
    pub(crate) pieces: Vec<Square>,
    pub(crate) valid: bool,
    pub(crate) solved: bool,
    pub(crate) target: Target,
    pub(crate) findings: Findings,
}

/// The details behind a verdict, which differ with the puzzle.
#[derive(Clone, Debug)]
pub(crate) enum Findings {
    /// `attacks` lists at most [`MAX_LISTED`] pairs, while `lines` counts them all.
    Queens {
        lines: LineCounts,
        attacks: Vec<Attack>,
    },
    /// `touches` lists at most [`MAX_LISTED`] pairs, while `pairs` counts them all.
    Diagonals {
        touches: Vec<Touch>,
        pairs: usize,
    },
    Cover(Coverage),
}

impl Verdict {
    /// Returns whether the board breaks no rule: nothing attacks, nothing touches, or all is
    /// covered.
    pub fn is_valid(&self) -> bool {
        self.valid
    }

    /// Returns whether the board is valid and has the best possible number of pieces. At a size
    /// where that number is not known, no board is called solved.
    pub fn is_solved(&self) -> bool {
        self.solved
    }

    /// Counts the attacking pairs, touching pairs or uncovered squares.
    pub fn faults(&self) -> usize {
        self.findings.faults()
    }

    pub(crate) fn of(problem: Problem, board: &Board) -> Self {
        let n = board.n();
        let pieces: Vec<Square> = board.occupied().collect();
        let findings = match problem.puzzle {
            Puzzle::Queens => Findings::Queens {
                lines: LineCounts::of(n, pieces.iter().copied()),
                attacks: queens::attacks(n, &pieces).take(MAX_LISTED).collect(),
            },
            Puzzle::Diagonals => Findings::Diagonals {
                touches: diagonals::touches(board).take(MAX_LISTED).collect(),
                pairs: diagonals::touches(board).count(),
            },
            Puzzle::Knights | Puzzle::QueenCover => Findings::Cover(Coverage::of(problem, board)),
        };
        let valid = findings.faults() == 0;
        let target = targets::optimum(problem, n);
        // The goal of the most pieces counts only covers from which none can be removed.
        let has_forbidden_spare = problem.goal == Goal::Most && findings.has_removable_piece();
        let solved = valid && target == Target::Pieces(pieces.len()) && !has_forbidden_spare;
        Self { pieces, valid, solved, target, findings }
    }

    /// Returns whether the board is a cover from which no piece can be removed.
    pub(crate) fn is_minimal_cover(&self) -> bool {
        match &self.findings {
            Findings::Cover(cover) => cover.is_minimal_cover(),
            Findings::Queens { .. } | Findings::Diagonals { .. } => false,
        }
    }
}

impl Findings {
    /// Returns the pieces in the listed attacks or touches.
    pub fn in_conflict(&self) -> BTreeSet<Square> {
        match self {
            Self::Queens { attacks, .. } => {
                attacks.iter().flat_map(|attack| [attack.first, attack.second]).collect()
            }
            Self::Diagonals { touches, .. } => {
                touches.iter().flat_map(|touch| [touch.first, touch.second]).collect()
            }
            Self::Cover(_) => BTreeSet::new(),
        }
    }

    /// Counts the attacking pairs, touching pairs or uncovered squares.
    pub fn faults(&self) -> usize {
        match self {
            Self::Queens { lines, .. } => lines.pairs(),
            Self::Diagonals { pairs, .. } => *pairs,
            Self::Cover(cover) => cover.uncovered.len(),
        }
    }

    fn has_removable_piece(&self) -> bool {
        match self {
            Self::Cover(cover) => !cover.removable.is_empty(),
            Self::Queens { .. } | Self::Diagonals { .. } => false,
        }
    }
}
