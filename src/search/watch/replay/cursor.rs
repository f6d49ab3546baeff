//! A replay at one of its steps.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{BoardSnapshot, MissedMove, Replay, ReplayNode, ReplayStep, StepKind};
use crate::rules::Square;
use crate::search::watch::{SearchEvent, Until};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct ReplayCursor {
    pub replay: Arc<Replay>,
    pub step: u64,
    /// Whether conflicts and solutions are shown. They are not while the reading is only a guess.
    pub is_judged: bool,
}

impl ReplayCursor {
    /// Returns the same replay at another step, or at its last if it has no such step.
    pub fn at(&self, step: u64) -> Self {
        Self { step: step.min(self.replay.last_step()), ..self.clone() }
    }

    pub fn current(&self) -> ReplayStep {
        self.replay.steps[self.step as usize]
    }

    pub fn snapshot(&self) -> &BoardSnapshot {
        &self.replay.snapshots[self.current().snapshot]
    }

    pub fn node(&self) -> Option<&ReplayNode> {
        self.current().node.map(|index| &self.replay.nodes[index])
    }

    /// Returns the indices of the open nodes, from the outermost to the current one.
    pub fn open_nodes(&self) -> Vec<usize> {
        let parent = |&index: &usize| self.replay.nodes[index].parent;
        let mut open: Vec<usize> = std::iter::successors(self.current().node, parent).collect();
        open.reverse();
        open
    }

    pub fn event_of(&self, node: &ReplayNode) -> SearchEvent {
        if self.is_judged { node.event } else { SearchEvent::Accepted }
    }

    /// Returns the square that the latest step has decided, or is backing up from.
    pub fn current_square(&self) -> Option<Square> {
        if self.current().kind == StepKind::End || self.missed_move().is_some() {
            return None;
        }
        Some(Square::from_index(self.node()?.square?, self.replay.n()))
    }

    /// Returns the move that was passed over, if this is the step that shows it.
    pub fn missed_move(&self) -> Option<&MissedMove> {
        let missed = self.replay.missed_move.as_ref()?;
        (self.is_judged && missed.step == self.step).then_some(missed)
    }

    /// Returns the step that a jump goes to, if there is such a step after this one.
    pub fn find(&self, until: Until) -> Option<u64> {
        let stops_at = |step: &ReplayStep| match (step.kind, step.node) {
            (StepKind::Call | StepKind::LastPiece, Some(node)) => {
                until.stops_at(self.event_of(&self.replay.nodes[node]))
            }
            (StepKind::Return | StepKind::Abandon, _) => until == Until::BackUp,
            _ => false,
        };
        if let Until::Step(step) = until {
            return Some(step.min(self.replay.last_step()));
        }
        let next = self.step + 1;
        let distance = self.replay.steps[next as usize..].iter().position(stops_at)?;
        Some(next + distance as u64)
    }
}
