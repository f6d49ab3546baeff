//! Solves the puzzles, counts their solutions, and plays the random walk.
//!
//! [`Solver`] chooses among the engines in `exact` and `local_search`, which are written for speed.
//! The steppers in `watch` are written for teaching. The window runs anything long as a [`Task`].

mod answer;
mod bit_set;
pub(crate) mod exact;
pub(crate) mod hint;
mod local_search;
mod progress;
pub(crate) mod proxy;
mod rng;
mod solver;
mod task;
pub(crate) mod walk;
pub(crate) mod watch;

#[cfg(test)]
mod tests;

pub use answer::{Answer, SearchError};
pub(crate) use progress::{Progress, Stopped};
pub(crate) use rng::Rng;
pub use solver::Solver;
pub(crate) use task::{SeriesEnd, Task, TaskContext, TaskOutput};
