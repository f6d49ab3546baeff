//! The cards that go with the board. Each measures itself, and the page decides where they stand.

pub(super) mod answer;
pub(super) mod assignment;
pub(super) mod backtracking;
pub(super) mod cover;
pub(super) mod debugger;
mod diagonals;
mod draft_status;
pub(super) mod file;
pub(super) mod graph;
pub(super) mod hand_in;
mod hint;
mod listings;
pub(super) mod modes;
pub(super) mod narration;
pub(super) mod own_search;
pub(super) mod panes;
pub(super) mod play;
pub(super) mod play_status;
pub(super) mod status;
mod target;
pub(super) mod test_result;
pub(super) mod walk;
pub(super) mod watch;
pub(super) mod writing;
