//! Keeps a student's checker running beside the window, and reloads it when its file is saved.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::Python;
use super::process::Process;
use crate::app::Event;
use crate::platform::native::files::read_code;
use crate::rules::Board;
use crate::student::{Reply, Submission};

const FILE_POLL: Duration = Duration::from_millis(200);
const CALL_LIMIT: Duration = Duration::from_secs(5);
/// After this long, a call about a board that has since changed is abandoned.
const STALE_CALL_LIMIT: Duration = Duration::from_millis(700);

pub(crate) struct Live {
    boards: Option<Sender<Arc<Board>>>,
    thread: Option<JoinHandle<()>>,
}

impl Live {
    pub fn start(
        python: Python,
        path: PathBuf,
        submission: Arc<Submission>,
        outbox: Sender<Event>,
    ) -> Self {
        let (boards, inbox) = mpsc::channel();
        let watch = Watch {
            path,
            submission,
            read_at: Instant::now(),
            inbox,
            outbox,
            waiting: None,
            is_open: true,
        };
        let thread = thread::spawn(move || serve(&python, watch));
        Self { boards: Some(boards), thread: Some(thread) }
    }

    /// Asks for one call. A checker that falls behind is given only the latest board.
    pub fn ask(&self, board: Arc<Board>) {
        if let Some(boards) = &self.boards {
            _ = boards.send(board);
        }
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        self.boards = None;
        _ = self.thread.take().map(JoinHandle::join);
    }
}

/// The worker's view of the file and of the window.
struct Watch {
    path: PathBuf,
    submission: Arc<Submission>,
    read_at: Instant,
    inbox: Receiver<Arc<Board>>,
    outbox: Sender<Event>,
    waiting: Option<Arc<Board>>,
    is_open: bool,
}

impl Watch {
    fn look(&mut self) {
        loop {
            match self.inbox.try_recv() {
                Ok(board) => self.waiting = Some(board),
                Err(error) => break self.is_open = error == TryRecvError::Empty,
            }
        }
        if self.read_at.elapsed() > FILE_POLL {
            self.read_at = Instant::now();
            // An editor may remove the file for a moment while it saves.
            if let Some(new) = read_code(&self.path).ok().filter(|new| *new != *self.submission) {
                self.submission = Arc::new(new);
                _ = self.outbox.send(Event::Reloaded(self.submission.clone()));
            }
        }
    }
}

fn serve(python: &Python, mut watch: Watch) {
    let mut process: Option<Process> = None;
    let mut code = watch.submission.clone();
    // A board that ended the process is not asked about again until something changes.
    let mut hopeless: Option<Arc<Board>> = None;
    while watch.is_open {
        if watch.waiting.is_none() {
            watch.waiting = watch.inbox.recv_timeout(FILE_POLL).ok();
        }
        watch.look();
        if !Arc::ptr_eq(&code, &watch.submission) {
            (code, process, hopeless) = (watch.submission.clone(), None, None);
        }
        let Some(board) = watch.waiting.take() else { continue };
        if hopeless.as_ref().is_some_and(|hopeless| Arc::ptr_eq(hopeless, &board)) {
            continue;
        }
        let mut is_abandoned = false;
        let reply = call(python, &code, &mut process, &board, &mut |waited| {
            watch.look();
            let is_stale = watch.waiting.as_ref().is_some_and(|next| !Arc::ptr_eq(next, &board));
            is_abandoned = !watch.is_open
                || !Arc::ptr_eq(&code, &watch.submission)
                || (is_stale && waited > STALE_CALL_LIMIT);
            !is_abandoned && waited < CALL_LIMIT
        });
        if reply.is_last() {
            (process, hopeless) = (None, Some(board.clone()).filter(|_| !is_abandoned));
        }
        if !is_abandoned {
            _ = watch.outbox.send(Event::Replied { board, reply });
        }
    }
}

fn call(
    python: &Python,
    code: &Submission,
    process: &mut Option<Process>,
    board: &Board,
    patience: super::process::Patience,
) -> Reply {
    let process = match process {
        Some(process) => process,
        None => match Process::start(python, code) {
            Ok(started) => {
                let process = process.insert(started);
                if let Err(reply) = process.load(0, patience) {
                    return reply;
                }
                process
            }
            Err(error) => return Reply::Fatal(format!("{error:#}")),
        },
    };
    let queens: Vec<usize> = board.occupied().map(|queen| queen.index(board.n())).collect();
    process.ask(board.n(), &[&queens], false, patience).pop().unwrap_or(Reply::TimedOut)
}
