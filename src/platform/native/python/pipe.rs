//! The channel to a harness that runs in a process on this computer.

use std::sync::Arc;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::interpreter::Python;
use super::limits::TimeLimits;
use super::process::Process;
use crate::student::{Channel, Reply, Submission};

const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// Decides, again and again while a reply is awaited, whether that reply is still wanted.
pub(super) trait CancelCheck {
    /// Returns whether to stop waiting for a reply that has taken `waited` so far.
    fn should_cancel(&mut self, waited: Duration) -> bool;
}

enum ProcessState {
    /// The next request starts a process.
    Stopped,
    Running(Process),
    /// The text completes a sentence about the student's code.
    FailedToStart(String),
}

pub(super) struct Pipe<C> {
    python: Python,
    code: Arc<Submission>,
    limits: TimeLimits,
    created: Instant,
    state: ProcessState,
    pub cancel_check: C,
}

impl<C> Pipe<C> {
    pub fn new(python: Python, code: Arc<Submission>, limits: TimeLimits, cancel_check: C) -> Self {
        let created = Instant::now();
        Self { python, code, limits, created, state: ProcessState::Stopped, cancel_check }
    }
}

impl<C: CancelCheck> Channel for Pipe<C> {
    fn send(&mut self, requests: &str) {
        if matches!(self.state, ProcessState::Stopped) {
            self.state = match Process::start(&self.python, &self.code, self.limits) {
                Ok(process) => ProcessState::Running(process),
                Err(error) => ProcessState::FailedToStart(format!("was not run: {error:#}")),
            };
        }
        if let ProcessState::Running(process) = &mut self.state {
            process.send(requests);
        }
    }

    fn receive(&mut self) -> Result<String, Reply> {
        let process = match &mut self.state {
            ProcessState::Running(process) => process,
            ProcessState::Stopped => return Err(process_ended()),
            ProcessState::FailedToStart(reason) => return Err(Reply::Fatal(reason.clone())),
        };
        let asked = Instant::now();
        loop {
            let is_cancelled = self.cancel_check.should_cancel(asked.elapsed());
            if is_cancelled || self.limits.is_total_used_up(self.created.elapsed()) {
                return Err(Reply::OutOfTime);
            }
            match process.next_line(POLL_INTERVAL) {
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Disconnected) => return Err(process_ended()),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if self.limits.is_call_overdue(asked.elapsed()) {
                return Err(Reply::TimedOut);
            }
        }
    }

    fn end(&mut self) {
        self.state = ProcessState::Stopped;
    }
}

fn process_ended() -> Reply {
    Reply::Fatal("exits or crashes Python".into())
}
