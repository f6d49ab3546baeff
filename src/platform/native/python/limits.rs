//! How long a student's code may run.

use std::time::Duration;

/// The processor time for a whole exam or recording.
pub(crate) const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);
/// One call gets at least this long, unless the total is less.
const MIN_CALL_LIMIT: Duration = Duration::from_secs(2);
/// By the clock, code may take this many times its processor time, as it sleeps or waits its turn.
const WALL_CLOCK_FACTOR: u32 = 10;

/// Limits on processor time, which the harness counts.
#[derive(Clone, Copy)]
pub(super) struct TimeLimits {
    pub per_call: Duration,
    pub total: Duration,
}

impl TimeLimits {
    /// Gives one call a twentieth of `total`, so that endless loops cost little.
    pub fn with_total(total: Duration) -> Self {
        let per_call = (total / 20).max(MIN_CALL_LIMIT).min(total);
        Self { per_call, total }
    }

    /// Returns the limits for a process that answers calls for as long as the window is open.
    pub fn without_total() -> Self {
        Self { total: Duration::MAX, ..Self::with_total(DEFAULT_TIMEOUT) }
    }

    pub fn is_call_overdue(self, wall_clock_time: Duration) -> bool {
        wall_clock_time / WALL_CLOCK_FACTOR > self.per_call
    }

    pub fn is_total_used_up(self, wall_clock_time: Duration) -> bool {
        wall_clock_time / WALL_CLOCK_FACTOR > self.total
    }
}
