//! Keeps checkpoints of a stepper, so that it can return to any step in bounded memory.

use super::Stepper;

const MAX_CHECKPOINTS: usize = 256;
/// Replaying fewer steps than this takes no time that could be seen.
pub(in crate::search) const MIN_CHECKPOINT_GAP: u64 = 20_000;

#[derive(Debug)]
pub(crate) struct Timeline {
    now: Stepper,
    furthest: u64,
    /// In the order of their steps, from step 0.
    checkpoints: Vec<Stepper>,
}

impl Timeline {
    pub fn new(start: Stepper) -> Self {
        Self { checkpoints: vec![start.clone()], now: start, furthest: 0 }
    }

    pub fn now(&self) -> &Stepper {
        &self.now
    }

    pub fn step(&self) -> u64 {
        self.now.step()
    }

    pub fn furthest(&self) -> u64 {
        self.furthest
    }

    /// The stepper from which the way to `step` is shortest.
    pub fn before(&self, step: u64) -> &Stepper {
        let checkpoint = &self.checkpoints[self.place_of(step) - 1];
        if (checkpoint.step()..=step).contains(&self.step()) { &self.now } else { checkpoint }
    }

    pub fn move_to(&mut self, stepper: Stepper) {
        self.remember(&stepper);
        self.now = stepper;
    }

    pub fn remember(&mut self, stepper: &Stepper) {
        self.furthest = self.furthest.max(stepper.step());
        let place = self.place_of(stepper.step());
        if stepper.step() - self.checkpoints[place - 1].step() < MIN_CHECKPOINT_GAP {
            return;
        }
        self.checkpoints.insert(place, stepper.clone());
        if self.checkpoints.len() > MAX_CHECKPOINTS {
            // The new one is near what is on screen, so another goes: the one that is missed least.
            let gap_without =
                |&at: &usize| self.checkpoints[at + 1].step() - self.checkpoints[at - 1].step();
            let spare = (1..MAX_CHECKPOINTS).filter(|&at| at != place).min_by_key(gap_without);
            self.checkpoints.remove(spare.unwrap_or(place));
        }
    }

    fn place_of(&self, step: u64) -> usize {
        self.checkpoints.partition_point(|checkpoint| checkpoint.step() <= step)
    }

    #[cfg(test)]
    pub fn checkpoints(&self) -> usize {
        self.checkpoints.len()
    }
}
