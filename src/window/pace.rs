//! Holds the frame rate by sleeping, since macroquad has no limiter.

use std::thread;
use std::time::{Duration, Instant};

/// A search gets this long even in a late frame, so that it advances on a slow machine too.
const LEAST_WORK: Duration = Duration::from_millis(2);
/// Kept free at the end of a frame, for a search's last burst and its verdict.
const SLACK: Duration = Duration::from_millis(2);

pub(super) struct Pace {
    period: Duration,
    due: Instant,
    last_frame: Instant,
}

impl Pace {
    pub fn new(fps: u32) -> Self {
        let now = Instant::now();
        Self { period: Duration::from_secs(1) / fps, due: now, last_frame: now }
    }

    /// The time since the last call.
    pub fn elapsed(&mut self) -> Duration {
        let now = Instant::now();
        now - std::mem::replace(&mut self.last_frame, now)
    }

    /// Tells whether this frame still has time for work.
    pub fn spare_time(&self) -> impl Fn() -> bool + use<> {
        let deadline = (self.due - SLACK).max(Instant::now() + LEAST_WORK);
        move || Instant::now() < deadline
    }

    /// Sleeps until the frame is due. After a stall, lost frames are not made up for.
    pub fn wait(&mut self) {
        thread::sleep(self.due.saturating_duration_since(Instant::now()));
        self.due = (self.due + self.period).max(Instant::now());
    }
}
