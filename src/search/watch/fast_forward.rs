//! Full speed: a search runs away from the frame, and publishes where it is.

use std::time::Duration;

use super::cost::BURST;
use super::timeline::LEAST_GAP;
use super::{Search, Until};
use crate::search::{Host, Outcome};

const PUBLISH_EVERY: Duration = Duration::from_millis(25);
/// It ends after this, for the window to start again. So news cannot pile up in a hidden tab.
const LAP: Duration = Duration::from_secs(10);

pub(in crate::search) fn fast_forward(mut search: Search, until: Until, host: Host) {
    // A checkpoint just before the goal lets Back answer at once.
    let mut stop = match until {
        Until::Step(step) if step > search.state.counts.steps + 2 * LEAST_GAP => {
            Until::Step(step - LEAST_GAP)
        }
        _ => until,
    };
    let mut published = Duration::ZERO;
    while host.progress.report(0.0).is_ok() && published < LAP {
        let (has_arrived, now) = (search.run_until(stop, BURST), (host.clock)());
        if has_arrived || now >= published + PUBLISH_EVERY {
            (host.publish)(Outcome::Reached(search.state.clone()));
            published = now;
        }
        if search.state.is_at(until) {
            return;
        } else if has_arrived {
            stop = until;
        }
    }
}
