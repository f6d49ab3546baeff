//! Watch: a search or a random walk, shown one step at a time.

mod costs;
mod description;
mod film;
mod games;
mod panes;
mod settings;
mod state;

pub(crate) use costs::Costs;
pub(crate) use description::{
    MAX_GAME, PICKS_RANGE, Setting, Start, WatchDescription, WatchError, WatchRequest, target_range,
};
pub(crate) use film::Film;
pub(crate) use games::Games;
pub(crate) use panes::PaneKind;
pub(crate) use settings::{MAX_GAMES, WatchSettings};
pub(crate) use state::Watch;
