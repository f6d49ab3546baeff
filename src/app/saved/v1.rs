//! Version 1 of the saved state, which `docs/formats.md` describes.
//!
//! These types are the file format, and users' files depend on them: never change one. The live
//! state is free to change, as long as the conversions below still compile.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::snapshot::{SceneSnapshot, Snapshot};
use crate::app::play::{self as history, Patch};
use crate::{app, rules};

#[derive(Serialize, Deserialize)]
pub(super) struct State {
    version: u64,
    puzzle: Puzzle,
    switches: Switches,
    scenes: BTreeMap<Puzzle, Scene>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Puzzle {
    Queens,
    Diagonals,
    Knights,
    QueenCover,
}

#[derive(Serialize, Deserialize)]
struct Switches {
    attacked_squares: bool,
    list_of_lists: bool,
    keep_playing: bool,
    solutions_left: bool,
}

#[derive(Serialize, Deserialize)]
struct Scene {
    board: SavedBoard,
    history: History,
    watch: Watch,
}

#[derive(Serialize, Deserialize)]
struct SavedBoard {
    n: usize,
    cover: Cover,
    goal: Goal,
    /// Row, column and symbol.
    pieces: Vec<(u16, u16, char)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Cover {
    All,
    Empty,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Goal {
    Fewest,
    Most,
}

#[derive(Serialize, Deserialize)]
struct History {
    undo: Vec<Step>,
    redo: Vec<Step>,
}

#[derive(Serialize, Deserialize)]
struct Step {
    before: SavedBoard,
    after: SavedBoard,
}

#[derive(Serialize, Deserialize)]
struct Watch {
    speed: Option<u32>,
    pauses_at_solutions: bool,
    prunes: bool,
    target: Option<(usize, usize)>,
    seed: u64,
    games: u64,
    picks: u32,
    stops_after_picks: bool,
    shows_published_row: bool,
}

impl State {
    /// Later versions have the same keys, under their own number.
    pub fn of(snapshot: &Snapshot, version: u64) -> Self {
        let app::switches::Switches {
            attacked_squares,
            list_of_lists,
            keep_playing,
            solutions_left,
            ..
        } = snapshot.switches;
        let scene =
            |scene: &SceneSnapshot| (Puzzle::of(scene.play.problem.puzzle), Scene::of(scene));
        Self {
            version,
            puzzle: Puzzle::of(snapshot.puzzle),
            switches: Switches { attacked_squares, list_of_lists, keep_playing, solutions_left },
            scenes: snapshot.scenes.iter().map(scene).collect(),
        }
    }

    /// The error is the puzzle whose scene is missing or makes no sense.
    pub fn live(&self) -> Result<Snapshot, rules::Puzzle> {
        let Switches { attacked_squares, list_of_lists, keep_playing, solutions_left } =
            self.switches;
        let scene = |puzzle| {
            self.scenes.get(&Puzzle::of(puzzle)).and_then(|scene| scene.live(puzzle)).ok_or(puzzle)
        };
        Ok(Snapshot {
            puzzle: self.puzzle.live(),
            switches: app::switches::Switches {
                attacked_squares,
                list_of_lists,
                keep_playing,
                solutions_left,
                ..Default::default()
            },
            appearance: Default::default(),
            own_lesson: Default::default(),
            scenes: rules::Puzzle::ALL.into_iter().map(scene).collect::<Result<_, _>>()?,
        })
    }
}

impl Puzzle {
    fn of(puzzle: rules::Puzzle) -> Self {
        match puzzle {
            rules::Puzzle::Queens => Self::Queens,
            rules::Puzzle::Diagonals => Self::Diagonals,
            rules::Puzzle::Knights => Self::Knights,
            rules::Puzzle::QueenCover => Self::QueenCover,
        }
    }

    fn live(self) -> rules::Puzzle {
        match self {
            Self::Queens => rules::Puzzle::Queens,
            Self::Diagonals => rules::Puzzle::Diagonals,
            Self::Knights => rules::Puzzle::Knights,
            Self::QueenCover => rules::Puzzle::QueenCover,
        }
    }
}

impl Scene {
    fn of(scene: &SceneSnapshot) -> Self {
        let step = |step: &Arc<history::Edit>| Step {
            before: SavedBoard::of(&step.before),
            after: SavedBoard::of(&step.after),
        };
        Self {
            board: SavedBoard::of(&Patch::whole(scene.play.problem, &scene.play.board)),
            history: History {
                undo: scene.play.history.undo.iter().map(step).collect(),
                redo: scene.play.history.redo.iter().map(step).collect(),
            },
            watch: Watch::of(scene.settings),
        }
    }

    fn live(&self, puzzle: rules::Puzzle) -> Option<SceneSnapshot> {
        let step = |Step { before, after }: &Step| {
            Some(Arc::new(history::Edit {
                before: before.live(puzzle)?,
                after: after.live(puzzle)?,
            }))
        };
        let history = history::History {
            undo: self.history.undo.iter().map(step).collect::<Option<_>>()?,
            redo: self.history.redo.iter().map(step).collect::<Option<_>>()?,
        };
        SceneSnapshot::checked(&self.board.live(puzzle)?, history, self.watch.live())
    }
}

impl SavedBoard {
    fn of(patch: &Patch) -> Self {
        Self {
            n: patch.n,
            cover: match patch.problem.cover {
                rules::Cover::All => Cover::All,
                rules::Cover::Empty => Cover::Empty,
            },
            goal: match patch.problem.goal {
                rules::Goal::Fewest => Goal::Fewest,
                rules::Goal::Most => Goal::Most,
            },
            pieces: patch
                .pieces
                .iter()
                .map(|&(row, col, mark)| (row, col, mark.symbol()))
                .collect(),
        }
    }

    fn live(&self, puzzle: rules::Puzzle) -> Option<Patch> {
        let cover = match self.cover {
            Cover::All => rules::Cover::All,
            Cover::Empty => rules::Cover::Empty,
        };
        let goal = match self.goal {
            Goal::Fewest => rules::Goal::Fewest,
            Goal::Most => rules::Goal::Most,
        };
        let piece = |&(row, col, symbol)| Some((row, col, rules::Mark::from_symbol(symbol)?));
        let pieces = self.pieces.iter().map(piece).collect::<Option<_>>()?;
        Some(Patch { n: self.n, problem: rules::Problem { puzzle, cover, goal }, pieces })
    }
}

impl Watch {
    fn of(settings: app::WatchSettings) -> Self {
        Self {
            speed: settings.speed,
            pauses_at_solutions: settings.pauses_at_solutions,
            prunes: settings.prunes,
            target: settings.target,
            seed: settings.seed,
            games: settings.games,
            picks: settings.picks,
            stops_after_picks: settings.stops_after_picks,
            shows_published_row: settings.shows_published_row,
        }
    }

    fn live(&self) -> app::WatchSettings {
        app::WatchSettings {
            speed: self.speed,
            pauses_at_solutions: self.pauses_at_solutions,
            prunes: self.prunes,
            target: self.target,
            seed: self.seed,
            games: self.games,
            picks: self.picks,
            stops_after_picks: self.stops_after_picks,
            shows_published_row: self.shows_published_row,
            ..app::WatchSettings::default()
        }
    }
}
