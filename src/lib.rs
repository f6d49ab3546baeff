//! Chessboard puzzles for teaching: N queens, 16 diagonals, and knight and queen covers.
//!
//! [`check_board`] is the first-year assignment. [`Solver`] judges, solves and counts all four
//! puzzles. A [`Board`] is written with `to_string` and read with `parse`.
//!
//! ```
//! use checkboard::{Board, Puzzle, Solver, check_board};
//!
//! let answer = Solver::new(Puzzle::Queens).solve(&Board::new(100), |_| true)?;
//! let board = answer.board.ok_or("no solution")?;
//! assert!(check_board(&board.to_bools())?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The core, which touches no thread, clock, file or process.
mod app;
mod files;
mod notation;
mod render;
mod rules;
mod search;
mod session;
mod student;
mod text;
mod view;

mod platform;
mod window;

#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(not(target_family = "wasm"))]
mod grade;

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::main;
pub use notation::ParseBoardError;
pub use rules::{Board, Cover, Goal, Mark, NotSquare, Puzzle, Square, Verdict, check_board};
pub use search::{Answer, SearchError, Solver};

/// The whole program, in a page. This is no part of the library's interface.
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub fn main() -> std::process::ExitCode {
    window::browser::run();
    std::process::ExitCode::SUCCESS
}
