//! Searches that go one step at a time, so that a class can watch and rewind them.
//!
//! A [`Subject`] says what to watch, and starts a [`Stepper`]: a small, cloneable, deterministic
//! machine. No stepper can run backwards. A [`Timeline`] rewinds by replaying from a checkpoint.

mod cost;
mod event;
mod occupancy;
mod plan;
pub(crate) mod removal;
pub(crate) mod replay;
mod search;
mod state;
mod step_range;
mod stepper;
mod strategy;
mod subject;
mod timeline;
mod tree;

#[cfg(test)]
mod tests;

pub(crate) use cost::Cost;
pub(super) use cost::STEPS_PER_REPORT;
pub(crate) use event::{MAX_STEP, SearchEvent, Until};
pub(crate) use plan::{Choice, Plan};
pub(crate) use search::{Conflict, Search};
pub(crate) use state::{Counts, SearchNode, SearchState};
pub(crate) use step_range::{MAX_FRAMES, StepRange};
pub(crate) use stepper::Stepper;
pub(crate) use strategy::{Method, Order, Strategy};
pub(crate) use subject::Subject;
pub(super) use timeline::MIN_CHECKPOINT_GAP;
pub(crate) use timeline::Timeline;
pub(crate) use tree::{Branch, Decision, Level, Tree};
