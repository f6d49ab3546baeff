//! Which steps go into a GIF.

use std::ops::RangeInclusive;

use crate::app::{Figure, Watch};
use crate::search::watch::{MAX_FRAMES, StepRange};

/// Until the user chooses: so many steps up to the one on screen, or from the start.
const USUAL_STEPS: u64 = 100;

#[derive(Clone, Debug)]
pub(crate) struct Film {
    pub reel: StepRange,
    pub figure: Figure,
    /// In steps a second.
    pub speed: u32,
}

impl Watch {
    pub fn reel_steps(&self) -> RangeInclusive<u64> {
        let last = match self.timeline.step() {
            0 => self.length().unwrap_or(u64::MAX).min(USUAL_STEPS),
            step => step,
        };
        self.chosen_steps.clone().unwrap_or(last.saturating_sub(USUAL_STEPS)..=last)
    }

    pub fn reel(&self) -> StepRange {
        let steps = self.reel_steps();
        StepRange { from: self.timeline.before(*steps.start()).clone(), steps }
    }

    /// The last step moves too, if it has to.
    pub fn begin_reel_at(&mut self, first: u64) {
        self.chosen_steps =
            Some(first..=(*self.reel_steps().end()).clamp(first, first + MAX_FRAMES - 1));
    }

    pub fn end_reel_at(&mut self, last: u64) {
        let first = (*self.reel_steps().start()).clamp(last.saturating_sub(MAX_FRAMES - 1), last);
        self.chosen_steps = Some(first..=last);
    }
}
