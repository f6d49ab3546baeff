//! A scene is one puzzle's Play and Watch.

mod link;
mod state;

pub(crate) use state::{Mode, Position, Scene, sizes};
