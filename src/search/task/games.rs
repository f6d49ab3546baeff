//! Plays a series of games of the random walk, slowly enough for the graph to be seen growing.

use std::ops::Range;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::context::{TaskContext, TaskOutput};
use crate::rules::Goal;
use crate::search::walk::{Histogram, Walk};

/// A thousand games take a fraction of a millisecond, so a series is spread over this many updates.
const UPDATES: u64 = 100;
const TIME_PER_UPDATE: Duration = Duration::from_millis(25);
/// The first batch is small, so that the first update comes at once. Later batches double.
const MAX_FIRST_BATCH: u64 = 256;

/// When a series of games ends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum SeriesEnd {
    /// The series ends after this many games.
    Games(u64),
    /// The series ends with the first game that does as well as `pieces`.
    Until { goal: Goal, pieces: usize },
}

pub(super) fn play_games(mut walk: Walk, end: SeriesEnd, first_game: u64, context: TaskContext) {
    let (total, goal_pieces) = match end {
        SeriesEnd::Games(games) => (games, None),
        SeriesEnd::Until { goal, pieces } => {
            walk.problem.goal = goal;
            (u64::MAX, Some(pieces))
        }
    };
    let games_per_update = total.div_ceil(UPDATES);
    let mut batch = games_per_update.min(MAX_FIRST_BATCH);
    let mut histogram = Histogram::default();
    let mut played = 0;
    while played < total && histogram.goal_game.is_none() {
        if context.progress.report(0.0).is_err() {
            return;
        }
        let games = first_game + played..first_game + total.min(played + batch);
        histogram = histogram.merged(play_up_to_goal(&walk, games, goal_pieces));
        played = histogram.games();
        (context.publish)(TaskOutput::Games(histogram.clone(), (context.clock)()));

        batch = (2 * batch).min(games_per_update).min(walk.batch_size());
        let updates_done = (played as f64 / total as f64 * UPDATES as f64) as u32;
        let next_update_at = TIME_PER_UPDATE * updates_done;
        (context.sleep)(next_update_at.saturating_sub((context.clock)()));
    }
}

/// Plays `games`, but leaves out those after the first that meets the goal.
fn play_up_to_goal(walk: &Walk, games: Range<u64>, goal_pieces: Option<usize>) -> Histogram {
    let histogram = walk.play(games.clone(), goal_pieces);
    match histogram.goal_game {
        Some(last) => walk.play(games.start..last + 1, goal_pieces),
        None => histogram,
    }
}
