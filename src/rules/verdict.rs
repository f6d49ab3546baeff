//! Judges a board of any puzzle.

use std::collections::BTreeSet;

use super::cover::Coverage;
use super::diagonals::{self, Touch};
use super::queens::{self, Attack, LineCounts};
use super::targets::{self, Target};
use super::{Board, Goal, Problem, Puzzle, Square};

/// Conflicts beyond this many are counted but not listed.
const MAX_LISTED: usize = 2000;

/// Everything that the rules say about one board.
#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    pub pieces: Vec<Square>,
    /// No attack, no touch, or covered.
    pub valid: bool,
    /// Valid and at the target.
    pub solved: bool,
    pub target: Target,
    pub findings: Findings,
}

#[derive(Clone, Debug)]
pub(crate) enum Findings {
    Queens { lines: LineCounts, attacks: Vec<Attack> },
    Diagonals { touches: Vec<Touch>, pairs: usize },
    Cover(Coverage),
}

impl Verdict {
    pub fn of(problem: Problem, board: &Board) -> Self {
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
    pub fn is_minimal_cover(&self) -> bool {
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
