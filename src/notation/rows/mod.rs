//! Finds rows of cells in a text.

pub(super) mod brackets;
pub(super) mod line;
pub(super) mod prose;
pub(super) mod spaced;
