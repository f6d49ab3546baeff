//! Runs a student's code in a Python process.

mod errands;
mod interpreter;
mod live;
mod pipe;
mod process;
mod sandbox;

pub(crate) use errands::{DEFAULT_TIMEOUT, examine, record};
pub(crate) use interpreter::Python;
pub(crate) use live::Live;

use pipe::Limits;
