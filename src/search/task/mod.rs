//! A long search as a value, so that any platform can run it away from the frame.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Progress;
use super::hint::{Hint, HintSearch, solutions_through};
use super::walk::{Tally, Walk};
use super::watch::{Cost, Search, State, Until, fast_forward};
use crate::rules::{Board, Goal, Problem, Square};

const HINT_PATIENCE: Duration = Duration::from_secs(5);
/// A thousand games take a fraction of a millisecond, so they are spread out to be seen.
const SLICES: u64 = 100;
const SLICE_TIME: Duration = Duration::from_millis(25);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Task {
    /// `recent` lists the squares last played on, latest first.
    Hint {
        problem: Problem,
        board: Arc<Board>,
        recent: Vec<Square>,
        seed: u64,
    },
    AnotherSolution {
        problem: Problem,
        board: Arc<Board>,
        seen: Vec<Board>,
        seed: u64,
    },
    SolutionsLeft(Arc<Board>),
    /// From the game with this number on.
    Games(Walk, SeriesEnd, u64),
    FastForward(Search, Until),
    /// Counts a search from its start, within so many steps.
    Count(Search, u64),
}

/// When a series of games ends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum SeriesEnd {
    Games(u64),
    Until { goal: Goal, pieces: usize },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Outcome {
    Hint(Hint),
    NoOtherSolution,
    /// For each square, row by row.
    SolutionsLeft(Vec<u64>),
    /// The games of this task so far, and the time that they took.
    Games(Tally, Duration),
    /// Where a race is now.
    Reached(State),
    Cost(Cost),
}

/// What a platform lends a task.
#[derive(Clone, Copy)]
pub(crate) struct Host<'a> {
    pub progress: Progress<'a>,
    /// The time since the task began.
    pub clock: &'a (dyn Fn() -> Duration + Sync),
    pub rest: &'a dyn Fn(Duration),
    pub publish: &'a dyn Fn(Outcome),
}

impl Task {
    /// A task that is stopped publishes nothing more.
    pub fn run(self, host: Host) {
        let Host { progress, clock, .. } = host;
        let search =
            |problem, seed| HintSearch { problem, seed, patience: HINT_PATIENCE, clock, progress };
        let outcome = match self {
            Self::Hint { problem, board, recent, seed } => {
                search(problem, seed).hint(&board, &recent).map(Outcome::Hint)
            }
            Self::AnotherSolution { problem, board, seen, seed } => search(problem, seed)
                .another(&board, &seen)
                .map(|hint| hint.map_or(Outcome::NoOtherSolution, Outcome::Hint)),
            Self::SolutionsLeft(board) => {
                solutions_through(&board, progress).map(Outcome::SolutionsLeft)
            }
            Self::Count(search, budget) => search.cost(budget, progress).map(Outcome::Cost),
            Self::FastForward(search, until) => return fast_forward(search, until, host),
            Self::Games(walk, aim, first) => return play_games(walk, aim, first, host),
        };
        if let Ok(outcome) = outcome {
            (host.publish)(outcome);
        }
    }
}

fn play_games(
    mut walk: Walk,
    aim: SeriesEnd,
    first: u64,
    Host { progress, clock, rest, publish }: Host,
) {
    let (total, wanted) = match aim {
        SeriesEnd::Games(games) => (games, None),
        SeriesEnd::Until { goal, pieces } => {
            walk.problem.goal = goal;
            (u64::MAX, Some(pieces))
        }
    };
    let (mut tally, mut played) = (Tally::default(), 0);
    let mut slice = total.div_ceil(SLICES).min(256);
    while played < total && tally.goal_game.is_none() && progress.report(0.0).is_ok() {
        let mut more = walk.play(first + played..first + total.min(played + slice), wanted);
        if let Some(game) = more.goal_game {
            more = walk.play(first + played..game + 1, wanted);
        }
        tally = tally.merged(more);
        played = tally.games();
        publish(Outcome::Games(tally.clone(), clock()));
        slice = (2 * slice).min(total.div_ceil(SLICES)).min(walk.batch());
        let due = SLICE_TIME * (played as f64 / total as f64 * SLICES as f64) as u32;
        rest(due.saturating_sub(clock()));
    }
}
