//! Runs a student's code in a Python process.

mod interpreter;
mod live;
mod one_shot;
mod pipe;
mod process;
mod sandbox;

pub(crate) use interpreter::Python;
pub(crate) use live::LiveChecker;
pub(crate) use one_shot::{DEFAULT_TIMEOUT, examine, record};

use pipe::Limits;
