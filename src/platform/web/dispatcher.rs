//! Sends requests to Web Workers, and turns their responses into events.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::bridge::{JsFunction, call, tell};
use super::worker_request::WorkerRequest;
use super::worker_response::WorkerResponse;
use crate::app::{BoardQuestion, Event, FileContents, ImageFormat, JobId, SavedFile, Work};
use crate::session::PendingFile;
use crate::student::own_search::SearchReport;
use crate::student::{Call, ExamReport, ExamVerdict, Reply, Submission};
use crate::view::Picture;

/// Why nothing works that needs a worker, where a course system's policy forbids them.
pub(super) const WORKERS_BLOCKED: &str =
    "this site does not let the page work in the background; open the page by itself";
/// A browser does not say why a worker without Python has crashed, but this is the likely cause.
const LIKELY_OUT_OF_MEMORY: &str = "it may need more memory than this tab has";

/// Once its code is replaced, a call or a search may take this long before its worker is ended.
const REPLACED_CALL_MS: u32 = 1000;
/// A recording is cut off after so many steps, so it ends by itself.
const CANCELLED_RECORDING_MS: u32 = 10_000;

/// The number by which Rust and JavaScript refer to a request.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct RequestId(u32);

/// Why a worker did not finish its request.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum WorkerFailure {
    /// Python has posted nothing for too long, and cannot be interrupted.
    Stuck,
    Crashed,
    /// The worker was not allowed to start.
    Blocked,
    /// Python could not be fetched, or did not start.
    NoPython,
}

/// A request that a worker has not finished, with what is needed to make events of its responses.
enum PendingRequest {
    Search(JobId),
    Exam(JobId),
    Recording(JobId),
    Trace(JobId),
    LiveCall(BoardQuestion),
    Image { file_name: String, pending_file: Box<PendingFile> },
}

impl PendingRequest {
    fn job(&self) -> Option<JobId> {
        match self {
            Self::Search(job) | Self::Exam(job) | Self::Recording(job) | Self::Trace(job) => {
                Some(*job)
            }
            Self::LiveCall(_) | Self::Image { .. } => None,
        }
    }
}

#[derive(Default)]
pub(super) struct Dispatcher {
    pending: HashMap<RequestId, PendingRequest>,
    requests_sent: u32,
    /// The code that the live worker has loaded.
    live_code: Option<Arc<Submission>>,
    /// The live call that is under way.
    open_call: Option<RequestId>,
    /// The last question that ended Python. It is not asked again, so its reply stands.
    fatal_question: Option<BoardQuestion>,
}

impl Dispatcher {
    pub fn start(&mut self, job: JobId, work: Work) {
        match work {
            Work::Search(task) => {
                self.send(&WorkerRequest::Search(task), PendingRequest::Search(job));
            }
            Work::Exam(code) => {
                let request = WorkerRequest::Examine(code.without_original());
                self.send(&request, PendingRequest::Exam(job));
            }
            Work::Record(question) => {
                let code = question.code.without_original();
                let request = WorkerRequest::Record { code, board: question.board };
                self.send(&request, PendingRequest::Recording(job));
            }
            Work::Trace(code, request) => {
                let request = WorkerRequest::Trace(code.without_original(), request);
                self.send(&request, PendingRequest::Trace(job));
            }
            // A page cannot look at a file again unless the user opens it again.
            Work::Follow(..) => {}
        }
    }

    pub fn cancel(&mut self, job: JobId) {
        for (id, pending) in self.pending.extract_if(|_, pending| pending.job() == Some(job)) {
            let milliseconds = match pending {
                PendingRequest::Recording(_) => CANCELLED_RECORDING_MS,
                PendingRequest::Trace(_) => REPLACED_CALL_MS,
                PendingRequest::Search(_)
                | PendingRequest::Exam(_)
                | PendingRequest::LiveCall(_)
                | PendingRequest::Image { .. } => 0,
            };
            cancel_request(id, milliseconds);
        }
    }

