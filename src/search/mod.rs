//! Searches. Steppers in `watch` are for teaching; engines in `exact` are for speed.

pub(crate) mod advice;
mod dice;
pub(crate) mod exact;
mod improve;
mod progress;
mod solver;
pub(crate) mod walk;
pub(crate) mod watch;

#[cfg(test)]
mod tests;

pub(crate) use dice::Dice;
pub(crate) use progress::{Progress, Stopped};
pub use solver::{Answer, SearchError, Solver};
