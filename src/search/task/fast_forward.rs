//! Runs a watched search at full speed, and publishes where it is from time to time.

use std::time::Duration;

use super::context::{TaskContext, TaskOutput};
use crate::search::watch::{MIN_CHECKPOINT_GAP, STEPS_PER_REPORT, Search, Until};

const PUBLISH_INTERVAL: Duration = Duration::from_millis(25);
/// The task ends after this time, and the window starts another. So outcomes cannot pile up in a
/// hidden tab, which draws no frames.
const MAX_DURATION: Duration = Duration::from_secs(10);

pub(super) fn fast_forward(mut search: Search, until: Until, context: TaskContext) {
    let mut next_stop = first_stop(&search, until);
    let mut published_at = Duration::ZERO;
    while context.progress.report(0.0).is_ok() && published_at < MAX_DURATION {
        let has_arrived = search.run_until(next_stop, STEPS_PER_REPORT);
        let now = (context.clock)();
        if has_arrived || now >= published_at + PUBLISH_INTERVAL {
            (context.publish)(TaskOutput::Reached(search.state.clone()));
            published_at = now;
        }
        if search.state.is_at(until) {
            return;
        }
        if has_arrived {
            next_stop = until;
        }
    }
}

/// A run to a distant step first stops just short of it. The window keeps that state as a
/// checkpoint, so that Back answers at once.
fn first_stop(search: &Search, until: Until) -> Until {
    if let Until::Step(step) = until
        && step > search.state.counts.steps + 2 * MIN_CHECKPOINT_GAP
    {
        return Until::Step(step - MIN_CHECKPOINT_GAP);
    }
    until
}
