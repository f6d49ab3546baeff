//! Searches. Steppers in `watch` are for teaching; engines in `exact` are for speed.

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

pub(crate) use progress::{Progress, Stopped};
pub(crate) use rng::Rng;
pub use solver::{Answer, SearchError, Solver};
pub(crate) use task::{Host, Outcome, SeriesEnd, Task};
