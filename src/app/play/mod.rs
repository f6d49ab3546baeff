//! Play: the board that the user changes by hand, with its history and its hints.

mod challenge;
mod editor;
mod hints;
mod history;
mod state;

pub(super) use challenge::Challenge;
pub(crate) use hints::{MAX_COUNTED_N, Suggestion};
pub(super) use history::{Edit, History, Patch};
pub(crate) use state::{ClickTarget, Play, PlayAction};
