//! The part of the live state that is kept between launches.

use std::sync::Arc;

use crate::app::lesson::Lesson;
use crate::app::play::{History, Play};
use crate::app::position::Position;
use crate::app::scene::Scene;
use crate::app::switches::{Appearance, Switches};
use crate::app::watch::WatchSettings;
use crate::app::workspace::Workspace;
use crate::rules::{Board, Problem, Puzzle};

/// A snapshot shares its boards and its edits with the live state, so it is cheap to take.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Snapshot {
    /// The puzzle on screen.
    pub(super) puzzle: Puzzle,
    pub(super) switches: Switches,
    pub(in crate::app) appearance: Appearance,
    pub(in crate::app) own_lesson: Arc<Lesson>,
    /// There is one scene for each puzzle, in the order of [`Puzzle::ALL`].
    pub(super) scenes: Vec<SceneSnapshot>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct SceneSnapshot {
    pub play: PlaySnapshot,
    pub settings: WatchSettings,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct PlaySnapshot {
    pub problem: Problem,
    pub board: Arc<Board>,
    pub history: History,
}

impl Snapshot {
    pub(in crate::app) fn new(
        workspace: &Workspace,
        appearance: Appearance,
        own_lesson: Arc<Lesson>,
    ) -> Self {
        let scenes = workspace.scenes.iter().map(|scene| SceneSnapshot {
            play: PlaySnapshot::of(&scene.play),
            settings: scene.watch.settings,
        });
        let scenes = scenes.collect();
        Self {
            puzzle: workspace.puzzle,
            switches: workspace.switches,
            appearance,
            own_lesson,
            scenes,
        }
    }

    pub(in crate::app) fn to_workspace(&self) -> Workspace {
        let mut workspace = Workspace::new();
        workspace.puzzle = self.puzzle;
        workspace.switches = self.switches;
        for (scene, SceneSnapshot { play, settings }) in
            workspace.scenes.iter_mut().zip(&self.scenes)
        {
            let position = Position::new(play.problem, (*play.board).clone());
            *scene = Scene::in_play(Play::new(position, play.history.clone()), *settings);
        }
        workspace
    }
}

impl Default for Snapshot {
    /// The state that a new user finds.
    fn default() -> Self {
        Self::new(&Workspace::new(), Appearance::default(), Arc::default())
    }
}

impl PlaySnapshot {
    pub fn of(play: &Play) -> Self {
        let Position { problem, board, .. } = play.position();
        Self { problem: *problem, board: board.clone(), history: play.history().clone() }
    }
}
