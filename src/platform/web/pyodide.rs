//! The channel to the harness in this worker's Pyodide. `harness/browser.py` is the other side.

use std::collections::VecDeque;
use std::path::Path;
use std::time::Duration;

use serde::Serialize;
use serde_json::json;

use super::bridge::{JsFunction, call, now};
use super::worker_response::post_progress;
use crate::student::{Channel, HARNESS, Reply, SUITE, Submission};

/// The time limit of one call. It is wall-clock time, because a page cannot read processor time.
const CALL_SECONDS: u32 = 5;
/// The time limit for loading the student's file, and for following a call or a search.
const SLOW_CALL_SECONDS: u32 = 2 * CALL_SECONDS;

/// A function of `harness/browser.py`. Each takes a string and returns one.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum HarnessFunction {
    /// Empties the folder for the student's files, and returns its path.
    Clear,
    Start,
    ReplyTo,
}

impl HarnessFunction {
    fn call(self, argument: &str, seconds: u32) -> Result<String, String> {
        let details = json!({"name": self, "argument": argument, "seconds": seconds});
        let reply = call(JsFunction::Python, details, &[])?;
        Ok(String::from_utf8_lossy(&reply).into())
    }
}

/// An exam has a deadline as a whole, and reports its progress.
struct ExamProgress {
    deadline: Duration,
    replies: usize,
}

pub(super) struct Pyodide {
    code: Submission,
    exam: Option<ExamProgress>,
    is_started: bool,
    /// The requests that have been sent. Each is carried out only when its reply is wanted.
    requests: VecDeque<String>,
}

impl Pyodide {
    pub fn new(code: Submission) -> Self {
        Self { code, exam: None, is_started: false, requests: VecDeque::new() }
    }

    pub fn for_exam(code: Submission, deadline: Duration) -> Self {
        Self { exam: Some(ExamProgress { deadline, replies: 0 }), ..Self::new(code) }
    }

    /// Writes the student's files to Pyodide's file system, and starts the harness on them.
    fn start(&self) -> Result<(), String> {
        let folder = HarnessFunction::Clear.call("", CALL_SECONDS)?;
        let in_folder = |path: &Path| format!("{folder}/{}", path.display());
        for (path, bytes) in &self.code.files {
            write_file(&in_folder(path), bytes)?;
        }
        HarnessFunction::Start.call(&in_folder(self.code.main_path()), CALL_SECONDS)?;
        Ok(())
    }

    fn reply_to_next_request(&mut self) -> Result<String, String> {
        if !self.is_started {
            self.is_started = true;
            self.start()?;
        }
        let request = self.requests.pop_front().unwrap_or_default();
        let is_slow = ["load", "record", "trace"].iter().any(|slow| request.starts_with(slow));
        let seconds = if is_slow { SLOW_CALL_SECONDS } else { CALL_SECONDS };
        HarnessFunction::ReplyTo.call(&request, seconds)
    }
}

impl Channel for Pyodide {
    fn send(&mut self, requests: &str) {
        self.requests.extend(requests.lines().map(String::from));
    }

    fn receive(&mut self) -> Result<String, Reply> {
        if let Some(exam) = &mut self.exam {
            if now() > exam.deadline {
                return Err(Reply::OutOfTime);
            }
            exam.replies += 1;
            post_progress(exam.replies as f64 / SUITE.len() as f64);
        }
        self.reply_to_next_request().map_err(|_| Reply::Fatal("exits or crashes Python".into()))
    }

    fn end(&mut self) {
        self.is_started = false;
        self.requests.clear();
    }
}

pub(super) fn write_harness() -> Result<(), String> {
    for (name, text) in HARNESS {
        write_file(&format!("/harness/checkboard_harness/{name}.py"), text.as_bytes())?;
    }
    Ok(())
}

fn write_file(path: &str, bytes: &[u8]) -> Result<(), String> {
    call(JsFunction::WriteFile, json!(path), bytes)?;
    Ok(())
}
