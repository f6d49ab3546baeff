//! Engines whose answers are proofs. The bit tricks live here.

pub(super) mod cover;
pub(super) mod diagonals;
pub(crate) mod parity;
pub(crate) mod queens;
