//! The window of a desktop computer.

pub(super) mod drops;
pub(super) mod input;
pub(super) mod start;
