//! A student's own recursive search for queens or diagonals: how it is read, and what is seen in it.
//!
//! `following` takes a program through these stages.
//!
//! 1. `recursion` finds the functions to follow, and the harness gives a trace of their `calls`.
//! 2. `choice` settles how to read a variable as a board. What is not `stated` is a `proposal`,
//!    which is tried on a `sample` of the calls.
//! 3. The `decoder` turns each `value` of that variable into one of the `boards`.
//! 4. The `judge` finds the first fault, and `verdict` puts it into words.
//! 5. `replaying` makes the steps for the player, and the `report` holds all of it.
//!
//! Where a stage cannot go on, `no_board` says why.

mod boards;
mod calls;
mod change;
mod choice;
mod decoder;
mod following;
mod judge;
mod kind;
mod no_board;
mod proposal;
mod recursion;
mod replaying;
mod report;
mod sample;
mod stated;
mod value;
mod verdict;

#[cfg(test)]
pub(crate) mod tests;

pub(crate) use following::follow_search;
pub(crate) use kind::{CodeKind, mentions_queens};
pub(crate) use no_board::NoBoard;
pub(crate) use proposal::MAX_SEARCH_N;
pub(crate) use report::{FoundSearch, ReadingSource, SearchReading, SearchReport, SearchRequest};
pub(crate) use stated::{StatedReading, StatedSize};
pub(crate) use verdict::SearchVerdict;

// Only a desktop needs this.
#[cfg(not(target_family = "wasm"))]
pub(crate) use stated::parse_symbols;
