//! Runs in a Web Worker: does one chore, and posts its news. The page cancels it by ending the worker.

use std::cell::RefCell;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use serde_json::Value;

use super::bridge::{call, now};
use super::pyodide::Pyodide;
use super::worker_request::{SentOutcome, WorkerRequest, WorkerResponse};
use crate::search::{Host, Progress};
use crate::session::Draft;
use crate::student::{Client, examine, queens_of};
use crate::view::Picture;

const REPORT_EVERY: Duration = Duration::from_millis(100);
const EXAM_TIME: Duration = Duration::from_secs(180);

thread_local! {
    /// The student's file stays loaded between frames, as it does in their own program.
    static LIVE: RefCell<Option<Client<Pyodide>>> = const { RefCell::new(None) };
}

pub(super) fn work() {
    let chore = call("chore", Value::Null, &[]).unwrap_or_default();
    let Ok(chore) = serde_json::from_slice(&chore) else { return };
    match chore {
        WorkerRequest::Search(task) => {
            let started = now();
            task.live().run(Host {
                progress: Progress(&report),
                clock: &|| now() - started,
                rest: &rest,
                publish: &|outcome| post(&WorkerResponse::Found(SentOutcome::of(outcome))),
            });
        }
        WorkerRequest::Paint { size, scale, shapes, format } => {
            if let Ok(bytes) = format.encode(&Picture { size, scale, shapes, ..Picture::default() })
            {
                _ = call("post", Value::Null, &bytes);
            }
        }
        WorkerRequest::Film(film) => {
            if let Ok(bytes) = Draft::Film(film.live()).bytes() {
                _ = call("post", Value::Null, &bytes);
            }
        }
        WorkerRequest::Ask(code, board) => LIVE.with_borrow_mut(|live| {
            if let Some(code) = code {
                *live = Some(Client::new(Pyodide::new(code, None)));
            }
            if let (Some(client), board) = (live, board.live()) {
                post(&WorkerResponse::Called(client.explain(board.n(), &queens_of(&board)).into()));
            }
        }),
        WorkerRequest::Record(code, board) => {
            let (mut client, board) = (Client::new(Pyodide::new(code, None)), board.live());
            post(&WorkerResponse::Called(client.record(board.n(), &queens_of(&board)).into()));
        }
        WorkerRequest::Examine(code) => {
            let mut client = Client::new(Pyodide::new(code, Some(now() + EXAM_TIME)));
            post(&WorkerResponse::Examined(examine(&mut client)));
        }
    }
}

fn post(news: &WorkerResponse) {
    if let Ok(bytes) = serde_json::to_vec(news) {
        _ = call("post", Value::Null, &bytes);
    }
}

/// It also tells the page that this worker is not stuck.
pub(super) fn report(done: f64) -> bool {
    static NEXT_MILLISECOND: AtomicU64 = AtomicU64::new(0);
    let now = now();
    if now.as_millis() as u64 >= NEXT_MILLISECOND.load(Ordering::Relaxed) {
        NEXT_MILLISECOND.store((now + REPORT_EVERY).as_millis() as u64, Ordering::Relaxed);
        post(&WorkerResponse::Progress(done as f32));
    }
    true
}

/// A worker can sleep only on shared memory, which a page from a file does not get.
fn rest(time: Duration) {
    let end = now() + time;
    while now() < end {}
}
