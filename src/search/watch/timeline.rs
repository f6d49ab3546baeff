//! Runs a stepper, and returns to any earlier step in bounded memory.

use super::{Stage, Stepper};

/// On reaching this many, every other checkpoint is dropped and the stride doubles.
const MAX_CHECKPOINTS: usize = 2048;

#[derive(Debug)]
pub(crate) struct Timeline {
    now: Stepper,
    step: u64,
    furthest: u64,
    /// Checkpoint `i` is the stepper at step `i * stride`.
    checkpoints: Vec<Stepper>,
    stride: u64,
}

impl Timeline {
    pub fn new(start: Stepper) -> Self {
        Self { checkpoints: vec![start.clone()], now: start, step: 0, furthest: 0, stride: 64 }
    }

    pub fn now(&self) -> &Stepper {
        &self.now
    }

    pub fn step(&self) -> u64 {
        self.step
    }

    /// The last step that a slider can reach: the end, if it is known, or the furthest yet.
    pub fn length(&self) -> u64 {
        match &self.now {
            Stepper::Removal(game) => game.length(),
            _ => self.furthest,
        }
    }

    /// Takes at most `limit` steps towards step `wanted`, jumping by checkpoints where it can.
    /// Returns whether it is there, or the search has ended.
    pub fn seek(&mut self, wanted: u64, limit: u64) -> bool {
        let nearest = (wanted / self.stride).min(self.checkpoints.len() as u64 - 1);
        if !(nearest * self.stride..=wanted).contains(&self.step) {
            self.now.clone_from(&self.checkpoints[nearest as usize]);
            self.step = nearest * self.stride;
        }
        let end = wanted.min(self.step.saturating_add(limit));
        while self.step < end && self.now.stage() != Stage::Finished {
            self.run(end - self.step);
        }
        self.step == wanted || self.now.stage() == Stage::Finished
    }

    /// Takes up to `limit` steps, ending early at a solution or the end.
    pub fn run(&mut self, limit: u64) {
        let end = self.step + limit;
        while self.step < end {
            let next_checkpoint = self.checkpoints.len() as u64 * self.stride;
            self.step += self.now.run(end.min(next_checkpoint) - self.step);
            self.furthest = self.furthest.max(self.step);
            if self.step == next_checkpoint {
                self.save_checkpoint();
            }
            if self.now.stage() != Stage::Searching {
                return;
            }
        }
    }

    fn save_checkpoint(&mut self) {
        self.checkpoints.push(self.now.clone());
        if self.checkpoints.len() == MAX_CHECKPOINTS {
            self.checkpoints = self.checkpoints.drain(..).step_by(2).collect();
            self.stride *= 2;
        }
    }

    #[cfg(test)]
    pub fn checkpoints(&self) -> usize {
        self.checkpoints.len()
    }
}
