//! Undo and redo, as a list of differences between boards.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::rules::{Board, Mark, Problem, Square};

/// Past either limit the oldest steps are forgotten, so that memory and the saved file stay bounded.
const MAX_STEPS: usize = 10_000;
const MAX_PIECES: usize = 2_000_000;

/// A board's size and rules, with some or all of its pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Patch {
    pub n: usize,
    pub problem: Problem,
    /// Row, column and mark, in a quarter of the room that squares would take.
    pub pieces: Vec<(u16, u16, Mark)>,
}

impl Patch {
    /// The pieces of `board` that `other` lacks.
    pub fn of(problem: Problem, board: &Board, other: Option<&Board>) -> Self {
        let other = other.filter(|other| other.n() == board.n());
        let own = board
            .pieces()
            .filter(|&(square, mark)| other.is_none_or(|other| other[square] != mark));
        let pieces = own.map(|(square, mark)| (square.row as u16, square.col as u16, mark));
        Self { n: board.n(), problem, pieces: pieces.collect() }
    }

    pub fn marks(&self) -> impl Iterator<Item = (Square, Mark)> + '_ {
        self.pieces.iter().map(|&(row, col, mark)| (Square::new(row.into(), col.into()), mark))
    }
}

/// One change: the pieces that it took away, and those that it put down.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub before: Patch,
    pub after: Patch,
}

impl Step {
    /// The change from one board under its rules to another, if they differ.
    pub fn between(old: (Problem, &Board), new: (Problem, &Board)) -> Option<Self> {
        (old != new).then(|| Self {
            before: Patch::of(old.0, old.1, Some(new.1)),
            after: Patch::of(new.0, new.1, Some(old.1)),
        })
    }
}

/// Both lists end with the step nearest the present.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct History {
    pub undo: VecDeque<Arc<Step>>,
    pub redo: VecDeque<Arc<Step>>,
}

impl History {
    pub fn record(&mut self, steps: impl IntoIterator<Item = Arc<Step>>) {
        self.redo.clear();
        self.undo.extend(steps);
        let weight = |step: &Arc<Step>| step.before.pieces.len() + step.after.pieces.len();
        let mut pieces: usize = self.undo.iter().map(weight).sum();
        while self.undo.len() > MAX_STEPS || (pieces > MAX_PIECES && self.undo.len() > 1) {
            pieces -= self.undo.pop_front().as_ref().map_or(0, weight);
        }
    }

    /// Moves one step back or forward from `board`, and returns the rules and the board there.
    pub fn travel(&mut self, board: &Board, forwards: bool) -> Option<(Problem, Board)> {
        let (from, to) = if forwards {
            (&mut self.redo, &mut self.undo)
        } else {
            (&mut self.undo, &mut self.redo)
        };
        let step = from.pop_back()?;
        let (left, entered) =
            if forwards { (&step.before, &step.after) } else { (&step.after, &step.before) };
        let mut next = Board::new(entered.n);
        if left.n == entered.n {
            next.clone_from(board);
            left.marks().for_each(|(square, _)| next[square] = Mark::Empty);
        }
        entered.marks().for_each(|(square, mark)| next[square] = mark);
        let problem = entered.problem;
        to.push_back(step);
        Some((problem, next))
    }

    /// The board as it was when size `n` was last left, or else an empty one.
    pub fn attempt_at(&self, n: usize) -> Board {
        let leaving = self.undo.iter().rfind(|step| step.before.n == n && step.after.n != n);
        Board::with_pieces(n, leaving.into_iter().flat_map(|step| step.before.marks()))
    }

    /// The squares last played on, latest first.
    pub fn recent(&self) -> Vec<Square> {
        self.undo
            .iter()
            .rev()
            .flat_map(|step| step.after.marks())
            .map(|(square, _)| square)
            .take(64)
            .collect()
    }
}
