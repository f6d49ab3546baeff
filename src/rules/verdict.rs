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

#[derive(Clone, Debug)]
pub(crate) enum Findings {
    Queens { lines: LineCounts, attacks: Vec<Attack> },
    Diagonals { touches: Vec<Touch>, pairs: usize },
    Cover(Coverage),
}

impl Verdict {
    /// Whether the board breaks no rule: nothing attacks, nothing touches, or all is covered.
    pub fn is_valid(&self) -> bool {
        self.valid
    }

    /// Whether the board is valid and has the best possible number of pieces. At a size where that
    /// number is not known, no board is called solved.
    pub fn is_solved(&self) -> bool {
        self.solved
    }

    /// The number of attacking pairs, touching pairs or uncovered squares.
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
        let has_spares = matches!(&findings, Findings::Cover(cover)
            if problem.goal == Goal::Most && !cover.removable.is_empty());
        let solved = valid && target == Target::Pieces(pieces.len()) && !has_spares;
        Self { pieces, valid, solved, target, findings }
    }

    /// Whether the board is a cover from which no piece can be removed.
    pub(crate) fn is_minimal_cover(&self) -> bool {
        matches!(&self.findings, Findings::Cover(cover) if cover.is_minimal_cover())
    }
}

impl Findings {
    /// The pieces in the listed attacks or touches.
    pub fn in_conflict(&self) -> BTreeSet<Square> {
        match self {
            Self::Queens { attacks, .. } => {
                attacks.iter().flat_map(|a| [a.first, a.second]).collect()
            }
            Self::Diagonals { touches, .. } => {
                touches.iter().flat_map(|t| [t.first, t.second]).collect()
            }
            Self::Cover(_) => BTreeSet::new(),
        }
    }

    /// The number of attacking pairs, touching pairs or uncovered squares.
    pub fn faults(&self) -> usize {
        match self {
            Self::Queens { lines, .. } => lines.pairs(),
            Self::Diagonals { pairs, .. } => *pairs,
            Self::Cover(cover) => cover.uncovered.len(),
        }
    }
}
