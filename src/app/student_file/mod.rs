//! A student's Python file: its code, its test, and stepping through one of its calls.

mod debugger;
mod state;

pub(crate) use debugger::Debugger;
pub(crate) use state::{StudentFile, StudentFileAction, TestStatus};
