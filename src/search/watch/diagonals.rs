//! The lecture's backtracking: one array, filled cell by cell with 0, 1 or 2.

use super::Stage;
use crate::rules::diagonals::{Touch, ending_at, ends};
use crate::rules::{Board, Mark, Square};

pub(crate) const MAX_N: usize = 12;
pub(crate) const UNDECIDED: i8 = -1;

/// What the last step did at the current cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Start,
    Accepted,
    /// The diagonal touches an earlier one.
    Rejected,
    /// The cells after this one cannot make up the target.
    TooFew,
    /// The next cell has run out of choices.
    BackedUp,
    Solved,
    Exhausted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Search {
    n: usize,
    pub target: usize,
    pub prunes: bool,
    array: [i8; MAX_N * MAX_N],
    /// The points that each cell's `\` and `/` end at.
    ends: [[[u8; 2]; 2]; MAX_N * MAX_N],
    point_is_used: [bool; 256],
    at: usize,
    pub event: Event,
    pub drawn: usize,
    pub tries: u64,
    pub solutions: u64,
}

impl Search {
    /// Looks for boards of `target` diagonals. Unless it `prunes`, it only counts at the last cell.
    pub fn new(n: usize, target: usize, prunes: bool) -> Self {
        let points = |cell, mark| ends(cell, mark).map(|point| point.index(n + 1) as u8);
        let in_cell =
            |index| Mark::DIAGONALS.map(|mark| points(Square::from_index(index, n), mark));
        Self {
            n,
            target,
            prunes,
            array: [UNDECIDED; MAX_N * MAX_N],
            ends: std::array::from_fn(in_cell),
            point_is_used: [false; 256],
            at: 0,
            event: Event::Start,
            drawn: 0,
            tries: 0,
            solutions: 0,
        }
    }

    #[inline]
    pub(super) fn step(&mut self) -> Stage {
        match self.event {
            Event::Accepted => self.at += 1,
            Event::Rejected => {}
            _ if self.array[self.at] > 0 => {
                self.set_points(false);
                self.drawn -= 1;
            }
            _ => {}
        }
        self.event = if self.array[self.at] < 2 { self.try_next_choice() } else { self.back_up() };
        self.stage()
    }

    #[inline]
    fn try_next_choice(&mut self) -> Event {
        self.tries += 1;
        self.array[self.at] += 1;
        if self.array[self.at] > 0 {
            if self.points().into_iter().any(|point| self.point_is_used[point]) {
                return Event::Rejected;
            }
            self.set_points(true);
            self.drawn += 1;
        }
        let left = self.cells_left();
        if self.drawn == self.target {
            self.solutions += 1;
            Event::Solved
        } else if left == 0 || (self.prunes && self.drawn + left < self.target) {
            Event::TooFew
        } else {
            Event::Accepted
        }
    }

    #[inline]
    fn back_up(&mut self) -> Event {
        self.array[self.at] = UNDECIDED;
        if self.at == 0 {
            return Event::Exhausted;
        }
        self.at -= 1;
        Event::BackedUp
    }

    #[inline]
    fn points(&self) -> [usize; 2] {
        self.ends[self.at][usize::from(self.array[self.at] == 2)].map(usize::from)
    }

    #[inline]
    fn set_points(&mut self, used: bool) {
        for point in self.points() {
            self.point_is_used[point] = used;
        }
    }

    #[inline]
    pub(super) fn stage(&self) -> Stage {
        match self.event {
            Event::Solved => Stage::AtSolution,
            Event::Exhausted => Stage::Finished,
            _ => Stage::Searching,
        }
    }

    pub fn n(&self) -> usize {
        self.n
    }

    pub fn cell(&self) -> Square {
        Square::from_index(self.at, self.n)
    }

    #[inline]
    pub fn cells_left(&self) -> usize {
        self.n * self.n - self.at - 1
    }

    /// The cell's entry in the lecture's array.
    pub fn entry(&self, cell: Square) -> i8 {
        self.array[cell.index(self.n)]
    }

    pub fn mark(&self, cell: Square) -> Mark {
        let entry = self.entry(cell);
        Mark::DIAGONALS.into_iter().find(|mark| mark.digit() == entry).unwrap_or_default()
    }

    /// Why the last diagonal was rejected, if it was.
    pub fn rejection(&self) -> Option<Touch> {
        let second = Some(self.cell()).filter(|_| self.event == Event::Rejected)?;
        let board = self.board();
        let touch_at =
            |point| Some(Touch { first: ending_at(&board, point).next()?, second, point });
        ends(second, self.mark(second)).into_iter().find_map(touch_at)
    }

    pub(super) fn board(&self) -> Board {
        let stands = |&cell: &Square| cell != self.cell() || self.event != Event::Rejected;
        let cells = Board::new(self.n).squares().filter(stands);
        Board::with_pieces(self.n, cells.map(|cell| (cell, self.mark(cell))))
    }
}
