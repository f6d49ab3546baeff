//! What a Web Worker posts to the page while it works on a request. A response is sent as JSON.

use std::cell::Cell;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::bridge::{JsFunction, call, now};
use crate::search::TaskOutput;
use crate::student::own_search::SearchReport;
use crate::student::{Call, ExamReport};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

thread_local! {
    static NEXT_PROGRESS_AT: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

#[derive(Serialize, Deserialize)]
pub(super) enum WorkerResponse {
    /// The fraction of the work that is done.
    Progress(f32),
    Found(TaskOutput),
    Called(Box<Call>),
    Examined(ExamReport),
    Traced(Box<SearchReport>),
}

impl WorkerResponse {
    pub fn post(&self) {
        if let Ok(bytes) = serde_json::to_vec(self) {
            post_bytes(&bytes);
        }
    }
}

pub(super) fn post_bytes(bytes: &[u8]) {
    _ = call(JsFunction::Post, Value::Null, bytes);
}

/// Posts the fraction done, unless one was posted a moment ago. This also shows the page that the
/// worker is not stuck.
pub(super) fn post_progress(done: f64) {
    let now = now();
    if now >= NEXT_PROGRESS_AT.get() {
        NEXT_PROGRESS_AT.set(now + PROGRESS_INTERVAL);
        WorkerResponse::Progress(done as f32).post();
    }
}
