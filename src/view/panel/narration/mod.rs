//! One plain sentence, and its reason, for each step of a search or a random walk.

pub(in crate::view) mod replay;
mod search;
mod walk;

pub(super) use search::progress;

use super::status::Status;
use crate::app::Position;
use crate::search::watch::Stepper;

/// Describes the latest step of `stepper`, whose board is `shown`.
pub(in crate::view) fn of(stepper: &Stepper, shown: &Position) -> Status {
    match stepper {
        Stepper::Search(search) => search::describe(search, shown).with_caption(progress(search)),
        Stepper::Removal(game) => walk::describe(game, shown).with_caption(walk::progress(game)),
    }
}
