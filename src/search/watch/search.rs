//! A search that can be run a step at a time, and asked what its last step did.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Choice, Plan, SearchEvent, SearchState, Strategy, Until};
use crate::rules::diagonals::{Touch, ending_at, ends};
use crate::rules::queens::{Attack, LineKind};
use crate::rules::{Board, Mark, Square};
use crate::search::proxy;

/// Why a piece is rejected. The rejected piece is the `second` of the pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Conflict {
    Attack(Attack),
    Touch(Touch),
}

/// A search at one of its steps. Its clones share the plan, so a checkpoint is small.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Search {
    #[serde(with = "proxy")]
    pub plan: Arc<Plan>,
    pub state: SearchState,
}

impl Search {
    pub fn new(strategy: Strategy, given: Board) -> Self {
        Self { plan: Arc::new(Plan::new(strategy, given)), state: SearchState::new() }
    }

    /// Takes at most `limit` steps, and returns whether it has arrived.
    pub fn run_until(&mut self, until: Until, limit: u64) -> bool {
        if let Until::Step(step) = until {
            let steps_left = step.saturating_sub(self.state.counts.steps);
            self.run(limit.min(steps_left), |_| false);
        } else {
            self.run(limit, |event| until.stops_at(event));
        }
        self.state.is_at(until)
    }

    /// Takes at most `limit` steps, and ends early after a step whose event it `stops_at`.
    pub fn run(&mut self, limit: u64, stops_at: impl Fn(SearchEvent) -> bool) {
        let plan = &*self.plan;
        let state = &mut self.state;
        let tests_whole_boards = plan.strategy.tests_whole_boards();
        for _ in 0..limit {
            if state.is_over() {
                return;
            }
            state.counts.steps += 1;
            state.event =
                if tests_whole_boards { state.next_board(plan) } else { state.next_choice(plan) };
            if stops_at(state.event) {
                return;
            }
        }
    }

    /// Returns the index of each open call's choice, from the first call to the current one.
    pub fn path(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + '_ {
        self.state.stack.iter().map(|frame| frame.index)
    }

    /// Returns the number of open calls.
    pub fn depth(&self) -> usize {
        self.state.stack.len()
    }

    /// Returns the choices on the path.
    pub fn choices(&self) -> impl DoubleEndedIterator<Item = Choice> + ExactSizeIterator + '_ {
        self.path().enumerate().map(|(level, index)| self.plan.choice(level, index))
    }

    /// Returns the choice that the last step was about, unless it was about a whole board.
    pub fn current(&self) -> Option<Choice> {
        if self.plan.strategy.tests_whole_boards() || self.state.event == SearchEvent::Solved {
            return None;
        }
        self.choices().next_back()
    }

    /// Returns the reason why the current choice was rejected, if it was.
    pub fn conflict(&self) -> Option<Conflict> {
        if self.state.event != SearchEvent::Rejected {
            return None;
        }
        let Choice { square, mark, .. } = self.current()?;
        let board = self.board();
        match self.plan.strategy {
            Strategy::Queens(_) => nearest_attack(&board, square).map(Conflict::Attack),
            Strategy::Diagonals { .. } => first_touch(&board, square, mark).map(Conflict::Touch),
        }
    }

    /// Returns the cell's entry in the lecture's array, or `None` while the cell is undecided.
    pub fn entry(&self, cell: Square) -> Option<Mark> {
        if let Some(choice) = self.choices().find(|choice| choice.square == cell) {
            return Some(choice.mark);
        }
        let given = self.plan.given[cell];
        given.is_piece().then_some(given)
    }

    /// Returns the choices that the current call rejected before its current one.
    pub fn rejected_before(&self) -> impl Iterator<Item = Choice> + '_ {
        let level = self.depth().saturating_sub(1);
        let earlier_choices = match self.state.stack.last() {
            Some(frame) if self.current().is_some() => 0..frame.index,
            _ => 0..0,
        };
        let rejected = self.state.nodes.iter().filter(move |node| {
            node.event == SearchEvent::Rejected
                && usize::from(node.level) == level
                && earlier_choices.contains(&node.index.into())
        });
        rejected.map(move |node| self.plan.choice(level, node.index.into()))
    }

    /// Returns the pieces in place. A piece that is being rejected or taken back is left out.
    pub fn board(&self) -> Board {
        let is_withdrawn =
            matches!(self.state.event, SearchEvent::Rejected | SearchEvent::BackedUp);
        let mut standing = self.depth();
        if is_withdrawn && self.current().is_some() {
            standing -= 1;
        }
        let mut board = self.plan.given.clone();
        for choice in self.choices().take(standing) {
            board[choice.square] = choice.mark;
        }
        board
    }
}

/// Returns the attack on `second` by the queen that is the fewest rows away.
fn nearest_attack(board: &Board, second: Square) -> Option<Attack> {
    let attacks = board.occupied().filter_map(|first| {
        let line = LineKind::between(first, second)?;
        Some(Attack { first, second, line })
    });
    attacks.min_by_key(|attack| attack.first.row.abs_diff(second.row))
}

/// Returns a point at which `mark` in the cell `second` would touch a diagonal of `board`.
fn first_touch(board: &Board, second: Square, mark: Mark) -> Option<Touch> {
    ends(second, mark).into_iter().find_map(|point| {
        let first = ending_at(board, point).next()?;
        Some(Touch { first, second, point })
    })
}
