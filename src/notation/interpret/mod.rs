//! Stage 4 of reading: says where the pieces of one board are, with a module for each notation.
//!
//! Each gives a `BoardCandidate`, with a note for every guess that it made, or an error with its line.

mod base;
pub(super) mod coordinates;
pub(super) mod digits;
pub(super) mod fen;
pub(super) mod grid;
pub(super) mod positions;
mod size;
