//! Watch: a search or a random walk, shown one step at a time.

mod costs;
mod film;
mod games;
mod panes;
mod settings;
mod state;

pub(crate) use costs::Costs;
pub(crate) use film::Film;
pub(crate) use games::Games;
pub(crate) use panes::PaneKind;
pub(crate) use settings::{MAX_GAMES, WatchSettings};
pub(crate) use state::Watch;
