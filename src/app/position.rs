//! A board with its rules and its verdict, which is what Play and Watch both show.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::rules::{Board, MAX_N, Problem, Puzzle, Verdict};
use crate::search::watch::Stepper;
use crate::search::watch::replay::ReplayCursor;

/// The sizes that the window can show.
pub(crate) fn sizes(puzzle: Puzzle) -> RangeInclusive<usize> {
    match puzzle {
        Puzzle::Queens => 4..=MAX_N,
        Puzzle::Diagonals | Puzzle::Knights | Puzzle::QueenCover => 1..=100,
    }
}

/// The rules and the size of a board, without its pieces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Setup {
    pub problem: Problem,
    pub n: usize,
}

/// Every change makes a new `Arc`, so work that was done on a board can tell whether that board is
/// still the one on screen.
#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub problem: Problem,
    pub board: Arc<Board>,
    pub verdict: Arc<Verdict>,
}

impl Position {
    pub fn new(problem: Problem, board: Board) -> Self {
        let verdict = Verdict::of(problem, &board);
        Self { problem, board: Arc::new(board), verdict: Arc::new(verdict) }
    }

    /// The board at one step of a search or of a game.
    pub fn of_step(stepper: &Stepper) -> Self {
        Self::new(stepper.problem(), stepper.board())
    }

    /// The board at one step of a student's search. Until that is judged, it shows no conflict.
    pub fn of_replay(cursor: &ReplayCursor) -> Self {
        let problem = cursor.replay.puzzle.into();
        let board = cursor.snapshot().board.board();
        if cursor.is_judged {
            return Self::new(problem, board);
        }
        let without_findings = Verdict::of(problem, &Board::new(board.n()));
        let verdict = Verdict { pieces: board.occupied().collect(), ..without_findings };
        Self { problem, board: Arc::new(board), verdict: Arc::new(verdict) }
    }

    pub fn setup(&self) -> Setup {
        Setup { problem: self.problem, n: self.board.n() }
    }

    /// Whether `board` is this very board, and not merely an equal one.
    pub fn is_of(&self, board: &Arc<Board>) -> bool {
        Arc::ptr_eq(&self.board, board)
    }
}
