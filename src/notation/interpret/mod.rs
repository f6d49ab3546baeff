//! Says what the cells of one board mean.

pub(super) mod digits;
pub(super) mod grid;
pub(super) mod positions;
