//! Runs in a Web Worker: carries out one request, and posts the responses.
//!
//! Nothing here can be cancelled. The page cancels a request by terminating its worker.

use std::cell::RefCell;
use std::time::Duration;

use serde_json::Value;

use super::bridge::{JsFunction, call, now};
use super::pyodide::{Pyodide, write_harness};
use super::worker_request::WorkerRequest;
use super::worker_response::{WorkerResponse, post_bytes, post_progress};
use crate::rules::Board;
use crate::search::{Progress, Task, TaskContext};
use crate::session::encode_gif;
use crate::student::own_search::follow_search;
use crate::student::{Client, Submission, examine, queens_of};
use crate::view::Picture;

const EXAM_TIME_LIMIT: Duration = Duration::from_secs(180);

thread_local! {
    /// The student's file stays loaded between frames, as it does in their own program.
    static LIVE_CLIENT: RefCell<Option<Client<Pyodide>>> = const { RefCell::new(None) };
}

/// `worker/main.js` calls this for each request.
#[expect(unsafe_code, reason = "JavaScript finds this function by its unmangled name")]
#[unsafe(no_mangle)]
extern "C" fn checkboard_work() {
    let json = call(JsFunction::CurrentRequest, Value::Null, &[]).unwrap_or_default();
    if let Ok(request) = serde_json::from_slice(&json) {
        carry_out(request);
    }
}

/// `worker/main.js` calls this as Python starts, and learns of a failure when it imports the harness.
#[expect(unsafe_code, reason = "JavaScript finds this function by its unmangled name")]
#[unsafe(no_mangle)]
extern "C" fn checkboard_write_harness() {
    _ = write_harness();
}

fn carry_out(request: WorkerRequest) {
    match request {
        WorkerRequest::Search(task) => run_task(task),
        WorkerRequest::Paint { size, scale, shapes, file_text, format } => {
            let picture = Picture { size, scale, shapes, file_text, ..Picture::default() };
            if let Ok(bytes) = format.encode(&picture) {
                post_bytes(&bytes);
            }
        }
        WorkerRequest::Gif(gif) => {
            if let Ok(bytes) = encode_gif(&gif) {
                post_bytes(&bytes);
            }
        }
        WorkerRequest::Ask { code, board } => call_live_client(code, &board),
        WorkerRequest::Record { code, board } => {
            let mut client = Client::new(Pyodide::new(code));
            let call = client.record(board.n(), &queens_of(&board));
            WorkerResponse::Called(Box::new(call)).post();
        }
        WorkerRequest::Trace(code, request) => {
            let mut client = Client::new(Pyodide::new(code.clone()));
            let report = follow_search(&mut client, &code, &request);
            WorkerResponse::Traced(Box::new(report)).post();
        }
        WorkerRequest::Examine(code) => {
            let mut client = Client::new(Pyodide::for_exam(code, now() + EXAM_TIME_LIMIT));
            let report = examine(&mut client);
            WorkerResponse::Examined(report).post();
        }
    }
}

fn run_task(task: Task) {
    let started = now();
    let keep_going = |done| {
        post_progress(done);
        true
    };
    task.run(TaskContext {
        progress: Progress(&keep_going),
        clock: &|| now() - started,
        sleep: &busy_wait,
        publish: &|outcome| WorkerResponse::Found(outcome).post(),
    });
}

fn call_live_client(new_code: Option<Submission>, board: &Board) {
    LIVE_CLIENT.with_borrow_mut(|client| {
        if let Some(code) = new_code {
            *client = Some(Client::new(Pyodide::new(code)));
        }
        if let Some(client) = client {
            let call = client.explain(board.n(), &queens_of(board));
            WorkerResponse::Called(Box::new(call)).post();
        }
    });
}

/// A worker can sleep only on shared memory, which a page that is opened from a file does not get.
fn busy_wait(time: Duration) {
    let end = now() + time;
    while now() < end {}
}
