//! Runs a student's code in a Python process.

mod exam;
mod interpreter;
mod live;
mod process;

pub(crate) use exam::{DEFAULT_TIMEOUT, examine};
pub(crate) use interpreter::Python;
pub(crate) use live::Live;
