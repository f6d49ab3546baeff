//! What a search decides, level by level: a queen's column for each row, or a mark for each cell.

use super::occupancy::Occupancy;
use super::{Order, SearchEvent, Strategy};
use crate::rules::{Board, Mark, Square};
use crate::search::proxy::{BoardProxy, HasProxy};

/// One thing that a search can try: a mark on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub square: Square,
    pub mark: Mark,
    pub(super) occupancy: Occupancy,
}

impl Choice {
    fn new(square: Square, mark: Mark, n: usize) -> Self {
        Self { square, mark, occupancy: Occupancy::of(square, mark, n) }
    }

    /// Returns the number of pieces that this choice adds to the board.
    #[inline]
    pub(super) fn pieces(self) -> usize {
        usize::from(self.mark.is_piece())
    }
}

/// The part of a search that never changes.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub strategy: Strategy,
    /// The pieces that the search starts from, and never moves.
    pub given: Board,
    /// The number of rows or cells that `given` leaves open.
    pub levels: usize,
    /// The number of choices at each level.
    pub width: usize,
    /// All choices, level by level.
    choices: Vec<Choice>,
}

impl Plan {
    pub fn new(strategy: Strategy, given: Board) -> Self {
        let (width, choices) = match strategy {
            Strategy::Queens(_) => (given.n(), queen_choices(&given)),
            Strategy::Diagonals { order, .. } => {
                (order.marks().len(), diagonal_choices(&given, order))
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

    /// Returns the number of pieces that a solution has.
    #[inline]
    pub fn target(&self) -> usize {
        self.strategy.target(self.given.n())
    }

    /// Returns the result of a try at `level`, after which the board holds so many `pieces`.
    #[inline(always)]
    pub(super) fn judge(&self, level: usize, pieces: usize, has_conflict: bool) -> SearchEvent {
        let prunes = self.strategy.prunes();
        let levels_left = self.levels - (level + 1);
        if has_conflict {
            SearchEvent::Rejected
        } else if pieces == self.target() {
            SearchEvent::Solved
        } else if levels_left == 0 {
            SearchEvent::TooFew
        } else if prunes && pieces + levels_left < self.target() {
            SearchEvent::Pruned
        } else {
            SearchEvent::Accepted
        }
    }
}

fn queen_choices(given: &Board) -> Vec<Choice> {
    let taken_rows: Vec<usize> = given.occupied().map(|queen| queen.row).collect();
    let open_squares = given.squares().filter(|square| !taken_rows.contains(&square.row));
    open_squares.map(|square| Choice::new(square, Mark::Queen, given.n())).collect()
}

fn diagonal_choices(given: &Board, order: Order) -> Vec<Choice> {
    let mut choices = Vec::new();
    for cell in given.squares().filter(|&cell| !given[cell].is_piece()) {
        for mark in order.marks() {
            choices.push(Choice::new(cell, mark, given.n()));
        }
    }
    choices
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
