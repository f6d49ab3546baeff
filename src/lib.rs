//! Chessboard puzzles for teaching.
#![allow(dead_code, unused_imports)]

mod notation;
mod rules;
mod search;
mod student;

pub use rules::{Board, Cover, Goal, Mark, NotSquare, Puzzle, Square, check_board};
pub use search::{Answer, SearchError, Solver};
