//! The channel to the harness in this worker's Pyodide. `harness/browser.py` is the other side.

use std::collections::VecDeque;
use std::path::Path;
use std::time::Duration;

use serde_json::json;

use super::bridge::{call, now};
use super::worker::report;
use crate::student::{Channel, HARNESS, Reply, SUITE, Submission};

/// By the clock, since a page cannot read processor time. Loading and recording get twice that.
const CALL_SECONDS: u32 = 5;

pub(super) struct Pyodide {
    code: Submission,
    /// An exam has one, and reports its progress.
    deadline: Option<Duration>,
    is_started: bool,
    requests: VecDeque<String>,
    answered: usize,
}

impl Pyodide {
    pub fn new(code: Submission, deadline: Option<Duration>) -> Self {
        Self { code, deadline, is_started: false, requests: VecDeque::new(), answered: 0 }
    }

    fn start(&self) -> Result<String, String> {
        for (name, text) in HARNESS {
            call(
                "writeFile",
                json!(format!("/harness/checkboard_harness/{name}.py")),
                text.as_bytes(),
            )?;
        }
        let folder = python("clear", "", CALL_SECONDS)?;
        let path_of = |path: &Path| format!("{folder}/{}", path.display());
        for (path, bytes) in &self.code.files {
            call("writeFile", json!(path_of(path)), bytes)?;
        }
        python("start", &path_of(self.code.main_path()), CALL_SECONDS)
    }
}

fn python(function: &str, argument: &str, seconds: u32) -> Result<String, String> {
    let reply =
        call("python", json!({"name": function, "argument": argument, "seconds": seconds}), &[])?;
    Ok(String::from_utf8_lossy(&reply).into())
}

impl Channel for Pyodide {
    fn send(&mut self, requests: &str) {
        self.requests.extend(requests.lines().map(String::from));
    }

    fn receive(&mut self) -> Result<String, Reply> {
        let crashed = |_| Reply::Fatal("exits or crashes Python".into());
        if self.deadline.is_some_and(|deadline| now() > deadline) {
            return Err(Reply::OutOfTime);
        }
        if self.deadline.is_some() {
            self.answered += 1;
            report(self.answered as f64 / SUITE.len() as f64);
        }
        if !std::mem::replace(&mut self.is_started, true) {
            self.start().map_err(crashed)?;
        }
        let request = self.requests.pop_front().unwrap_or_default();
        let is_slow = request.starts_with("load") || request.starts_with("record");
        python("reply_to", &request, CALL_SECONDS << u32::from(is_slow)).map_err(crashed)
    }

    fn end(&mut self) {
        self.is_started = false;
        self.requests.clear();
    }
}
