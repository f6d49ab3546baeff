//! Work that gets a process of its own, and so cannot change what the live checker answers.

use std::sync::Arc;
use std::time::Duration;

use super::pipe::{CancelCheck, Pipe};
use super::{Limits, Python};
use crate::rules::Board;
use crate::search::Progress;
use crate::student::{self, Call, Client, Report, SUITE, Submission};

pub(crate) const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);

/// `timeout` is the processor time for the whole exam.
pub(crate) fn examine(
    python: &Python,
    code: Arc<Submission>,
    timeout: Duration,
    progress: Progress,
) -> Report {
    student::examine(&mut client(python, code, timeout, progress))
}

pub(crate) fn record(
    python: &Python,
    code: Arc<Submission>,
    board: &Board,
    progress: Progress,
) -> Call {
    client(python, code, DEFAULT_TIMEOUT, progress).record(board.n(), &student::queens_of(board))
}

fn client<'a>(
    python: &Python,
    code: Arc<Submission>,
    timeout: Duration,
    progress: Progress<'a>,
) -> Client<Pipe<Reporter<'a>>> {
    let reporter = Reporter { progress, polls: 0 };
    Client::new(Pipe::new(python.clone(), code, Limits::within(timeout), reporter))
}

struct Reporter<'a> {
    progress: Progress<'a>,
    polls: usize,
}

impl CancelCheck for Reporter<'_> {
    fn still_wants(&mut self, _: Duration) -> bool {
        self.polls += 1;
        self.progress.report(self.polls as f64 / SUITE.len() as f64).is_ok()
    }
}
