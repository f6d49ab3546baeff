//! Whose `check_board` decides "The End": the built-in one, or a student's.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use super::Position;
use crate::platform::native::job::Job;
use crate::platform::native::python::{self, Live, News, Python};
use crate::rules::{Board, check_board};
use crate::student::{Reply, Report, Submission};

#[derive(Default)]
pub(crate) struct Referee {
    pub checker: Option<Checker>,
    /// The calls of the deciding `check_board` so far.
    pub calls: u64,
    latest: Option<(Arc<Board>, Reply)>,
}

pub(crate) struct Checker {
    python: Python,
    live: Live,
    pub code: Arc<Submission>,
    testing: Option<Job<Report>>,
    report: Option<Report>,
}

/// Where "Test my checker" stands, for the file as it is now.
pub(crate) enum Exam<'a> {
    NotTaken,
    Running(f32),
    Done(&'a Report),
}

pub(super) enum Event {
    Reloaded { name: String },
    Examined(Report),
}

impl Referee {
    pub fn with_checker(python: Python, path: &Path) -> Result<Self> {
        let code = Arc::new(crate::platform::native::files::read_code(path)?);
        let live = Live::start(python.clone(), path.into(), code.clone());
        let checker = Checker { python, live, code, testing: None, report: None };
        Ok(Self { checker: Some(checker), ..Self::default() })
    }

    /// Calls `check_board`. A student's answers later, through [`Self::listen`].
    pub(super) fn check(&mut self, board: &Arc<Board>) {
        match &self.checker {
            Some(checker) => checker.live.ask(board),
            None => {
                let is_safe = check_board(&board.to_bools()) == Ok(true);
                self.hear(board.clone(), Reply::Answer(is_safe));
            }
        }
    }

    fn hear(&mut self, board: Arc<Board>, reply: Reply) {
        self.calls += 1;
        self.latest = Some((board, reply));
    }

    /// The latest reply, if it was about this very board.
    pub fn reply_to(&self, position: &Position) -> Option<&Reply> {
        self.latest.as_ref().filter(|(board, _)| position.is_of(board)).map(|(_, reply)| reply)
    }

    pub fn says_safe(&self, position: &Position) -> Option<bool> {
        match self.reply_to(position) {
            Some(reply) => reply.truth(),
            // Between two clicks of one frame the built-in answer is known without a call.
            None => self.checker.is_none().then_some(position.verdict.valid),
        }
    }

    pub(super) fn listen(&mut self) -> Option<Event> {
        loop {
            let checker = self.checker.as_mut()?;
            match checker.live.news.try_recv() {
                Ok(News::Replied { board, reply }) => self.hear(board, reply),
                Ok(News::Reloaded(code)) => {
                    (checker.code, checker.testing, checker.report, self.latest) =
                        (code, None, None, None);
                    return Some(Event::Reloaded { name: checker.code.name() });
                }
                Err(_) => {
                    let report = checker.report.insert(Job::poll(&mut checker.testing)?);
                    return Some(Event::Examined(report.clone()));
                }
            }
        }
    }
}

impl Checker {
    pub(super) fn start_exam(&mut self) {
        let (python, code) = (self.python.clone(), self.code.clone());
        self.report = None;
        self.testing.get_or_insert_with(|| {
            Job::start(move |progress| {
                Some(python::examine(&python, &code, python::DEFAULT_TIMEOUT, progress))
            })
        });
    }

    pub(super) fn cancel_exam(&mut self) {
        self.testing = None;
    }

    pub fn exam(&self) -> Exam<'_> {
        match (&self.report, &self.testing) {
            (Some(report), _) => Exam::Done(report),
            (None, Some(job)) => Exam::Running(job.fraction_done()),
            (None, None) => Exam::NotTaken,
        }
    }
}

impl Drop for Checker {
    fn drop(&mut self) {
        // The exam's process and scratch folder must not outlive the window.
        self.testing.take().into_iter().for_each(Job::cancel_and_wait);
    }
}
