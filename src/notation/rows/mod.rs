//! Stage 2 of reading: finds rows of cells in a text.
//!
//! There are three ways to find them:
//!
//! - `spaced` reads grids whose empty squares are spaces, by the place of each symbol in its line.
//! - `brackets` reads lists, which may nest and may span lines.
//! - `line` reads any other line. `prose` recognises the lines that are only words, `remarks` cuts
//!   the words from around a row, `bare_line` says what the rest is, and `tokenize` splits that
//!   into cells.

mod bare_line;
pub(super) mod brackets;
pub(super) mod line;
mod packed;
mod parsed_line;
pub(super) mod prose;
pub(super) mod remarks;
pub(super) mod spaced;
mod tokenize;

pub(super) use parsed_line::{LineSink, ParsedLine};
