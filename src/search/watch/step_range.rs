//! A range of steps as a value, so that it can be made into a GIF outside the frame loop.

use std::iter::successors;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Stepper, Until};

/// The most frames that a GIF may have. This is enough to reach the first solution on 8×8.
pub(crate) const MAX_FRAMES: u64 = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StepRange {
    /// A stepper at the first of the steps, or at any step before it.
    pub from: Stepper,
    pub steps: RangeInclusive<u64>,
}

impl StepRange {
    /// Returns the stepper at each step of the range, or up to the end if the search ends sooner.
    pub fn steppers(&self) -> impl Iterator<Item = Stepper> + use<> {
        let mut first = self.from.clone();
        first.run_until(Until::Step(*self.steps.start()), u64::MAX);
        let last_step = *self.steps.end();
        successors(Some(first), move |stepper| {
            if stepper.is_over() || stepper.step() >= last_step {
                return None;
            }
            let mut next = stepper.clone();
            next.run_until(Until::END, 1);
            Some(next)
        })
    }
}
