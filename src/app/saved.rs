//! The saved state's format, which `docs/formats.md` describes. Every release must open it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::history::{History, Layout};
use super::{App, Lesson, Position, Scene, Switches, sizes};
use crate::rules::{Board, Puzzle};

const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Saved {
    version: u64,
    puzzle: Puzzle,
    switches: Switches,
    scenes: BTreeMap<Puzzle, SavedScene>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedScene {
    board: Layout,
    history: History,
    watch: Lesson,
}

impl Saved {
    pub fn of(app: &App) -> Self {
        let saved = |scene: &Scene| {
            let board = Layout::of(scene.play.problem, &scene.play.board, None);
            (
                scene.puzzle(),
                SavedScene { board, history: scene.history.clone(), watch: scene.lesson },
            )
        };
        Self {
            version: VERSION,
            puzzle: app.current,
            switches: app.switches,
            scenes: app.scenes.iter().map(saved).collect(),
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
        if version > VERSION {
            return Err(format!("is from a newer Checkboard (format {version})"));
        }
        let saved: Self = serde_json::from_slice(bytes).map_err(damaged)?;
        match Puzzle::ALL
            .into_iter()
            .find(|&puzzle| !saved.scenes.get(&puzzle).is_some_and(|scene| scene.is_sound(puzzle)))
        {
            Some(puzzle) => Err(format!("is damaged (in the {} scene)", puzzle.title())),
            None => Ok(saved),
        }
    }

    pub fn restore(self, app: &mut App) {
        (app.current, app.switches) = (self.puzzle, self.switches);
        for (puzzle, SavedScene { board, history, watch }) in self.scenes {
            let play =
                Position::new(board.problem(puzzle), Board::with_pieces(board.n, board.marks()));
            app.scenes[puzzle as usize] = Scene::with(play, history, watch);
        }
    }

    /// This state, but with another window's scenes wherever it has not changed since `base`.
    pub fn over(&self, mut theirs: Self, base: &Self) -> Self {
        let changed =
            self.scenes.iter().filter(|(puzzle, scene)| base.scenes.get(puzzle) != Some(scene));
        theirs.scenes.extend(changed.map(|(&puzzle, scene)| (puzzle, scene.clone())));
        Self {
            version: VERSION,
            puzzle: self.puzzle,
            switches: self.switches,
            scenes: theirs.scenes,
        }
    }
}

impl SavedScene {
    fn is_sound(&self, puzzle: Puzzle) -> bool {
        let fits = |layout: &Layout| {
            sizes(puzzle).contains(&layout.n)
                && layout.marks().all(|(square, mark)| {
                    square.row.max(square.col) < layout.n && puzzle.marks()[1..].contains(&mark)
                })
        };
        // Each step must start at the size where its neighbour ends.
        let leads_on = |n: usize, (near, far): (&Layout, &Layout)| {
            (near.n == n && fits(near) && fits(far)).then_some(far.n)
        };
        let mut past = self.history.undo.iter().rev().map(|step| (&step.after, &step.before));
        let mut future = self.history.redo.iter().rev().map(|step| (&step.before, &step.after));
        fits(&self.board)
            && self.watch.is_sound()
            && past.try_fold(self.board.n, leads_on).is_some()
            && future.try_fold(self.board.n, leads_on).is_some()
    }
}
