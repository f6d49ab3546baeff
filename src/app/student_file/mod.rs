//! A student's Python file: its code, its editor, its test, and stepping through one of its calls.

mod change;
mod debugger;
mod editor;
mod state;

pub(crate) use change::FileChange;
pub(crate) use debugger::Debugger;
pub(crate) use editor::Editor;
pub(crate) use state::{StudentFile, StudentFileAction, TestStatus};
