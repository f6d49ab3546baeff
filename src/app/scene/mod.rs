//! A scene is one puzzle's Play and Watch.

mod description;
mod link;
mod state;

pub(crate) use description::{Activity, SceneDescription};
pub(crate) use state::{Mode, Scene};
