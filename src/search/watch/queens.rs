//! Backtracking for queens: one row at a time, each column in turn.

use super::Stage;
use crate::rules::queens::{Attack, Line, LineCounts};
use crate::rules::{Board, Mark, Square};

pub(crate) const MAX_N: usize = 32;

/// What the last step did at the current square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Start,
    Placed,
    /// An earlier queen attacks it.
    Rejected,
    /// The row below has run out of columns, so the queen here was lifted.
    BackedUp,
    Solved,
    Exhausted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Search {
    pub n: usize,
    pub queens: Vec<Square>,
    lines: LineCounts,
    pub square: Square,
    pub event: Event,
    pub tries: u64,
    pub solutions: u64,
}

impl Search {
    pub fn new(n: usize) -> Self {
        let (lines, square) = (LineCounts::new(n), Square::default());
        Self { n, queens: Vec::new(), lines, square, event: Event::Start, tries: 0, solutions: 0 }
    }

    #[inline]
    pub(super) fn step(&mut self) -> Stage {
        if self.event == Event::Solved {
            self.lift();
        }
        let Square { row, col } = self.square;
        self.event = match self.event {
            Event::Start => self.try_square(self.square),
            Event::Placed => self.try_square(Square::new(row + 1, 0)),
            _ if col + 1 < self.n => self.try_square(Square::new(row, col + 1)),
            _ => self.lift(),
        };
        self.stage()
    }

    #[inline]
    fn try_square(&mut self, square: Square) -> Event {
        self.square = square;
        self.tries += 1;
        if self.lines.through(square) > 0 {
            return Event::Rejected;
        }
        self.lines.add(square);
        self.queens.push(square);
        if self.queens.len() < self.n {
            return Event::Placed;
        }
        self.solutions += 1;
        Event::Solved
    }

    fn lift(&mut self) -> Event {
        let Some(queen) = self.queens.pop() else { return Event::Exhausted };
        self.lines.remove(queen);
        self.square = queen;
        Event::BackedUp
    }

    #[inline]
    pub(super) fn stage(&self) -> Stage {
        match self.event {
            Event::Solved => Stage::AtSolution,
            Event::Exhausted => Stage::Finished,
            _ => Stage::Searching,
        }
    }

    /// Whether the last step was about [`Self::square`] alone.
    pub fn has_current_square(&self) -> bool {
        matches!(self.event, Event::Placed | Event::Rejected | Event::BackedUp)
    }

    /// The squares of the current row that were rejected before the current one.
    pub fn rejected_in_row(&self) -> impl Iterator<Item = Square> {
        let Square { row, col } = self.square;
        let earlier = (0..if self.has_current_square() { col } else { 0 })
            .map(move |col| Square::new(row, col));
        let above = &self.queens[..row.min(self.queens.len())];
        earlier.filter(|&square| above.iter().any(|&queen| Line::between(queen, square).is_some()))
    }

    /// Why the last square was rejected, if it was.
    pub fn rejection(&self) -> Option<Attack> {
        let second = Some(self.square).filter(|_| self.event == Event::Rejected)?;
        self.queens
            .iter()
            .rev()
            .find_map(|&first| Some(Attack { first, second, line: Line::between(first, second)? }))
    }

    pub(super) fn board(&self) -> Board {
        Board::with(self.n, Mark::Queen, self.queens.iter().copied())
    }
}
