//! The channel to a harness that runs in a process on this computer.

use std::sync::Arc;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::interpreter::Python;
use super::limits::TimeLimits;
use super::process::{Process, UnusableName};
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
    /// The process has yet to send the line that says that the harness runs.
    Starting(Process),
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
    /// Why this computer could not start the harness, if it ever could not.
    pub computer_fault: Option<String>,
}

impl<C> Pipe<C> {
    pub fn new(python: Python, code: Arc<Submission>, limits: TimeLimits, cancel_check: C) -> Self {
        let created = Instant::now();
        let state = ProcessState::Stopped;
        Self { python, code, limits, created, state, cancel_check, computer_fault: None }
    }

    fn start(&mut self) {
        match Process::start(&self.python, &self.code, self.limits) {
            Ok(process) => self.state = ProcessState::Starting(process),
            Err(error) if error.is::<UnusableName>() => self.fail(error.root_cause().to_string()),
            Err(error) => self.fail_by_computer(format!("{error:#}")),
        }
    }

    fn fail(&mut self, cause: String) {
        self.state = ProcessState::FailedToStart(format!("was not run: {cause}"));
    }

    fn fail_by_computer(&mut self, cause: String) {
        self.computer_fault = Some(cause.clone());
        self.fail(cause);
    }
}

impl<C: CancelCheck> Channel for Pipe<C> {
    fn send(&mut self, requests: &str) {
        if matches!(self.state, ProcessState::Stopped) {
            self.start();
        }
        if let ProcessState::Starting(process) | ProcessState::Running(process) = &mut self.state {
            process.send(requests);
        }
    }

    fn receive(&mut self) -> Result<String, Reply> {
        if matches!(self.state, ProcessState::Starting(_)) {
            self.await_start()?;
        }
        self.next_line()
    }

    fn end(&mut self) {
        self.state = ProcessState::Stopped;
    }
}

impl<C: CancelCheck> Pipe<C> {
    /// None of the student's code runs before the harness's first line, so a failure until then is
    /// the computer's.
    fn await_start(&mut self) -> Result<(), Reply> {
        match self.next_line() {
            Ok(_) => {
                if let ProcessState::Starting(process) =
                    std::mem::replace(&mut self.state, ProcessState::Stopped)
                {
                    self.state = ProcessState::Running(process);
                }
            }
            Err(Reply::OutOfTime) => return Err(Reply::OutOfTime),
            Err(Reply::TimedOut) => self.fail_by_computer("Python did not start in time".into()),
            Err(_) => self.fail_by_computer("Python ended as soon as it was started".into()),
        }
        Ok(())
    }

    fn next_line(&mut self) -> Result<String, Reply> {
        let process = match &mut self.state {
            ProcessState::Starting(process) | ProcessState::Running(process) => process,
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
}

fn process_ended() -> Reply {
    Reply::Fatal("exits or crashes Python".into())
}
