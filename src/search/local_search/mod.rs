//! Gets a good board quickly, and hands over to the exact engines where a proof is within reach.

mod cover;
mod cover_state;
mod diagonals;
mod patterns;
mod plain_cover;

pub(super) use cover::solve as cover;
pub(super) use diagonals::solve as diagonals;
