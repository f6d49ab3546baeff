//! Holds the frame rate by resting, since macroquad has no limiter.

use std::time::Duration;

use super::system::{now, rest};

pub(super) struct FrameLimiter {
    period: Duration,
    due: Duration,
    last_frame: Duration,
}

impl FrameLimiter {
    pub fn new(fps: u32) -> Self {
        let now = now();
        Self { period: Duration::from_secs(1) / fps, due: now, last_frame: now }
    }

    /// The time since the last call.
    pub fn elapsed(&mut self) -> Duration {
        let now = now();
        now - std::mem::replace(&mut self.last_frame, now)
    }

    /// Rests until the frame is due. After a stall, lost frames are not made up for.
    pub fn wait(&mut self) {
        rest(self.due.saturating_sub(now()));
        self.due = (self.due + self.period).max(now());
    }
}
