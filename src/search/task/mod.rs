//! A long search as a value, so that any platform can run it outside the frame loop.

mod context;
mod fast_forward;
mod games;

#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub(crate) use context::{TaskContext, TaskOutput};
use fast_forward::fast_forward;
pub(crate) use games::SeriesEnd;
use games::play_games;

use super::hint::{HintSearch, solutions_through};
use super::walk::Walk;
use super::watch::{Search, Until};
use super::{Stopped, proxy};
use crate::rules::{Board, Problem, Square};

const HINT_TIME_LIMIT: Duration = Duration::from_secs(5);

/// A search that is too long for one frame. It can be serialized and sent to a Web Worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Task {
    /// Finds out whether `board` can be finished, and how.
    Hint {
        problem: Problem,
        #[serde(with = "proxy")]
        board: Arc<Board>,
        /// The squares that were last played on, latest first.
        #[serde(with = "proxy")]
        recent: Vec<Square>,
        seed: u64,
    },
    /// Looks for a solution that keeps `board` and differs from those that were `seen`.
    AnotherSolution {
        problem: Problem,
        #[serde(with = "proxy")]
        board: Arc<Board>,
        #[serde(with = "proxy")]
        seen: Vec<Board>,
        seed: u64,
    },
    /// Counts, for each square of a queens board, the solutions that use it.
    SolutionsLeft(#[serde(with = "proxy")] Arc<Board>),
    /// Plays a series of games of the random walk, starting at the given game number.
    Games(Walk, SeriesEnd, u64),
    /// Runs a search at full speed.
    FastForward(Search, Until),
    /// Counts the cost of a search from its start, within the given number of steps.
    Count(Search, u64),
}

impl Task {
    /// Runs the task and publishes its outcomes. A task that is stopped publishes nothing more.
    pub fn run(self, context: TaskContext) {
        let publish_unless_stopped = |result: Result<TaskOutput, Stopped>| {
            if let Ok(outcome) = result {
                (context.publish)(outcome);
            }
        };
        match self {
            Self::Hint { problem, board, recent, seed } => {
                let hint = hint_search(problem, seed, context).hint(&board, &recent);
                publish_unless_stopped(hint.map(TaskOutput::Hint));
            }
            Self::AnotherSolution { problem, board, seen, seed } => {
                match hint_search(problem, seed, context).another(&board, &seen) {
                    Ok(Some(hint)) => (context.publish)(TaskOutput::Hint(hint)),
                    Ok(None) => (context.publish)(TaskOutput::NoOtherSolution),
                    Err(Stopped) => {}
                }
            }
            Self::SolutionsLeft(board) => {
                let counts = solutions_through(&board, context.progress);
                publish_unless_stopped(counts.map(TaskOutput::SolutionsLeft));
            }
            Self::Count(search, budget) => {
                let cost = search.cost(budget, context.progress);
                publish_unless_stopped(cost.map(TaskOutput::Cost));
            }
            Self::FastForward(search, until) => fast_forward(search, until, context),
            Self::Games(walk, end, first_game) => play_games(walk, end, first_game, context),
        }
    }
}

fn hint_search(problem: Problem, seed: u64, context: TaskContext) -> HintSearch {
    let TaskContext { clock, progress, .. } = context;
    HintSearch { problem, seed, time_limit: HINT_TIME_LIMIT, clock, progress }
}
