//! Gets a good board quickly, and hands over to the exact engines where a proof is within reach.

mod cover;
mod cover_state;
mod diagonals;
mod greedy_cover;
mod patterns;

pub(super) use cover::solve as cover;
pub(super) use diagonals::solve as diagonals;
