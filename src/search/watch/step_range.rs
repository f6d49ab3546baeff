//! A run of steps, to be made into a film away from the frame.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Stepper, Until};

/// The first solution on 8×8 is within this.
pub(crate) const MAX_FRAMES: u64 = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StepRange {
    /// At the first step, or any before it.
    pub from: Stepper,
    pub steps: RangeInclusive<u64>,
}

impl StepRange {
    /// They end early if the search does.
    pub fn steppers(&self) -> impl Iterator<Item = Stepper> + use<> {
        let (mut first, last) = (self.from.clone(), *self.steps.end());
        first.run_until(Until::Step(*self.steps.start()), u64::MAX);
        std::iter::successors(Some(first), move |stepper| {
            let mut next = Some(stepper).filter(|it| !it.is_over() && it.step() < last)?.clone();
            next.run_until(Until::END, 1);
            Some(next)
        })
    }
}
