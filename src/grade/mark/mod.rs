//! The third stage: turns what was found into marks, and matches them to a gradebook.

pub(super) mod gradebook;
pub(super) mod results;
