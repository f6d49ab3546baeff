//! What is kept between launches, from and to the bytes of a file.

mod autosave;
mod merge;
mod v1;
mod v2;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::Deserialize;

pub(super) use autosave::Autosave;

use super::play::{History, Patch};
use super::watch::{GAMES_RANGE, PICKS_RANGE, target_range};
use super::{App, Appearance, Lesson, Position, Scene, Switches, WatchSettings, sizes};
use crate::rules::{Board, Problem, Puzzle};

const NEWEST_VERSION: u64 = 2;

/// The part of the live state that is kept. It shares its boards and steps, so it is cheap to take.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Snapshot {
    current: Puzzle,
    switches: Switches,
    appearance: Appearance,
    own_lesson: Arc<Lesson>,
    /// In the order of [`Puzzle::ALL`].
    scenes: Vec<SceneSnapshot>,
}

#[derive(Clone, Debug, PartialEq)]
struct SceneSnapshot {
    game: Game,
    settings: WatchSettings,
}

#[derive(Clone, Debug, PartialEq)]
struct Game {
    problem: Problem,
    board: Arc<Board>,
    history: History,
}

impl Snapshot {
    pub(crate) fn of(app: &App) -> Self {
        let (scenes, current, switches) = app.own();
        let scenes = scenes.iter().map(SceneSnapshot::of).collect();
        Self {
            current,
            switches,
            appearance: app.appearance,
            own_lesson: app.own_lesson.clone(),
            scenes,
        }
    }

    fn restore(self, app: &mut App) {
        (app.current, app.switches, app.appearance) =
            (self.current, self.switches, self.appearance);
        app.own_lesson = self.own_lesson;
        for (scene, SceneSnapshot { game, settings }) in app.scenes.iter_mut().zip(self.scenes) {
            let play = Position::new(game.problem, Arc::unwrap_or_clone(game.board));
            *scene = Scene::in_play(super::play::Play::new(play, game.history), settings);
        }
    }

    /// Checks the whole file, so that nothing in it can go wrong later. The error ends "The file …".
    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Stamp {
            version: u64,
        }
        let damaged = |error: serde_json::Error| format!("is damaged ({error})");
        let Stamp { version } = serde_json::from_slice(bytes).map_err(damaged)?;
        if version > NEWEST_VERSION {
            return Err(format!("is from a newer Checkboard (format {version})"));
        }
        let state: v1::State = serde_json::from_slice(bytes).map_err(damaged)?;
        let mut snapshot = state
            .live()
            .map_err(|puzzle| format!("is damaged (in the {} scene)", puzzle.title()))?;
        if version >= 2 {
            serde_json::from_slice::<v2::Additions>(bytes)
                .map_err(damaged)?
                .add_to(&mut snapshot)?;
        }
        Ok(snapshot)
    }

    pub fn to_bytes(&self) -> serde_json::Result<Vec<u8>> {
        serde_json::to_vec(&v2::State::of(self))
    }
}

impl Game {
    fn of(scene: &Scene) -> Self {
        let Position { problem, board, .. } = scene.play.position();
        Self { problem: *problem, board: board.clone(), history: scene.play.history().clone() }
    }
}

impl SceneSnapshot {
    fn of(scene: &Scene) -> Self {
        Self { game: Game::of(scene), settings: scene.watch.settings }
    }

    /// A scene from a file, if every part of it makes sense.
    fn checked(board: &Patch, history: History, settings: WatchSettings) -> Option<Self> {
        let puzzle = board.problem.puzzle;
        let fits = |patch: &Patch| {
            sizes(puzzle).contains(&patch.n)
                && patch.marks().all(|(square, mark)| {
                    square.is_within(patch.n) && puzzle.marks()[1..].contains(&mark)
                })
        };
        // Each step must start at the size where its neighbour ends.
        let leads_on = |n: usize, (near, far): (&Patch, &Patch)| {
            (near.n == n && fits(near) && fits(far)).then_some(far.n)
        };
        let mut past = history.undo.iter().rev().map(|step| (&step.after, &step.before));
        let mut future = history.redo.iter().rev().map(|step| (&step.before, &step.after));
        let is_sound = fits(board)
            && settings.speed != Some(0)
            && settings.target.is_none_or(|(n, target)| target_range(n).contains(&(target as u64)))
            && GAMES_RANGE.contains(&settings.games)
            && PICKS_RANGE.contains(&settings.picks.into())
            && past.try_fold(board.n, leads_on).is_some()
            && future.try_fold(board.n, leads_on).is_some();
        is_sound.then(|| {
            let (problem, board) = (board.problem, Board::with_pieces(board.n, board.marks()));
            Self { game: Game { problem, board: Arc::new(board), history }, settings }
        })
    }
}
