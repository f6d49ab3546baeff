//! Runs a student's code in a Python process.

mod errands;
mod interpreter;
mod live;
mod pipe;
mod process;

pub(crate) use errands::{DEFAULT_TIMEOUT, examine, record};
pub(crate) use interpreter::Python;
pub(crate) use live::Live;

use crate::rules::Board;
use pipe::Limits;

/// As the harness is told them.
fn queens_of(board: &Board) -> Vec<usize> {
    board.occupied().map(|queen| queen.index(board.n())).collect()
}
