//! Which steps go into a GIF.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::app::figure::Figure;
use crate::app::player::Run;
use crate::search::watch::replay::ReplayCursor;
use crate::search::watch::{MAX_FRAMES, StepRange};

/// Until the user chooses, a GIF has this many steps.
const DEFAULT_STEPS: u64 = 100;

/// All that is needed to make a GIF.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Gif {
    pub range: GifRange,
    pub figure: Figure,
    /// The steps a second.
    pub speed: u32,
}

/// The steps that a GIF shows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum GifRange {
    Watch(StepRange),
    Replay { first: ReplayCursor, last_step: u64 },
}

impl GifRange {
    pub fn steps(&self) -> RangeInclusive<u64> {
        match self {
            Self::Watch(range) => range.steps.clone(),
            Self::Replay { first, last_step } => first.step..=*last_step,
        }
    }
}

/// The range of steps that is exported as a GIF.
#[derive(Default)]
pub(crate) struct GifSteps {
    chosen: Option<RangeInclusive<u64>>,
}

impl GifSteps {
    /// Unless the user has chosen, the range ends at the step on screen. At step 0 it begins there.
    pub fn range(&self, run: &impl Run) -> RangeInclusive<u64> {
        if let Some(chosen) = &self.chosen {
            return chosen.clone();
        }
        let last = match run.step() {
            0 => run.last_step().unwrap_or(u64::MAX).min(DEFAULT_STEPS),
            step => step,
        };
        last.saturating_sub(DEFAULT_STEPS)..=last
    }

    /// Moves the last step too, if the range would be empty or too long.
    pub fn set_first(&mut self, first: u64, run: &impl Run) {
        let last = *self.range(run).end();
        self.chosen = Some(first..=last.clamp(first, first + MAX_FRAMES - 1));
    }

    /// Moves the first step too, if the range would be empty or too long.
    pub fn set_last(&mut self, last: u64, run: &impl Run) {
        let first = *self.range(run).start();
        self.chosen = Some(first.clamp(last.saturating_sub(MAX_FRAMES - 1), last)..=last);
    }
}
