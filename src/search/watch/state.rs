//! Takes the steps of a recursive search. The call stack is a `Vec`, so the search can pause anywhere.

use serde::{Deserialize, Serialize};

use super::occupancy::Occupancy;
use super::{Choice, Method, Plan, SearchEvent, Until};

/// A node of the search tree, which is a choice that has been tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SearchNode {
    /// The step at which the choice was tried.
    pub step: u64,
    pub solutions_before: u64,
    pub level: u16,
    /// The position of the choice among those of its level.
    pub index: u16,
    pub event: SearchEvent,
}

/// The work that a search has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Counts {
    /// Each try and each back-up is a step, and so is the end.
    pub steps: u64,
    pub tries: u64,
    /// The number of tries up to and including the first solution.
    pub tries_to_first: Option<u64>,
    pub solutions: u64,
}

/// One call of the recursion: the choice that it is at, and a summary of the board that it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct StackFrame {
    pub index: usize,
    occupancy: Occupancy,
    pub pieces: usize,
    pub has_conflict: bool,
}

impl StackFrame {
    /// Returns the first call, whose board holds only the given pieces.
    #[inline(always)]
    pub fn root(plan: &Plan) -> Self {
        let occupancy = Occupancy::of_board(&plan.given);
        Self { index: 0, occupancy, pieces: plan.given.piece_count(), has_conflict: false }
    }

    /// Returns the call that `choice` leads to.
    #[inline(always)]
    pub fn after(self, choice: Choice) -> Self {
        Self {
            index: 0,
            occupancy: self.occupancy.union(choice.occupancy),
            pieces: self.pieces + choice.pieces(),
            // Unlike `||`, this needs no branch.
            has_conflict: self.has_conflict | self.occupancy.overlaps(choice.occupancy),
        }
    }
}

/// The part of a search that changes with each step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SearchState {
    pub(super) stack: Vec<StackFrame>,
    /// The choices that each open call has tried so far. Those of calls that have ended stay until
    /// the next try.
    pub(super) nodes: Vec<SearchNode>,
    pub event: SearchEvent,
    pub counts: Counts,
}

impl SearchState {
    pub(super) fn new() -> Self {
        Self {
            stack: Vec::new(),
            nodes: Vec::new(),
            event: SearchEvent::Start,
            counts: Counts::default(),
        }
    }

    #[inline]
    pub(super) fn is_over(&self) -> bool {
        self.event == SearchEvent::Exhausted
    }

    /// Returns whether a run that goes `until` some point has to stop here.
    pub fn is_at(&self, until: Until) -> bool {
        let has_reached_step = matches!(until, Until::Step(step) if step <= self.counts.steps);
        has_reached_step || until.stops_at(self.event)
    }

    /// Takes one step of backtracking. It goes down a level after an accepted choice, otherwise
    /// on to the next choice, and back up when there is none.
    #[inline(always)]
    pub(super) fn next_choice(&mut self, plan: &Plan) -> SearchEvent {
        let was_accepted = self.event == SearchEvent::Accepted;
        match self.stack.last_mut() {
            Some(frame) if !was_accepted && frame.index + 1 < plan.width => frame.index += 1,
            Some(_) if !was_accepted => return self.back_up(),
            _ => self.push_frame(plan),
        }
        self.try_current_choice(plan)
    }

    #[inline(always)]
    fn back_up(&mut self) -> SearchEvent {
        self.stack.pop();
        if self.stack.is_empty() { SearchEvent::Exhausted } else { SearchEvent::BackedUp }
    }

    /// Takes one step of a method that tests whole boards. The boards count up like an odometer:
    /// the last row that has another column moves on to it, and the rows below start again.
    #[inline(always)]
    pub(super) fn next_board(&mut self, plan: &Plan) -> SearchEvent {
        let repeats_columns = plan.strategy.method() == Method::BruteForce;
        let mut first_untried = self.first_untried();
        if self.stack.is_empty() {
            self.push_frame(plan);
        }
        while let Some(&StackFrame { occupancy, .. }) = self.stack.last() {
            let level = self.stack.len() - 1;
            let is_allowed = |&index: &usize| {
                repeats_columns || !occupancy.shares_a_column(plan.choice(level, index).occupancy)
            };
            let next_index = (first_untried..plan.width).find(is_allowed);
            let Some(index) = next_index else {
                self.stack.pop();
                first_untried = self.first_untried();
                continue;
            };
            self.stack[level].index = index;
            if self.stack.len() == plan.levels {
                return self.try_current_choice(plan);
            }
            self.record_node(SearchEvent::Accepted);
            self.push_frame(plan);
            first_untried = 0;
        }
        SearchEvent::Exhausted
    }

    /// Returns the index that follows the innermost call's choice, or 0 if there is no call.
    #[inline(always)]
    fn first_untried(&self) -> usize {
        self.stack.last().map_or(0, |frame| frame.index + 1)
    }

    #[inline(always)]
    fn push_frame(&mut self, plan: &Plan) {
        let frame = match self.stack.last() {
            Some(caller) => caller.after(plan.choice(self.stack.len() - 1, caller.index)),
            None => StackFrame::root(plan),
        };
        self.stack.push(frame);
    }

    /// Judges the innermost call's choice, and counts it as a try.
    #[inline(always)]
    fn try_current_choice(&mut self, plan: &Plan) -> SearchEvent {
        let level = self.stack.len() - 1;
        let frame = &self.stack[level];
        let after = frame.after(plan.choice(level, frame.index));
        let event = plan.judge(level, after.pieces, after.has_conflict);
        self.record_node(event);
        self.counts.tries += 1;
        if event == SearchEvent::Solved {
            self.counts.solutions += 1;
            self.counts.tries_to_first.get_or_insert(self.counts.tries);
        }
        event
    }

    /// Adds the innermost call's choice to the nodes, and drops those of the calls that have ended.
    #[inline(always)]
    fn record_node(&mut self, event: SearchEvent) {
        let level = self.stack.len() - 1;
        while self.nodes.last().is_some_and(|node| usize::from(node.level) > level) {
            self.nodes.pop();
        }
        self.nodes.push(SearchNode {
            step: self.counts.steps,
            solutions_before: self.counts.solutions,
            level: level as u16,
            index: self.stack[level].index as u16,
            event,
        });
    }
}
