//! A student's own search in the window: its run, the question about its reading, and its player.

mod reading;
mod run;
mod state;

pub(crate) use reading::ReadingChoice;
pub(crate) use state::{OwnSearch, OwnSearchAction};
