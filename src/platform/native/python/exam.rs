//! Gives the exam a Python process, and keeps the time.

use std::time::{Duration, Instant};

use super::Python;
use super::process::Process;
use crate::search::Progress;
use crate::student::{self, Candidate, Reply, Report, Submission};

pub(crate) const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);

/// `timeout` is for the whole exam. One call gets a twentieth of it, so endless loops cost little.
pub(crate) fn examine(
    python: &Python,
    submission: &Submission,
    timeout: Duration,
    progress: Progress,
) -> Report {
    match Process::start(python, submission) {
        Ok(process) => {
            let timer = Timer { started: Instant::now(), timeout, progress, polls: 0 };
            student::examine(&mut Timed { process, timer })
        }
        Err(error) => Report::error(format!("{error:#}")),
    }
}

struct Timed<'a> {
    process: Process,
    timer: Timer<'a>,
}

struct Timer<'a> {
    started: Instant,
    timeout: Duration,
    progress: Progress<'a>,
    polls: usize,
}

impl Timer<'_> {
    fn allows(&mut self, waited: Duration) -> bool {
        self.polls += 1;
        waited < (self.timeout / 20).max(self.timeout.min(Duration::from_secs(2)))
            && self.started.elapsed() < self.timeout
            && self.progress.report(self.polls as f64 / student::SUITE.len() as f64).is_ok()
    }
}

impl Candidate for Timed<'_> {
    fn load(&mut self) -> Result<(), Reply> {
        self.process.load(0, &mut |waited| self.timer.allows(waited))
    }

    fn ask(&mut self, n: usize, boards: &[&[usize]], is_shared: bool) -> Vec<Reply> {
        self.process.ask(n, boards, is_shared, &mut |waited| self.timer.allows(waited))
    }

    fn is_out_of_time(&self) -> bool {
        self.timer.started.elapsed() >= self.timer.timeout
    }
}
