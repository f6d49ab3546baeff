//! Step through: one recorded call of the student's function, as a run of steps for the player.

use crate::app::job::{BoardQuestion, Job, Work};
use crate::app::player::{Arrival, Pace, Player, Run};
use crate::search::watch::Until;
use crate::student::{Call, RecordedStep, Recording};

pub(crate) struct Debugger {
    pub(super) question: BoardQuestion,
    /// The job that records the call.
    pub(super) job: Option<Job>,
    pub player: Player<RecordedCall>,
}

pub(crate) struct RecordedCall {
    /// This is `None` until the call has been recorded.
    call: Option<Box<Call>>,
    /// The index of the step on screen.
    index: usize,
}

impl Debugger {
    pub(super) fn new(question: BoardQuestion, pace: Pace) -> Self {
        let job = Some(Job::new(Work::Record(question.clone())));
        let player = Player::new(RecordedCall { call: None, index: 0 }, pace);
        Self { question, job, player }
    }

    pub fn set_recording(&mut self, call: Box<Call>) {
        self.job = None;
        self.player.run.call = Some(call);
    }

    /// The call, once it has been recorded.
    pub fn call(&self) -> Option<&Call> {
        self.player.run.call.as_deref()
    }

    pub fn recording(&self) -> Option<&Recording> {
        self.call()?.recording.as_ref()
    }

    pub fn steps(&self) -> &[RecordedStep] {
        self.player.run.steps()
    }

    /// The index of the step on screen.
    pub fn index(&self) -> usize {
        self.player.run.index
    }

    /// The step on screen.
    pub fn step(&self) -> Option<&RecordedStep> {
        self.steps().get(self.index())
    }

    pub fn is_at_end(&self) -> bool {
        self.player.run.is_over()
    }

    /// The output so far. The last step has all of it, since a line that raises may print first.
    pub fn printed(&self) -> &str {
        let all = self.call().map_or("", |call| &call.printed);
        if self.is_at_end() {
            return all;
        }
        let characters = self.step().map_or(0, |step| step.printed);
        match all.char_indices().nth(characters) {
            Some((end, _)) => &all[..end],
            None => all,
        }
    }
}

impl RecordedCall {
    fn steps(&self) -> &[RecordedStep] {
        let recording = self.call.as_ref().and_then(|call| call.recording.as_ref());
        recording.map_or(&[], |recording| &recording.steps)
    }

    /// A call has no rejections or solutions to stop at, so those stand for its end.
    fn step_of(&self, until: Until) -> u64 {
        match until {
            Until::Step(step) => step.min(self.furthest_step()),
            Until::Rejection | Until::BackUp | Until::Solution => self.furthest_step(),
        }
    }
}

impl Run for RecordedCall {
    fn step(&self) -> u64 {
        self.index as u64
    }

    fn last_step(&self) -> Option<u64> {
        self.call.is_some().then(|| self.furthest_step())
    }

    fn furthest_step(&self) -> u64 {
        self.steps().len().saturating_sub(1) as u64
    }

    fn is_over(&self) -> bool {
        self.step() >= self.furthest_step()
    }

    fn advance(&mut self, until: Until, limit: u64) -> Arrival {
        if self.call.is_none() {
            return Arrival::NotYet;
        }
        let goal = self.step_of(until);
        self.index = goal.min(self.step() + limit) as usize;
        if self.step() == goal { Arrival::Arrived } else { Arrival::NotYet }
    }

    fn jump(&mut self, until: Until) -> Arrival {
        if self.call.is_none() {
            return Arrival::NotYet;
        }
        self.index = self.step_of(until) as usize;
        Arrival::Arrived
    }
}
