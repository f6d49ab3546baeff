//! The channel to a harness in a process of this computer, and how long to wait on it.

use std::sync::Arc;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::Python;
use super::process::Process;
use crate::student::{Channel, Reply, Submission};

const POLL: Duration = Duration::from_millis(10);
/// How many times its processor time code may take by the clock, as it sleeps or waits its turn.
const WALL_FACTOR: u32 = 10;

/// In processor time, which the harness counts.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub call: Duration,
    pub total: Duration,
}

impl Limits {
    /// One call gets a twentieth of the whole, so that endless loops cost little.
    pub fn within(total: Duration) -> Self {
        Self { call: (total / 20).max(total.min(Duration::from_secs(2))), total }
    }
}

/// Whoever waits for a reply.
pub(super) trait CancelCheck {
    /// Hears how long the reply has been awaited, and returns `false` if it is no longer wanted.
    fn still_wants(&mut self, waited: Duration) -> bool;
}

pub(super) struct Pipe<P> {
    python: Python,
    code: Arc<Submission>,
    limits: Limits,
    started: Instant,
    process: Option<Result<Process, String>>,
    pub patience: P,
}

impl<P> Pipe<P> {
    pub fn new(python: Python, code: Arc<Submission>, limits: Limits, patience: P) -> Self {
        Self { python, code, limits, started: Instant::now(), process: None, patience }
    }
}

impl<P: CancelCheck> Channel for Pipe<P> {
    fn send(&mut self, requests: &str) {
        let start = || {
            let process = Process::start(&self.python, &self.code, self.limits);
            process.map_err(|error| format!("was not run: {error:#}"))
        };
        if let Ok(process) = self.process.get_or_insert_with(start) {
            process.send(requests);
        }
    }

    fn receive(&mut self) -> Result<String, Reply> {
        let ended = || Reply::Fatal("exits or crashes Python".into());
        let process = self.process.as_mut().ok_or_else(ended)?;
        let process = process.as_mut().map_err(|cause| Reply::Fatal(cause.clone()))?;
        let asked = Instant::now();
        loop {
            let is_over = self.started.elapsed() / WALL_FACTOR > self.limits.total;
            if !self.patience.still_wants(asked.elapsed()) || is_over {
                return Err(Reply::OutOfTime);
            }
            match process.next_line(POLL) {
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Disconnected) => return Err(ended()),
                Err(_) if asked.elapsed() / WALL_FACTOR > self.limits.call => {
                    return Err(Reply::TimedOut);
                }
                Err(_) => {}
            }
        }
    }

    fn end(&mut self) {
        self.process = None;
    }
}
