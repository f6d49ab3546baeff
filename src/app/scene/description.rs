//! A scene as data, which is what a link or a lesson's stop holds.

use crate::app::watch::WatchDescription;
use crate::rules::{Board, Problem};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SceneDescription {
    /// The rules in Play.
    pub problem: Problem,
    /// The board in Play. A challenge locks its pieces, and a search may start from them.
    pub board: Board,
    pub activity: Activity,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Activity {
    Play,
    /// The board needs `target` pieces. With no target, it has to be solved.
    Challenge {
        target: Option<usize>,
    },
    Watch(Box<WatchDescription>),
}
