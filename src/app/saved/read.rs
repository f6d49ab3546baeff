//! Reads and checks the saved state.

use super::snapshot::{PlaySnapshot, SceneSnapshot, Snapshot};
use super::{v1, v2};
use crate::app::play::{History, Patch};
use crate::app::position::sizes;
use crate::app::watch::{GAMES_RANGE, PICKS_RANGE, WatchSettings, target_range};
use crate::rules::Board;
use serde::Deserialize;
use std::sync::Arc;

const NEWEST_VERSION: u64 = 2;

impl Snapshot {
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

impl SceneSnapshot {
    /// A scene from a file, if every part of it makes sense.
    pub fn checked(board: &Patch, history: History, settings: WatchSettings) -> Option<Self> {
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
            Self { play: PlaySnapshot { problem, board: Arc::new(board), history }, settings }
        })
    }
}
