//! Keeps a student's checker running beside the window, to answer about each board as it changes.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::interpreter::Python;
use super::limits::TimeLimits;
use super::pipe::{CancelCheck, Pipe};
use crate::app::{BoardQuestion, Event};
use crate::student::{Client, queens_of};

/// After this long, a call about a board that has since changed is abandoned.
const STALE_CALL_LIMIT: Duration = Duration::from_millis(700);

enum LiveRequest {
    Ask(Box<Python>, BoardQuestion),
    Stop,
}

/// A handle to the thread that talks to the checker's process.
pub(crate) struct LiveChecker {
    // Both fields are `None` only while this is being dropped.
    requests: Option<Sender<LiveRequest>>,
    thread: Option<JoinHandle<()>>,
}

impl LiveChecker {
    pub fn start(events: Sender<Event>) -> Self {
        let (sender, requests) = mpsc::channel();
        let thread = thread::spawn(move || serve(&requests, &events));
        Self { requests: Some(sender), thread: Some(thread) }
    }

    /// Asks for one call. A checker that falls behind is given only the latest question.
    pub fn ask(&self, python: Python, question: BoardQuestion) {
        self.send(LiveRequest::Ask(Box::new(python), question));
    }

    /// Ends the checker's process. The next question starts another.
    pub fn stop(&self) {
        self.send(LiveRequest::Stop);
    }

    fn send(&self, request: LiveRequest) {
        if let Some(requests) = &self.requests {
            _ = requests.send(request);
        }
    }
}

impl Drop for LiveChecker {
    fn drop(&mut self) {
        // Closing the channel tells the thread to end its process and return.
        self.requests = None;
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}

/// Handles requests until the window closes the channel.
fn serve(requests: &Receiver<LiveRequest>, events: &Sender<Event>) {
    let mut next = requests.recv().ok();
    while let Some(request) = next {
        next = match request {
            LiveRequest::Ask(python, question) => {
                serve_one_version(*python, question, requests, events)
            }
            LiveRequest::Stop => requests.recv().ok(),
        };
    }
}

/// Answers questions about one version of the code, in one process.
///
/// Returns the first request that is about anything else, or `None` once the channel is closed.
fn serve_one_version(
    python: Python,
    first_question: BoardQuestion,
    requests: &Receiver<LiveRequest>,
    events: &Sender<Event>,
) -> Option<LiveRequest> {
    let code = first_question.code.clone();
    let inbox = Inbox { requests, question: first_question, pending: None, has_cancelled: false };
    let mut client = Client::new(Pipe::new(python, code, TimeLimits::without_total(), inbox));
    loop {
        let question = client.channel.cancel_check.question.clone();
        let call = client.explain(question.board.n(), &queens_of(&question.board));

        let inbox = &mut client.channel.cancel_check;
        // A board that ended the process is not asked about again. Its reply stands.
        let is_final = call.reply.ends_process() && !inbox.has_cancelled;
        if !inbox.has_cancelled {
            _ = events.send(Event::Replied(question.clone(), call.into()));
        }
        inbox.question = loop {
            match inbox.wait_for_latest()? {
                LiveRequest::Ask(_, next) if is_final && next.is(&question) => {}
                LiveRequest::Ask(_, next) if next.has_code_of(&question) => break next,
                other @ (LiveRequest::Ask(..) | LiveRequest::Stop) => return Some(other),
            }
        };
    }
}

/// Reads the window's requests, also while a call is under way. Only the latest one is kept.
struct Inbox<'a> {
    requests: &'a Receiver<LiveRequest>,
    /// The question that is being answered.
    question: BoardQuestion,
    /// The latest request that arrived during the call.
    pending: Option<LiveRequest>,
    /// Whether the latest call was abandoned.
    has_cancelled: bool,
}

impl Inbox<'_> {
    /// Returns the latest request, and waits if there is none. `None` means that none will come.
    fn wait_for_latest(&mut self) -> Option<LiveRequest> {
        let first = match self.pending.take() {
            Some(request) => request,
            None => self.requests.recv().ok()?,
        };
        Some(self.requests.try_iter().last().unwrap_or(first))
    }

    /// Returns whether the pending request makes the call that has taken `waited` pointless.
    fn is_call_superseded(&self, waited: Duration) -> bool {
        match &self.pending {
            None => false,
            Some(LiveRequest::Stop) => true,
            Some(LiveRequest::Ask(_, next)) => {
                let is_new_code = !next.has_code_of(&self.question);
                let is_new_board = !next.is(&self.question);
                is_new_code || (is_new_board && waited > STALE_CALL_LIMIT)
            }
        }
    }
}

impl CancelCheck for Inbox<'_> {
    fn should_cancel(&mut self, waited: Duration) -> bool {
        let is_window_closed = loop {
            match self.requests.try_recv() {
                Ok(request) => self.pending = Some(request),
                Err(TryRecvError::Empty) => break false,
                Err(TryRecvError::Disconnected) => break true,
            }
        };
        self.has_cancelled = is_window_closed || self.is_call_superseded(waited);
        self.has_cancelled
    }
}
