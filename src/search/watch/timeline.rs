//! Keeps checkpoints of a stepper, so that it can return to any step in bounded memory.

use super::Stepper;

const MAX_CHECKPOINTS: usize = 256;
/// Replaying fewer steps than this takes no time that anyone could notice.
pub(in crate::search) const MIN_CHECKPOINT_GAP: u64 = 20_000;

#[derive(Debug)]
pub(crate) struct Timeline {
    now: Stepper,
    furthest: u64,
    /// The checkpoints in the order of their steps. The first is always at step 0.
    checkpoints: Vec<Stepper>,
}

impl Timeline {
    pub fn new(start: Stepper) -> Self {
        Self { checkpoints: vec![start.clone()], now: start, furthest: 0 }
    }

    /// Returns the stepper that is on screen.
    pub fn current(&self) -> &Stepper {
        &self.now
    }

    pub fn step(&self) -> u64 {
        self.now.step()
    }

    /// Returns the highest step that has been reached.
    pub fn furthest(&self) -> u64 {
        self.furthest
    }

    /// Returns the stepper from which the run to `step` is shortest.
    pub fn nearest_before(&self, step: u64) -> &Stepper {
        let checkpoint = &self.checkpoints[self.checkpoints_up_to(step) - 1];
        let is_now_nearer = (checkpoint.step()..=step).contains(&self.step());
        if is_now_nearer { &self.now } else { checkpoint }
    }

    pub fn move_to(&mut self, stepper: Stepper) {
        self.add_checkpoint(&stepper);
        self.now = stepper;
    }

    /// Keeps `stepper` as a checkpoint, unless there is one shortly before it.
    pub fn add_checkpoint(&mut self, stepper: &Stepper) {
        self.furthest = self.furthest.max(stepper.step());
        let index = self.checkpoints_up_to(stepper.step());
        let gap = stepper.step() - self.checkpoints[index - 1].step();
        if gap < MIN_CHECKPOINT_GAP {
            return;
        }
        self.checkpoints.insert(index, stepper.clone());
        if self.checkpoints.len() > MAX_CHECKPOINTS {
            self.drop_a_checkpoint(index);
        }
    }

    /// Drops the checkpoint that leaves the smallest gap. The first and the last stay, and so does
    /// the `newest`, because it is near the step on screen.
    fn drop_a_checkpoint(&mut self, newest: usize) {
        let gap_without = |&index: &usize| {
            self.checkpoints[index + 1].step() - self.checkpoints[index - 1].step()
        };
        let candidates = (1..MAX_CHECKPOINTS).filter(|&index| index != newest);
        let dropped = candidates.min_by_key(gap_without).unwrap_or(newest);
        self.checkpoints.remove(dropped);
    }

    /// Returns the number of checkpoints at or before `step`.
    fn checkpoints_up_to(&self, step: u64) -> usize {
        self.checkpoints.partition_point(|checkpoint| checkpoint.step() <= step)
    }

    #[cfg(test)]
    pub fn checkpoints(&self) -> usize {
        self.checkpoints.len()
    }
}
