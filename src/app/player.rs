//! The one player: it runs, pauses, steps and rewinds any run of steps.
//!
//! A search, a game of the random walk, a recorded call of the student's function and the student's
//! own search are each a [`Run`].

use std::time::Duration;

use crate::search::watch::Until;

/// The most steps that a frame takes itself, which need about a millisecond.
pub(super) const MAX_STEPS_IN_A_FRAME: u64 = 100_000;

/// What the user can ask of a player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Playback {
    RunOrPause,
    Step,
    Back,
    /// Goes to this fraction of the timeline.
    Seek(f64),
    Jump(Until),
}

/// A run of steps, counted from 0, one of which is on screen.
pub(crate) trait Run {
    /// The step on screen.
    fn step(&self) -> u64;

    /// The last step, if it is known.
    fn last_step(&self) -> Option<u64>;

    /// The furthest step that is known to exist.
    fn furthest_step(&self) -> u64;

    /// Whether the step on screen is the last.
    fn is_over(&self) -> bool;

    /// Takes at most `limit` steps forwards, and stops early at `until` or at the end.
    fn advance(&mut self, until: Until, limit: u64) -> Arrival;

    /// Heads for `until` at full speed, backwards if need be. The player repeats the call for as
    /// long as it gives [`Arrival::NotYet`].
    fn jump(&mut self, until: Until) -> Arrival;

    /// Ends any background work that [`Self::jump`] has started.
    fn cancel_jump(&mut self) {}
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Arrival {
    Arrived,
    NotYet,
    /// The run cannot get there.
    Failed,
}

/// How a player runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pace {
    /// The steps a second, or `None` for full speed.
    pub speed: Option<u32>,
    pub pauses_at_solutions: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Motion {
    Paused,
    /// The player runs at its pace, to `last_step` if there is one.
    Running {
        steps_due: f64,
        last_step: Option<u64>,
    },
    /// The player goes to `until` at full speed, and may then run on to a later step.
    Jumping {
        until: Until,
        then_run_to: Option<u64>,
    },
}

/// Where a player is, for the bar that shows it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Playhead {
    pub step: u64,
    /// The last step, if it is known.
    pub last_step: Option<u64>,
    /// The furthest step that is known to exist.
    pub furthest_step: u64,
    pub is_running: bool,
    /// The steps a second at which it is going now, or `None` for full speed.
    pub speed: Option<u32>,
}

impl Playhead {
    /// The number of steps that the timeline stands for. While the end is not known, this is a
    /// power of ten well past any step that has been seen.
    pub fn timeline_length(self) -> u64 {
        self.last_step.unwrap_or_else(|| {
            let digits = (2 * self.furthest_step).max(10).ilog10() + 1;
            10_u64.saturating_pow(digits)
        })
    }
}

pub(crate) struct Player<R> {
    pub run: R,
    pace: Pace,
    motion: Motion,
}

impl<R: Run> Player<R> {
    pub fn new(run: R, pace: Pace) -> Self {
        Self { run, pace, motion: Motion::Paused }
    }

    pub fn is_running(&self) -> bool {
        self.motion != Motion::Paused
    }

    pub fn playhead(&self) -> Playhead {
        let speed = match self.motion {
            Motion::Paused | Motion::Running { .. } => self.pace.speed,
            Motion::Jumping { .. } => None,
        };
        Playhead {
            step: self.run.step(),
            last_step: self.run.last_step(),
            furthest_step: self.run.furthest_step(),
            is_running: self.is_running(),
            speed,
        }
    }

    pub fn set_pace(&mut self, pace: Pace) {
        if pace != self.pace {
            self.pace = pace;
            self.run.cancel_jump();
        }
    }

    pub fn control(&mut self, playback: Playback) {
        match playback {
            Playback::RunOrPause if self.is_running() => self.pause(),
            Playback::RunOrPause => self.resume(),
            Playback::Step => self.jump_to_step(self.step_aimed_at().saturating_add(1)),
            Playback::Back => self.jump_to_step(self.step_aimed_at().saturating_sub(1)),
            Playback::Seek(fraction) => {
                let playhead = self.playhead();
                let step = (fraction * playhead.timeline_length() as f64).round() as u64;
                self.jump_to_step(step.min(playhead.furthest_step));
            }
            Playback::Jump(until) => self.start(Motion::Jumping { until, then_run_to: None }),
        }
    }

    pub fn pause(&mut self) {
        self.start(Motion::Paused);
    }

    /// Starts to run, and leaves the step on screen for its full time first.
    pub fn run_after_this_step(&mut self) {
        self.start(Motion::Running { steps_due: 0.0, last_step: None });
    }

    /// Jumps to the step `first`, and runs from there to `last`.
    pub fn play_range(&mut self, first: u64, last: u64) {
        self.start(Motion::Jumping { until: Until::Step(first), then_run_to: Some(last) });
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if let Motion::Running { steps_due, .. } = &mut self.motion
            && let Some(speed) = self.pace.speed
        {
            // Steps that could not be taken in time are not made up for later.
            *steps_due = steps_due.min(1.0) + f64::from(speed) * elapsed.as_secs_f64();
        }
        self.take_due_steps();
    }

    /// Starts to run with a step at once, from the start if the run is over.
    fn resume(&mut self) {
        if self.run.is_over() {
            self.run.jump(Until::Step(0));
        }
        self.start(Motion::Running { steps_due: 1.0, last_step: None });
    }

    /// Step and Back count from the end of a jump that is under way, so that no press is lost.
    fn step_aimed_at(&self) -> u64 {
        match self.motion {
            Motion::Jumping { until: Until::END, .. } => self.run.step(),
            Motion::Jumping { until: Until::Step(step), .. } => step,
            Motion::Jumping { .. } | Motion::Running { .. } | Motion::Paused => self.run.step(),
        }
    }

    fn jump_to_step(&mut self, step: u64) {
        self.start(Motion::Jumping { until: Until::Step(step), then_run_to: None });
    }

    fn start(&mut self, motion: Motion) {
        self.run.cancel_jump();
        self.motion = motion;
        self.take_due_steps();
    }

    pub fn take_due_steps(&mut self) {
        self.motion = match self.motion {
            Motion::Paused => Motion::Paused,
            Motion::Running { steps_due, last_step } => self.continue_running(steps_due, last_step),
            Motion::Jumping { until, then_run_to } => self.continue_jump(until, then_run_to),
        };
    }

    /// Returns the motion that follows.
    fn continue_running(&mut self, steps_due: f64, last_step: Option<u64>) -> Motion {
        let until = match last_step {
            Some(step) => Until::Step(step),
            None if self.pace.pauses_at_solutions => Until::Solution,
            None => Until::END,
        };
        let steps = (steps_due as u64).min(MAX_STEPS_IN_A_FRAME);
        let arrival = match self.pace.speed {
            None => self.run.jump(until),
            Some(_) if steps == 0 => Arrival::NotYet,
            Some(_) => self.run.advance(until, steps),
        };
        match arrival {
            Arrival::NotYet => Motion::Running { steps_due: steps_due - steps as f64, last_step },
            Arrival::Arrived | Arrival::Failed => Motion::Paused,
        }
    }

    /// Returns the motion that follows.
    fn continue_jump(&mut self, until: Until, then_run_to: Option<u64>) -> Motion {
        match self.run.jump(until) {
            Arrival::NotYet => Motion::Jumping { until, then_run_to },
            Arrival::Arrived if then_run_to.is_some() => {
                Motion::Running { steps_due: 0.0, last_step: then_run_to }
            }
            Arrival::Arrived | Arrival::Failed => Motion::Paused,
        }
    }
}