    /// Calls the student's function. A question that comes while another is open is dropped,
    /// because the next frame asks it again.
    pub fn ask(&mut self, question: BoardQuestion) {
        let was_fatal = self.fatal_question.as_ref().is_some_and(|fatal| fatal.is(&question));
        let is_loaded =
            self.live_code.as_ref().is_some_and(|loaded| Arc::ptr_eq(loaded, &question.code));
        if !is_loaded {
            self.cancel_open_call();
        }
        if self.open_call.is_some() || was_fatal {
            return;
        }
        let code = if is_loaded { None } else { Some(question.code.without_original()) };
        self.live_code = Some(Arc::clone(&question.code));
        let request = WorkerRequest::Ask { code, board: Arc::clone(&question.board) };
        let id = self.send(&request, PendingRequest::LiveCall(question));
        self.open_call = Some(id);
    }

    fn cancel_open_call(&mut self) {
        if let Some(id) = self.open_call.take() {
            self.pending.remove(&id);
            cancel_request(id, REPLACED_CALL_MS);
        }
    }

    /// Saves a file as a download, and returns the event that says so. An image goes to a worker
    /// first, so its event comes later.
    pub fn save(&mut self, stem: &str, pending_file: PendingFile) -> Option<Event> {
        let file_name = format!("{stem}.{}", pending_file.extension());
        let request = match &pending_file.contents {
            FileContents::Screenshot(_) => paint_request(&pending_file.picture, ImageFormat::Png),
            FileContents::Figure(_, format) => paint_request(&pending_file.picture, *format),
            FileContents::Gif(gif) => WorkerRequest::Gif(gif.clone()),
            FileContents::Text(_)
            | FileContents::Licences
            | FileContents::Lesson(_)
            | FileContents::Code(_)
            | FileContents::Zip(..) => {
                return Some(match pending_file.encode() {
                    Ok(bytes) => download(&file_name, pending_file, bytes),
                    Err(error) => save_failed(&file_name, pending_file, &format!("{error:#}")),
                });
            }
        };
        self.send(
            &request,
            PendingRequest::Image { file_name, pending_file: Box::new(pending_file) },
        );
        None
    }

    fn send(&mut self, request: &WorkerRequest, pending: PendingRequest) -> RequestId {
        self.requests_sent += 1;
        let id = RequestId(self.requests_sent);
        self.pending.insert(id, pending);
        let bytes = serde_json::to_vec(request).unwrap_or_default();
        _ = call(JsFunction::Start, json!({"pool": request.pool(), "id": id}), &bytes);
        id
    }

    /// Returns the event for what a worker has posted, unless its request has been cancelled.
    pub fn receive(&mut self, id: RequestId, bytes: Vec<u8>) -> Option<Event> {
        let pending = self.pending.remove(&id)?;
        if let PendingRequest::Image { file_name, pending_file } = pending {
            return Some(download(&file_name, *pending_file, bytes));
        }
        // The first four responses finish their requests.
        let interim_event = match (&pending, serde_json::from_slice(&bytes)) {
            (PendingRequest::Exam(job), Ok(WorkerResponse::Examined(report))) => {
                return Some(Event::Examined(*job, report));
            }
            (PendingRequest::Recording(job), Ok(WorkerResponse::Called(call))) => {
                return Some(Event::Recorded(*job, call));
            }
            (PendingRequest::Trace(job), Ok(WorkerResponse::Traced(report))) => {
                return Some(Event::Traced(*job, report));
            }
            (PendingRequest::LiveCall(question), Ok(WorkerResponse::Called(call))) => {
                return Some(self.finish_live_call(question.clone(), call));
            }
            (PendingRequest::Search(job), Ok(WorkerResponse::Found(outcome))) => {
                Some(Event::Found(*job, outcome))
            }
            (
                PendingRequest::Search(job) | PendingRequest::Exam(job),
                Ok(WorkerResponse::Progress(done)),
            ) => Some(Event::Progressed(*job, done)),
            _ => None,
        };
        self.pending.insert(id, pending);
        interim_event
    }

