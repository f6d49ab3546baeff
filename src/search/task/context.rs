//! What a running task needs from its platform, and what it sends back.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::search::Progress;
use crate::search::hint::Hint;
use crate::search::walk::Histogram;
use crate::search::watch::{Cost, SearchState};

/// The callbacks that a platform gives a task, because the core has no clock or thread of its own.
#[derive(Clone, Copy)]
pub(crate) struct TaskContext<'a> {
    pub progress: Progress<'a>,
    /// Returns the time since the task began.
    pub clock: &'a (dyn Fn() -> Duration + Sync),
    /// Sleeps for the given time.
    pub sleep: &'a dyn Fn(Duration),
    /// Sends an outcome to the window.
    pub publish: &'a dyn Fn(TaskOutput),
}

/// A result of a task. A series of games and a fast-forward publish many, and the others one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum TaskOutput {
    Hint(Hint),
    NoOtherSolution,
    /// The number of solutions through each square, row by row.
    SolutionsLeft(Vec<u64>),
    /// The games of this task so far, and the time that they took.
    Games(Histogram, Duration),
    /// The state that a fast-forward has reached.
    Reached(SearchState),
    Cost(Cost),
}
