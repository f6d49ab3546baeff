//! A student's search, as a run of steps for the player.

use crate::app::player::{Arrival, Run};
use crate::app::position::Position;
use crate::search::watch::Until;
use crate::search::watch::replay::ReplayCursor;

pub(crate) struct ReplayRun {
    pub cursor: ReplayCursor,
    /// The board at the step on screen.
    pub position: Position,
}

impl ReplayRun {
    pub fn new(cursor: ReplayCursor) -> Self {
        Self { position: Position::of_replay(&cursor), cursor }
    }

    /// Every jump stops at the end of the search.
    fn goal(&self, until: Until) -> u64 {
        self.cursor.find(until).unwrap_or(self.furthest_step())
    }

    fn go_to(&mut self, step: u64) {
        if step != self.step() {
            *self = Self::new(self.cursor.at(step));
        }
    }
}

impl Run for ReplayRun {
    fn step(&self) -> u64 {
        self.cursor.step
    }

    fn last_step(&self) -> Option<u64> {
        Some(self.furthest_step())
    }

    fn furthest_step(&self) -> u64 {
        self.cursor.replay.last_step()
    }

    fn is_over(&self) -> bool {
        self.step() == self.furthest_step()
    }

    fn advance(&mut self, until: Until, limit: u64) -> Arrival {
        let goal = self.goal(until);
        self.go_to(goal.min(self.step() + limit));
        if self.step() == goal { Arrival::Arrived } else { Arrival::NotYet }
    }

    fn jump(&mut self, until: Until) -> Arrival {
        self.go_to(self.goal(until));
        Arrival::Arrived
    }
}
