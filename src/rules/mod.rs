//! The four puzzles: boards, what makes them valid, and what counts as solved.

mod board;
mod check_board;
pub(crate) mod cover;
pub(crate) mod diagonals;
mod find_queens;
mod puzzle;
pub(crate) mod queens;
pub(crate) mod targets;
mod verdict;
pub(crate) mod words;

#[cfg(test)]
pub(crate) mod naive;
#[cfg(test)]
mod tests;

pub(crate) use board::MAX_N;
pub use board::{Board, Mark, Square};
pub use check_board::{NotSquare, check_board};
pub use puzzle::{Cover, Goal, Puzzle};
pub(crate) use puzzle::{Problem, Rules};
pub(crate) use verdict::Findings;
pub use verdict::Verdict;
