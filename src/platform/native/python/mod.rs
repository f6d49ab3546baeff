//! Runs a student's code in a Python process.

mod cleaner;
mod interpreter;
mod limits;
mod live;
mod nobody;
mod one_shot;
mod pipe;
mod process;
mod sandbox;

pub(crate) use cleaner::Cleaner;
pub(crate) use interpreter::Python;
pub(crate) use limits::DEFAULT_TIMEOUT;
pub(crate) use live::LiveChecker;
pub(crate) use one_shot::{examine, follow_search, record};
