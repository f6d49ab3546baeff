//! Keeps a student's checker running beside the window.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::pipe::{CancelCheck, Pipe};
use super::{DEFAULT_TIMEOUT, Limits, Python};
use crate::app::{Event, Question};
use crate::student::{Client, queens_of};

/// After this long, a call about a board that has since changed is abandoned.
const STALE_CALL_LIMIT: Duration = Duration::from_millis(700);

/// `None` ends the process, until the next question.
type Request = Option<(Python, Question)>;

pub(crate) struct LiveChecker {
    requests: Option<Sender<Request>>,
    thread: Option<JoinHandle<()>>,
}

impl LiveChecker {
    pub fn start(outbox: Sender<Event>) -> Self {
        let (requests, inbox) = mpsc::channel();
        let thread = thread::spawn(move || serve(&inbox, &outbox));
        Self { requests: Some(requests), thread: Some(thread) }
    }

    /// Asks for one call. A checker that falls behind is given only the latest question.
    pub fn request(&self, request: Request) {
        if let Some(requests) = &self.requests {
            _ = requests.send(request);
        }
    }
}

impl Drop for LiveChecker {
    fn drop(&mut self) {
        self.requests = None;
        _ = self.thread.take().map(JoinHandle::join);
    }
}

/// Reads the window's requests while a call is under way.
struct Listener<'a> {
    inbox: &'a Receiver<Request>,
    asked: Question,
    next: Option<Request>,
    has_given_up: bool,
}

impl CancelCheck for Listener<'_> {
    fn still_wants(&mut self, waited: Duration) -> bool {
        let is_open = loop {
            match self.inbox.try_recv() {
                Ok(request) => self.next = Some(request),
                Err(error) => break error == mpsc::TryRecvError::Empty,
            }
        };
        self.has_given_up = match &self.next {
            _ if !is_open => true,
            None => false,
            Some(Some((_, next))) if next.has_code_of(&self.asked) => {
                !next.is(&self.asked) && waited > STALE_CALL_LIMIT
            }
            Some(_) => true,
        };
        !self.has_given_up
    }
}

fn serve(inbox: &Receiver<Request>, outbox: &Sender<Event>) {
    let mut next = None;
    while let Some(request) = next.take().or_else(|| inbox.recv().ok()) {
        if let Some((python, question)) = request {
            let limits = Limits { total: Duration::MAX, ..Limits::within(DEFAULT_TIMEOUT) };
            let code = question.code.clone();
            let listener = Listener { inbox, asked: question, next: None, has_given_up: false };
            next = serve_code(Client::new(Pipe::new(python, code, limits, listener)), outbox);
        }
    }
}

/// Answers questions about one version of the code, and returns the first request that is not one.
fn serve_code(mut client: Client<Pipe<Listener>>, outbox: &Sender<Event>) -> Option<Request> {
    loop {
        let question = client.channel.patience.asked.clone();
        let call = client.explain(question.board.n(), &queens_of(&question.board));
        let listener = &mut client.channel.patience;
        // A board that ended the process is not asked about again. Its reply stands.
        let is_settled = call.reply.is_last() && !listener.has_given_up;
        if !listener.has_given_up {
            _ = outbox.send(Event::Replied(question.clone(), call.into()));
        }
        listener.asked = loop {
            let request = listener.next.take().or_else(|| listener.inbox.recv().ok())?;
            match listener.inbox.try_iter().last().unwrap_or(request) {
                Some((_, next)) if is_settled && next.is(&question) => {}
                Some((_, next)) if next.has_code_of(&question) => break next,
                other => return Some(other),
            }
        };
    }
}
