//! Starting Python, which takes some seconds, and telling the user how that is getting on.

use std::path::PathBuf;

use serde_json::Value;

use super::bridge::{JsFunction, tell};
use crate::app::{Event, Opened};

#[derive(Default)]
pub(super) struct PythonStart {
    /// Whether any code needs Python. Until then, Python starts without a word.
    is_needed: bool,
    /// A file that has been opened, and is shown once Python has started.
    waiting_code: Option<(PathBuf, Opened)>,
}

impl PythonStart {
    pub fn open_when_ready(&mut self, path: PathBuf, code: Opened) {
        self.waiting_code = Some((path, code));
        self.is_needed = true;
        tell(JsFunction::LoadPython, Value::Null);
    }

    /// Starts Python for code that is on screen already, such as the starter.
    pub fn ensure_started(&mut self) {
        if !self.is_needed {
            self.is_needed = true;
            tell(JsFunction::LoadPython, Value::Null);
        }
    }

    pub fn report_progress(&self, percent: u32) -> Option<Event> {
        let text = if percent < 100 {
            format!("Loading Python: {percent}%")
        } else {
            "Starting Python.".into()
        };
        self.is_needed.then_some(Event::Status(text))
    }

    pub fn finish(&mut self, error: Option<String>) -> Option<Event> {
        match (self.waiting_code.take(), error) {
            (Some((path, code)), None) => Some(Event::Opened(path, Ok(code))),
            (Some((path, _)), Some(cause)) => Some(Event::Opened(path, Err(cause))),
            (None, None) => Some(Event::StatusEnded),
            (None, Some(cause)) => {
                self.is_needed.then(|| Event::Error(format!("Cannot run your code: {cause}.")))
            }
        }
    }
}
