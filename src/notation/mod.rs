//! Reads boards from text, and writes them as text.
//!
//! The reader has no list of known formats. It goes by the structure of a text, in five stages:
//!
//! 1. `normalize` turns the bytes into plain text without colour codes or look-alikes.
//! 2. `rows` finds rows of cells in the text, and sets captions, labels and remarks aside.
//! 3. `group` sorts a *run*, which is the rows between two lines of words, into boards.
//! 4. `interpret` says where the pieces of one board are, which gives a `BoardCandidate`.
//! 5. `candidate` applies the user's [`ReadOptions`] and chooses the puzzle, which gives a [`Reading`].
//!
//! `scan` drives the stages in one pass over the text, so the time is linear in its length.
//!
//! A note or an error is a `Diagnostic`: a cause, and often a `Remedy`. The command line words a remedy
//! as a flag, and the window as something that can be done without a terminal.

mod candidate;
mod cell;
mod diagnostic;
mod error;
mod group;
mod header;
mod interpret;
mod normalize;
mod options;
mod parse;
mod read;
mod reading;
mod remedy;
mod row;
mod rows;
mod scan;
mod write;

#[cfg(test)]
mod tests;

pub(crate) use options::ReadOptions;
pub use parse::ParseBoardError;
pub(crate) use read::read_first;
pub(crate) use reading::Reading;
pub(crate) use write::{Format, write, write_file};

// Only a desktop needs these.
#[cfg(not(target_family = "wasm"))]
pub(crate) use error::ReadError;
#[cfg(not(target_family = "wasm"))]
pub(crate) use normalize::{MAX_BYTES, TOO_LONG_MESSAGE};
#[cfg(not(target_family = "wasm"))]
pub(crate) use read::read_each;