    fn finish_live_call(&mut self, question: BoardQuestion, call: Box<Call>) -> Event {
        self.open_call = None;
        if call.reply.ends_process() {
            self.fatal_question = Some(question.clone());
            // The worker may have been replaced, so the next request must bring the code again.
            self.live_code = None;
        }
        Event::Replied(question, call)
    }

    /// Returns the events for a request that its worker has stopped working on. A search is pending
    /// until then. Any other request that is still pending has failed.
    pub fn end(&mut self, id: RequestId, failure: Option<WorkerFailure>) -> Vec<Event> {
        let Some(pending) = self.pending.remove(&id) else { return Vec::new() };
        let failed_call = || Box::new(Call::from(failure_reply(failure)));
        let cause = match failure {
            Some(WorkerFailure::Blocked) => WORKERS_BLOCKED,
            Some(WorkerFailure::Stuck | WorkerFailure::Crashed | WorkerFailure::NoPython)
            | None => LIKELY_OUT_OF_MEMORY,
        };
        match pending {
            PendingRequest::Search(job) if failure.is_none() => vec![Event::Ended(job)],
            PendingRequest::Search(job) => {
                let message = format!("The search has stopped: {cause}.");
                vec![Event::Error(message), Event::Ended(job)]
            }
            PendingRequest::Exam(job) => vec![Event::Examined(job, failure_report(failure))],
            PendingRequest::Recording(job) => vec![Event::Recorded(job, failed_call())],
            PendingRequest::Trace(job) => {
                vec![Event::Traced(job, Box::new(SearchReport::of_failure(*failed_call())))]
            }
            PendingRequest::LiveCall(question) => {
                vec![self.finish_live_call(question, failed_call())]
            }
            PendingRequest::Image { file_name, pending_file } => {
                vec![save_failed(&file_name, *pending_file, cause)]
            }
        }
    }
}

/// The worker is ended if it is still at the request so many milliseconds after it began.
fn cancel_request(id: RequestId, milliseconds: u32) {
    tell(JsFunction::Cancel, json!({"id": id, "milliseconds": milliseconds}));
}

/// Returns the reply that stands in for the student's function when its worker has failed.
fn failure_reply(failure: Option<WorkerFailure>) -> Reply {
    match failure {
        Some(WorkerFailure::Stuck) => Reply::TimedOut,
        Some(WorkerFailure::Blocked) => Reply::Fatal(format!("was not run: {WORKERS_BLOCKED}")),
        Some(WorkerFailure::NoPython) => {
            Reply::Fatal("was not run, as Python did not start".into())
        }
        Some(WorkerFailure::Crashed) | None => {
            Reply::Fatal("exits or crashes Python, or needs more memory than this tab has".into())
        }
    }
}

fn failure_report(failure: Option<WorkerFailure>) -> ExamReport {
    let reply = failure_reply(failure);
    let grade = if reply == Reply::TimedOut { ExamVerdict::Timeout } else { ExamVerdict::Error };
    ExamReport { grade, ..ExamReport::error(&reply.failure_reason().unwrap_or_default()) }
}

fn paint_request(picture: &Picture, format: ImageFormat) -> WorkerRequest {
    let Picture { size, scale, .. } = *picture;
    let file_text = picture.file_text.clone();
    WorkerRequest::Paint { size, scale, shapes: picture.shapes.clone(), file_text, format }
}

/// What JavaScript says of a download that it has begun.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Download {
    name: PathBuf,
    may_be_blocked: bool,
}

fn download(file_name: &str, pending_file: PendingFile, bytes: Vec<u8>) -> Event {
    let reply = call(JsFunction::Download, json!(file_name), &bytes);
    match reply.and_then(|json| serde_json::from_slice(&json).map_err(|error| error.to_string())) {
        Ok(Download { name, may_be_blocked }) => {
            Event::Saved(pending_file.contents, Ok(SavedFile { path: name, bytes, may_be_blocked }))
        }
        Err(cause) => save_failed(file_name, pending_file, &cause),
    }
}

fn save_failed(file_name: &str, pending_file: PendingFile, cause: &str) -> Event {
    Event::Saved(pending_file.contents, Err(format!("Cannot save {file_name}: {cause}.")))
}
