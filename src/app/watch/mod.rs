//! Watch: a search or a random walk, shown one step at a time.

mod costs;
mod description;
mod gif;
mod graph;
mod panes;
mod search_run;
mod settings;
mod state;
mod update;

pub(crate) use description::{
    MAX_GAME, Setting, Start, WatchDescription, WatchError, WatchRequest,
};
pub(crate) use gif::{Gif, GifRange, GifSteps};
pub(crate) use graph::WalkGraph;
pub(crate) use panes::PaneKind;
pub(crate) use settings::{GAMES_RANGE, PICKS_RANGE, WatchSettings, target_range};
pub(crate) use state::Watch;
pub(crate) use update::WatchAction;
