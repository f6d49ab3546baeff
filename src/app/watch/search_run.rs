//! A search, or one game of the random walk, as a run of steps for the player.

use super::costs::Costs;
use crate::app::job::{Job, JobSlot};
use crate::app::player::{Arrival, MAX_STEPS_IN_A_FRAME, Run};
use crate::app::position::Position;
use crate::search::Task;
use crate::search::watch::{Search, SearchState, Stepper, Timeline, Until};

pub(crate) struct SearchRun {
    pub timeline: Timeline,
    /// The board at the step on screen.
    pub position: Position,
    /// The count of this search gives its last step.
    pub costs: Costs,
    /// A jump that is too long for a frame goes on in this job.
    jump_job: Option<Job>,
    jump_status: JumpStatus,
}

/// What has been heard from the job of a long jump.
enum JumpStatus {
    /// No long jump is under way.
    Idle,
    /// The job has reported nothing yet.
    Started,
    /// The job has got this far, which has yet to be shown.
    Reported(SearchState),
    /// The job's latest report has been shown.
    Shown,
}

impl SearchRun {
    pub fn new(start: Stepper) -> Self {
        Self {
            position: Position::of_step(&start),
            timeline: Timeline::new(start),
            costs: Costs::new(),
            jump_job: None,
            jump_status: JumpStatus::Idle,
        }
    }

    /// Replaces the run by one that begins with `start`. The costs are kept, since a change of
    /// method does not outdate them.
    pub fn restart_with(&mut self, start: Stepper) {
        self.position = Position::of_step(&start);
        self.timeline = Timeline::new(start);
        self.cancel_jump();
    }

    pub fn job_slots(&mut self) -> Vec<JobSlot<'_>> {
        vec![&mut self.costs.job, &mut self.jump_job]
    }

    /// Notes how far the job of a long jump has got.
    pub fn record_progress(&mut self, state: SearchState) {
        self.jump_status = JumpStatus::Reported(state);
    }

    /// Takes the steps that fit into this frame, and starts a job for any more.
    fn begin_jump(&mut self, until: Until) -> Arrival {
        let mut stepper = match until {
            Until::Step(step) => self.timeline.nearest_before(step).clone(),
            Until::Rejection | Until::BackUp | Until::Solution => self.timeline.current().clone(),
        };
        let has_arrived = stepper.run_until(until, MAX_STEPS_IN_A_FRAME);
        if !has_arrived && let Stepper::Search(search) = &stepper {
            self.jump_job = Some(Job::search(Task::FastForward(search.clone(), until)));
            self.jump_status = JumpStatus::Started;
        }
        self.reach(stepper, has_arrived)
    }

    fn reach_state(&mut self, state: SearchState, until: Until) -> Arrival {
        let Stepper::Search(search) = self.timeline.current() else { return Arrival::Failed };
        let has_arrived = state.is_at(until);
        self.reach(Stepper::Search(Search { plan: search.plan.clone(), state }), has_arrived)
    }

    /// Shows `stepper`, unless it is only on its way to a step before the one on screen.
    fn reach(&mut self, stepper: Stepper, has_arrived: bool) -> Arrival {
        if has_arrived || stepper.step() > self.timeline.step() {
            let board = stepper.board();
            if board != *self.position.board {
                self.position = Position::new(stepper.problem(), board);
            }
            self.timeline.move_to(stepper);
        } else {
            self.timeline.add_checkpoint(&stepper);
        }
        if has_arrived { Arrival::Arrived } else { Arrival::NotYet }
    }
}

impl Run for SearchRun {
    fn step(&self) -> u64 {
        self.timeline.step()
    }

    fn last_step(&self) -> Option<u64> {
        match self.timeline.current() {
            Stepper::Removal(game) => Some(game.length()),
            Stepper::Search(search) => {
                let cost = self.costs.of(search.plan.strategy)?;
                cost.is_complete.then_some(cost.counts.steps)
            }
        }
    }

    fn furthest_step(&self) -> u64 {
        self.last_step().unwrap_or(self.timeline.furthest())
    }

    fn is_over(&self) -> bool {
        self.timeline.current().is_over()
    }

    fn advance(&mut self, until: Until, limit: u64) -> Arrival {
        let mut stepper = self.timeline.current().clone();
        let has_arrived = stepper.run_until(until, limit);
        self.reach(stepper, has_arrived)
    }

    fn jump(&mut self, until: Until) -> Arrival {
        let arrival = match &self.jump_status {
            JumpStatus::Reported(state) => {
                let state = state.clone();
                self.jump_status = JumpStatus::Shown;
                self.reach_state(state, until)
            }
            JumpStatus::Started | JumpStatus::Shown if self.jump_job.is_some() => Arrival::NotYet,
            // A job ends after some seconds, so that its reports cannot pile up unread.
            JumpStatus::Idle | JumpStatus::Shown => self.begin_jump(until),
            // A job that ended with no report would only fail again.
            JumpStatus::Started => Arrival::Failed,
        };
        if arrival != Arrival::NotYet {
            self.cancel_jump();
        }
        arrival
    }

    fn cancel_jump(&mut self) {
        self.jump_job = None;
        self.jump_status = JumpStatus::Idle;
    }
}
