//! A recursive search, one step at a time. Its calls are a list, so that it can be stopped anywhere.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::plan::{Choice, Claims, Method, Plan, Strategy};
use crate::rules::diagonals::{Touch, ending_at, ends};
use crate::rules::queens::{Attack, Line};
use crate::rules::{Board, Mark, Square};
use crate::search::proxy;

/// What the last step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Event {
    Start,
    /// The choice stands, and the next level is next.
    Accepted,
    /// The piece is in conflict or, where whole boards are tested, some two pieces are.
    Rejected,
    /// The levels that are left cannot make up the target.
    Pruned,
    /// The last level is decided, and the target has not been reached.
    TooFew,
    /// The next level has run out of choices, so this one's is taken back.
    BackedUp,
    Solved,
    Exhausted,
}

/// A choice that has been tried: a node of the search tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Node {
    pub step: u64,
    pub solutions_before: u64,
    pub level: u8,
    pub index: u8,
    pub event: Event,
}

/// Why a piece is rejected. The piece is the `second` one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Conflict {
    Attack(Attack),
    Touch(Touch),
}

/// One call of the recursion: the choice that it is at, and the board that it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Call {
    index: usize,
    claims: Claims,
    pieces: usize,
    has_conflict: bool,
}

impl Call {
    /// The call that `choice` leads to.
    #[inline(always)]
    fn after(self, choice: Choice) -> Self {
        Self {
            index: 0,
            claims: self.claims.and(choice.claims),
            pieces: self.pieces + usize::from(choice.mark.is_piece()),
            has_conflict: self.has_conflict | self.claims.clash(choice.claims),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Counts {
    /// Each try and each back-up is a step, and so is the end.
    pub steps: u64,
    pub tries: u64,
    pub tries_to_first: Option<u64>,
    pub solutions: u64,
}

/// All that changes during a search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct State {
    calls: Vec<Call>,
    /// What each call has tried so far, and for a while what the calls that have just ended did.
    pub(super) nodes: Vec<Node>,
    pub event: Event,
    pub counts: Counts,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Search {
    #[serde(with = "proxy")]
    pub plan: Arc<Plan>,
    pub state: State,
}

impl Search {
    pub fn new(strategy: Strategy, given: Board) -> Self {
        let (calls, nodes, counts) = Default::default();
        let state = State { calls, nodes, event: Event::Start, counts };
        Self { plan: Plan::new(strategy, given).into(), state }
    }

    /// Takes up to `limit` steps, and ends early after one whose event `is_wanted`.
    pub fn run(&mut self, limit: u64, is_wanted: impl Fn(Event) -> bool) {
        let (plan, state) = (&*self.plan, &mut self.state);
        let tests_whole_boards = plan.strategy.tests_whole_boards();
        for _ in 0..limit {
            if state.event == Event::Exhausted {
                return;
            }
            state.counts.steps += 1;
            state.event =
                if tests_whole_boards { state.next_board(plan) } else { state.next_choice(plan) };
            if is_wanted(state.event) {
                return;
            }
        }
    }

    /// The index of each call's choice, from the first call to the current one.
    pub fn path(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + '_ {
        self.state.calls.iter().map(|call| call.index)
    }

    pub fn depth(&self) -> usize {
        self.state.calls.len()
    }

    /// The choices on the path.
    pub fn choices(&self) -> impl DoubleEndedIterator<Item = Choice> + ExactSizeIterator + '_ {
        self.path().enumerate().map(|(level, index)| self.plan.choice(level, index))
    }

    /// The one choice that the last step was about, if there is one.
    pub fn current(&self) -> Option<Choice> {
        let is_about_one =
            !self.plan.strategy.tests_whole_boards() && self.state.event != Event::Solved;
        self.choices().next_back().filter(|_| is_about_one)
    }

    pub fn conflict(&self) -> Option<Conflict> {
        let Choice { square: second, mark, .. } =
            self.current().filter(|_| self.state.event == Event::Rejected)?;
        let board = self.board();
        if mark == Mark::Queen {
            let attack =
                |first| Some(Attack { first, second, line: Line::between(first, second)? });
            let nearest = board
                .occupied()
                .filter_map(attack)
                .min_by_key(|attack| attack.first.row.abs_diff(second.row));
            return nearest.map(Conflict::Attack);
        }
        let touch = |point| Some(Touch { first: ending_at(&board, point).next()?, second, point });
        ends(second, mark).into_iter().find_map(touch).map(Conflict::Touch)
    }

    /// The cell's entry in the lecture's array, unless it is undecided.
    pub fn entry(&self, cell: Square) -> Option<Mark> {
        let chosen = self.choices().find(|choice| choice.square == cell).map(|choice| choice.mark);
        chosen.or(Some(self.plan.given[cell]).filter(|mark| mark.is_piece()))
    }

    /// The choices that the current call rejected before its current one.
    pub fn rejected_before(&self) -> impl Iterator<Item = Choice> + '_ {
        let last = self.path().enumerate().next_back().filter(|_| self.current().is_some());
        let (level, index) = last.unwrap_or_default();
        let earlier = self.state.nodes.iter().filter(move |node| {
            usize::from(node.level) == level && usize::from(node.index) < index
        });
        let rejected = earlier.filter(|node| node.event == Event::Rejected);
        rejected.map(move |node| self.plan.choice(level, node.index.into()))
    }

    /// The pieces in place. One that is being rejected or taken back is not among them.
    pub fn board(&self) -> Board {
        let is_off = matches!(self.state.event, Event::Rejected | Event::BackedUp);
        let standing = self.depth() - usize::from(is_off && self.current().is_some());
        let mut board = self.plan.given.clone();
        for choice in self.choices().take(standing) {
            board[choice.square] = choice.mark;
        }
        board
    }
}

impl State {
    /// Backtracking.
    #[inline(always)]
    fn next_choice(&mut self, plan: &Plan) -> Event {
        match self.calls.last_mut() {
            Some(call) if self.event != Event::Accepted && call.index + 1 < plan.width => {
                call.index += 1
            }
            Some(_) if self.event != Event::Accepted => {
                self.calls.pop();
                return if self.calls.is_empty() { Event::Exhausted } else { Event::BackedUp };
            }
            _ => self.calls.push(self.next_call(plan)),
        }
        self.judge(plan)
    }

