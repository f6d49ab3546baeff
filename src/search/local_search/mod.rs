//! Finds a good board quickly, and calls the exact engines where a proof is within reach.

mod cover;
mod cover_moves;
mod cover_state;
mod diagonals;
mod greedy_cover;
mod patterns;
mod sparse_set;

pub(super) use cover::solve_cover;
pub(super) use diagonals::solve_diagonals;
