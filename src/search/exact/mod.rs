//! The engines whose answers are proofs. They are tuned, so measure any change to an inner loop.

pub(super) mod cover;
pub(super) mod diagonals;
pub(crate) mod parity;
pub(crate) mod queens;
