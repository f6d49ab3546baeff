//! Work that gets a process of its own, and so cannot change what the live checker answers.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};

use super::interpreter::Python;
use super::limits::{DEFAULT_TIMEOUT, TimeLimits};
use super::pipe::{CancelCheck, Pipe};
use crate::rules::Board;
use crate::search::Progress;
use crate::student::own_search::{self, SearchReport, SearchRequest};
use crate::student::{self, Call, Client, ExamReport, SUITE, Submission};

/// Runs the exam on `code`, within `timeout` of processor time for the whole of it.
///
/// It fails only for a fault of this computer, such as a full disk, which says nothing of the code.
pub(crate) fn examine(
    python: &Python,
    code: Arc<Submission>,
    timeout: Duration,
    progress: Progress,
) -> Result<ExamReport> {
    let mut client = new_client(python, code, timeout, progress);
    let report = student::examine(&mut client);
    match client.channel.computer_fault.take() {
        Some(cause) => bail!(cause),
        None => Ok(report),
    }
}

/// Records, line by line, one call of the student's function on `board`.
pub(crate) fn record(
    python: &Python,
    code: Arc<Submission>,
    board: &Board,
    progress: Progress,
) -> Call {
    let mut client = new_client(python, code, DEFAULT_TIMEOUT, progress);
    client.record(board.n(), &student::queens_of(board))
}

/// Runs the student's own search, and reports on it.
pub(crate) fn follow_search(
    python: &Python,
    code: &Arc<Submission>,
    request: &SearchRequest,
    progress: Progress,
) -> SearchReport {
    let mut client = new_client(python, code.clone(), DEFAULT_TIMEOUT, progress);
    own_search::follow_search(&mut client, code, request)
}

fn new_client<'a>(
    python: &Python,
    code: Arc<Submission>,
    timeout: Duration,
    progress: Progress<'a>,
) -> Client<Pipe<ProgressReporter<'a>>> {
    let reporter = ProgressReporter { progress, polls: 0 };
    Client::new(Pipe::new(python.clone(), code, TimeLimits::with_total(timeout), reporter))
}

/// Estimates the progress from the number of polls, since there is about one for each board.
struct ProgressReporter<'a> {
    progress: Progress<'a>,
    polls: usize,
}

impl CancelCheck for ProgressReporter<'_> {
    fn should_cancel(&mut self, _: Duration) -> bool {
        self.polls += 1;
        self.progress.report(self.polls as f64 / SUITE.len() as f64).is_err()
    }
}
