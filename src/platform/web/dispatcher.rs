//! Gives chores to workers, and turns what they post into events.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::json;

use super::bridge::{call, tell};
use super::worker_request::{SentBoard, SentFilm, SentTask, WorkerRequest, WorkerResponse};
use crate::app::{Event, ImageFormat, JobId, Question, SavedFile, Work};
use crate::session::Draft;
use crate::student::{Call, Grade, Reply, Report, Submission};
use crate::view::Picture;

/// What a chore is for.
enum Purpose {
    Search(JobId),
    Exam(JobId),
    Recording(JobId),
    Answer(Question),
    Picture { name: String, draft: Box<Draft> },
}

#[derive(Default)]
pub(super) struct Dispatcher {
    under_way: HashMap<u32, Purpose>,
    started: u32,
    /// The code that the live worker has.
    live_code: Option<Arc<Submission>>,
    is_asking: bool,
    /// A question that ended its call is not asked again. Its reply stands.
    settled: Option<Question>,
}

impl Dispatcher {
    pub fn start(&mut self, id: JobId, work: Work) {
        match work {
            Work::Search(task) => {
                self.give("search", Purpose::Search(id), &WorkerRequest::Search(SentTask::of(task)))
            }
            Work::Exam(code) => {
                self.give("errand", Purpose::Exam(id), &WorkerRequest::Examine((*code).clone()))
            }
            Work::Record(Question { code, board }) => {
                let chore = WorkerRequest::Record((*code).clone(), SentBoard::of(&board));
                self.give("errand", Purpose::Recording(id), &chore);
            }
            // A page cannot look at a file again unless the user opens it again.
            Work::Follow(..) => {}
        }
    }

    pub fn cancel(&mut self, job: JobId) {
        self.under_way.retain(|number, purpose| match *purpose {
            Purpose::Search(id) | Purpose::Exam(id) | Purpose::Recording(id) if id == job => {
                // A recording ends by itself sooner than a new Python would start.
                let may_finish = matches!(purpose, Purpose::Recording(_));
                tell("cancel", json!({"chore": number, "mayFinish": may_finish}));
                false
            }
            _ => true,
        });
    }

    /// The next frame asks again, so a question that comes while one is open can be dropped.
    pub fn ask(&mut self, question: Question) {
        if self.is_asking || self.settled.as_ref().is_some_and(|settled| settled.is(&question)) {
            return;
        }
        let known = self.live_code.replace(question.code.clone());
        let is_known = known.is_some_and(|known| Arc::ptr_eq(&known, &question.code));
        let code = (!is_known).then(|| (*question.code).clone());
        let chore = WorkerRequest::Ask(code, SentBoard::of(&question.board));
        self.is_asking = true;
        self.give("live", Purpose::Answer(question), &chore);
    }

    /// Returns its event at once, unless it has a picture to paint.
    pub fn save(&mut self, stem: &str, draft: Draft) -> Option<Event> {
        let name = format!("{stem}.{}", draft.extension());
        let paint = |picture: &Picture, format| {
            let Picture { size, scale, .. } = *picture;
            WorkerRequest::Paint { size, scale, shapes: picture.shapes.clone(), format }
        };
        let chore = match &draft {
            Draft::Screenshot(picture, _) => paint(picture, ImageFormat::Png),
            Draft::Figure(picture, format) => paint(picture, *format),
            Draft::Film(film) => WorkerRequest::Film(SentFilm::of(film.clone())),
            Draft::Text(_) | Draft::Licences | Draft::Lesson(_) | Draft::Zip(..) => {
                let bytes = draft.bytes().map_err(|error| format!("{error:#}"));
                return Some(download(name, draft, bytes));
            }
        };
        self.give("search", Purpose::Picture { name, draft: draft.into() }, &chore);
        None
    }

    fn give(&mut self, pool: &str, purpose: Purpose, chore: &WorkerRequest) {
        self.started += 1;
        self.under_way.insert(self.started, purpose);
        let bytes = serde_json::to_vec(chore).unwrap_or_default();
        _ = call("start", json!({"pool": pool, "chore": self.started}), &bytes);
    }

    pub fn hear(&mut self, number: u32, bytes: Vec<u8>) -> Option<Event> {
        let purpose = self.under_way.remove(&number)?;
        if let Purpose::Picture { name, draft } = purpose {
            return Some(download(name, *draft, Ok(bytes)));
        }
        let (event, goes_on) = match (&purpose, serde_json::from_slice(&bytes)) {
            (&(Purpose::Search(id) | Purpose::Exam(id)), Ok(WorkerResponse::Progress(done))) => {
                (Some(Event::Progressed(id, done)), true)
            }
            (&Purpose::Search(id), Ok(WorkerResponse::Found(outcome))) => {
                (Some(Event::Found(id, outcome.live())), true)
            }
            (&Purpose::Exam(id), Ok(WorkerResponse::Examined(report))) => {
                (Some(Event::Examined(id, report)), false)
            }
            (&Purpose::Recording(id), Ok(WorkerResponse::Called(call))) => {
                (Some(Event::Recorded(id, call)), false)
            }
            (Purpose::Answer(question), Ok(WorkerResponse::Called(call))) => {
                (Some(self.answered(question, call)), false)
            }
            _ => (None, true),
        };
        self.under_way.extend(goes_on.then_some((number, purpose)));
        event
    }

    fn answered(&mut self, question: &Question, call: Box<Call>) -> Event {
        self.is_asking = false;
        if call.reply.is_last() {
            // Its worker may have been replaced, too.
            (self.settled, self.live_code) = (Some(question.clone()), None);
        }
        Event::Replied(question.clone(), call)
    }

    /// A chore that is still awaited when it ends is a search, or has failed.
    pub fn end(&mut self, number: u32, failure: Option<Failure>) -> Vec<Event> {
        let Some(purpose) = self.under_way.remove(&number) else { return Vec::new() };
        let reply = match failure {
            Some(Failure::Stuck) => Reply::TimedOut,
            _ => Reply::Fatal(
                "exits or crashes Python, or needs more memory than this tab has".into(),
            ),
        };
        let cause = "it needs more memory than this tab has, or this browser allows no worker";
        match purpose {
            Purpose::Search(id) => {
                let trouble =
                    failure.map(|_| Event::Trouble(format!("The search has stopped: {cause}.")));
                trouble.into_iter().chain([Event::Ended(id)]).collect()
            }
            Purpose::Exam(id) => {
                let grade = if reply == Reply::TimedOut { Grade::Timeout } else { Grade::Error };
                let report = Report { grade, ..Report::error(reply.trouble().unwrap_or_default()) };
                vec![Event::Examined(id, report)]
            }
            Purpose::Recording(id) => vec![Event::Recorded(id, Call::from(reply).into())],
            Purpose::Answer(question) => vec![self.answered(&question, Call::from(reply).into())],
            Purpose::Picture { name, draft } => vec![download(name, *draft, Err(cause.into()))],
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Failure {
    /// Python has not been heard from for too long, and cannot be interrupted.
    Stuck,
    Crashed,
}

fn download(name: String, draft: Draft, bytes: Result<Vec<u8>, String>) -> Event {
    let saved = bytes.and_then(|bytes| {
        call("download", json!(name), &bytes)?;
        let (kind, path) = (draft.kind(), name.as_str().into());
        Ok(SavedFile { kind, path, proof: draft.into_proof().map(|proof| (proof, bytes)) })
    });
    Event::Saved(saved.map_err(|cause| format!("Cannot save {name}: {cause}.")))
}
