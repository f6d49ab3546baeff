//! Holds the frame rate by waiting, since macroquad has no limiter.

use std::time::Duration;

use super::backend::Backend;

/// The times of the frames, by the clock of [`Backend::now`].
pub(super) struct FrameLimiter {
    period: Duration,
    frame_started: Duration,
    /// When the current frame should be shown.
    frame_due: Duration,
}

impl FrameLimiter {
    pub fn new(fps: u32, now: Duration) -> Self {
        Self { period: Duration::from_secs(1) / fps, frame_started: now, frame_due: now }
    }

    /// Returns the time since the previous frame started.
    pub fn start_frame(&mut self, now: Duration) -> Duration {
        let elapsed = now - self.frame_started;
        self.frame_started = now;
        elapsed
    }

    /// Waits until the frame is due. After a stall, the lost frames are not made up for.
    pub fn wait(&mut self, backend: &impl Backend) {
        backend.delay_next_frame(self.frame_due.saturating_sub(backend.now()));
        // A page runs extra frames for input. A burst of them must not put off the next for long.
        let now = backend.now();
        self.frame_due = (self.frame_due + self.period).clamp(now, now + 3 * self.period);
    }
}