    /// Counts on as an odometer does: the last row that has another column moves, and those below
    /// it start again.
    #[inline(always)]
    fn next_board(&mut self, plan: &Plan) -> Event {
        let repeats_columns = plan.strategy == Strategy::Queens(Method::BruteForce);
        let mut first_untried = 0;
        match self.calls.last() {
            Some(call) => first_untried = call.index + 1,
            None => self.calls.push(self.next_call(plan)),
        }
        while let Some(&Call { claims, .. }) = self.calls.last() {
            let level = self.calls.len() - 1;
            let is_open = |&index: &usize| {
                repeats_columns || !claims.share_a_column(plan.choice(level, index).claims)
            };
            let Some(index) = (first_untried..plan.width).find(is_open) else {
                self.calls.pop();
                first_untried = self.calls.last().map_or(0, |call| call.index + 1);
                continue;
            };
            self.calls[level].index = index;
            if self.calls.len() == plan.levels {
                return self.judge(plan);
            }
            self.note(Event::Accepted);
            self.calls.push(self.next_call(plan));
            first_untried = 0;
        }
        Event::Exhausted
    }

    #[inline(always)]
    fn next_call(&self, plan: &Plan) -> Call {
        match self.calls.last() {
            Some(call) => call.after(plan.choice(self.calls.len() - 1, call.index)),
            None => Call {
                index: 0,
                claims: plan.given_claims(),
                pieces: plan.given.count(),
                has_conflict: false,
            },
        }
    }

    /// One try.
    #[inline(always)]
    fn judge(&mut self, plan: &Plan) -> Event {
        let level = self.calls.len() - 1;
        let Call { pieces, has_conflict, .. } =
            self.calls[level].after(plan.choice(level, self.calls[level].index));
        let event = plan.judge(has_conflict, pieces, plan.levels - level - 1);
        self.note(event);
        self.counts.tries += 1;
        if event == Event::Solved {
            self.counts.solutions += 1;
            self.counts.tries_to_first.get_or_insert(self.counts.tries);
        }
        event
    }

    #[inline(always)]
    fn note(&mut self, event: Event) {
        let level = self.calls.len() - 1;
        while self.nodes.pop_if(|node| usize::from(node.level) > level).is_some() {}
        let (step, solutions_before) = (self.counts.steps, self.counts.solutions);
        let (level, index) = (level as u8, self.calls[level].index as u8);
        self.nodes.push(Node { step, solutions_before, level, index, event });
    }
}

impl Plan {
    /// What comes of a try that leaves so many `pieces` on the board and so many levels open.
    #[inline(always)]
    pub(super) fn judge(&self, has_conflict: bool, pieces: usize, open: usize) -> Event {
        let prunes = matches!(self.strategy, Strategy::Diagonals { prunes: true, .. });
        if has_conflict {
            Event::Rejected
        } else if pieces == self.target() {
            Event::Solved
        } else if open == 0 {
            Event::TooFew
        } else if prunes && pieces + open < self.target() {
            Event::Pruned
        } else {
            Event::Accepted
        }
    }
}
