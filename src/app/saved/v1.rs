//! Version 1 of the saved state, which `docs/formats.md` describes.
//!
//! The fields and the variants here are the file format, and users' files depend on them, so none
//! may ever change. The live state is free to change, as long as the conversions still compile.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::snapshot::{SceneSnapshot, Snapshot};
use crate::app::play::{Edit, Patch};
use crate::app::watch::WatchSettings;
use crate::rules::{Cover, Goal, Mark, Problem, Puzzle};

#[derive(Serialize)]
pub(super) struct SavedState {
    version: u64,
    puzzle: SavedPuzzle,
    switches: SavedSwitches,
    scenes: BTreeMap<SavedPuzzle, SavedScene>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum SavedPuzzle {
    Queens,
    Diagonals,
    Knights,
    QueenCover,
}

#[derive(Serialize)]
struct SavedSwitches {
    attacked_squares: bool,
    list_of_lists: bool,
    keep_playing: bool,
    solutions_left: bool,
}

#[derive(Serialize)]
struct SavedScene {
    board: SavedBoard,
    history: SavedHistory,
    watch: SavedSettings,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedBoard {
    n: usize,
    cover: SavedCover,
    goal: SavedGoal,
    /// The row, the column and the symbol of each piece.
    pieces: Vec<(u16, u16, char)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SavedCover {
    All,
    Empty,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SavedGoal {
    Fewest,
    Most,
}

#[derive(Serialize)]
struct SavedHistory {
    undo: Vec<SavedEdit>,
    redo: Vec<SavedEdit>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedEdit {
    before: SavedBoard,
    after: SavedBoard,
}

#[derive(Serialize)]
struct SavedSettings {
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

impl SavedState {
    /// Later versions have the same keys, under their own `version`.
    pub fn of(snapshot: &Snapshot, version: u64) -> Self {
        let switches = SavedSwitches {
            attacked_squares: snapshot.switches.attacked_squares,
            list_of_lists: snapshot.switches.list_of_lists,
            keep_playing: snapshot.switches.keep_playing,
            solutions_left: snapshot.switches.solutions_left,
        };
        let mut scenes = BTreeMap::new();
        for scene in &snapshot.scenes {
            scenes.insert(SavedPuzzle::of(scene.play.problem.puzzle), SavedScene::of(scene));
        }
        Self { version, puzzle: SavedPuzzle::of(snapshot.puzzle), switches, scenes }
    }
}

impl SavedPuzzle {
    fn of(puzzle: Puzzle) -> Self {
        match puzzle {
            Puzzle::Queens => Self::Queens,
            Puzzle::Diagonals => Self::Diagonals,
            Puzzle::Knights => Self::Knights,
            Puzzle::QueenCover => Self::QueenCover,
        }
    }

    pub fn to_live(self) -> Puzzle {
        match self {
            Self::Queens => Puzzle::Queens,
            Self::Diagonals => Puzzle::Diagonals,
            Self::Knights => Puzzle::Knights,
            Self::QueenCover => Puzzle::QueenCover,
        }
    }
}

impl SavedScene {
    fn of(SceneSnapshot { play, settings }: &SceneSnapshot) -> Self {
        let history = SavedHistory {
            undo: play.history.undo.iter().map(|edit| SavedEdit::of(edit)).collect(),
            redo: play.history.redo.iter().map(|edit| SavedEdit::of(edit)).collect(),
        };
        let board = SavedBoard::of(&Patch::whole(play.problem, &play.board));
        Self { board, history, watch: SavedSettings::of(*settings) }
    }
}

impl SavedEdit {
    fn of(edit: &Edit) -> Self {
        Self { before: SavedBoard::of(&edit.before), after: SavedBoard::of(&edit.after) }
    }

    pub fn to_live(&self, puzzle: Puzzle) -> Option<Edit> {
        Some(Edit { before: self.before.to_live(puzzle)?, after: self.after.to_live(puzzle)? })
    }
}

impl SavedBoard {
    fn of(patch: &Patch) -> Self {
        let cover = match patch.problem.cover {
            Cover::All => SavedCover::All,
            Cover::Empty => SavedCover::Empty,
        };
        let goal = match patch.problem.goal {
            Goal::Fewest => SavedGoal::Fewest,
            Goal::Most => SavedGoal::Most,
        };
        let pieces = patch.pieces.iter().map(|&(row, col, mark)| (row, col, mark.symbol()));
        Self { n: patch.n, cover, goal, pieces: pieces.collect() }
    }

    /// Returns `None` if a symbol stands for no mark.
    pub fn to_live(&self, puzzle: Puzzle) -> Option<Patch> {
        let cover = match self.cover {
            SavedCover::All => Cover::All,
            SavedCover::Empty => Cover::Empty,
        };
        let goal = match self.goal {
            SavedGoal::Fewest => Goal::Fewest,
            SavedGoal::Most => Goal::Most,
        };
        let mut pieces = Vec::new();
        for &(row, col, symbol) in &self.pieces {
            pieces.push((row, col, Mark::from_symbol(symbol)?));
        }
        Some(Patch { n: self.n, problem: Problem { puzzle, cover, goal }, pieces })
    }
}

impl SavedSettings {
    fn of(settings: WatchSettings) -> Self {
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
}
