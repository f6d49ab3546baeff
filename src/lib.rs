//! Chessboard puzzles for teaching.
#![allow(dead_code, unused_imports)]

mod rules;

pub use rules::{Board, Cover, Goal, Mark, NotSquare, Puzzle, Square, check_board};
