//! The difference between the board of a call and that of its caller.

use crate::rules::{Mark, Square};
use crate::search::watch::replay::PartialBoard;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Change {
    Nothing,
    /// One square has been decided, as a search should.
    Move(Square, Mark),
    /// More than one square has been decided.
    Several,
    /// A piece has been taken away or changed.
    Loss,
}

impl Change {
    pub fn between(before: &PartialBoard, after: &PartialBoard) -> Self {
        let mut change = Self::Nothing;
        for (index, (old, new)) in before.cells().zip(after.cells()).enumerate() {
            if old == new {
                continue;
            }
            let Some(mark) = new else { return Self::Loss };
            if old.is_some_and(Mark::is_piece) {
                return Self::Loss;
            }
            change = match change {
                Self::Nothing => Self::Move(Square::from_index(index, before.n()), mark),
                Self::Move(..) | Self::Several | Self::Loss => Self::Several,
            };
        }
        change
    }
}
