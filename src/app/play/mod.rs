//! Play: the board that the user changes by hand, with its history and its hints.

mod hints;
mod history;

pub(crate) use hints::{Hints, MAX_COUNTED_N, Suggestion};
pub(super) use history::{History, Patch, Step};
