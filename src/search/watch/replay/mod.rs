//! A search that a student's program has made, kept whole so that it can be watched.

mod cursor;
mod partial_board;
mod tree;

pub(crate) use cursor::ReplayCursor;
pub(crate) use partial_board::PartialBoard;

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Decision, SearchEvent};
use crate::rules::{Board, Mark, Puzzle, Square};
use crate::search::proxy;

/// The preview of a search has so many boards, which are looked for in so many steps.
const OPENING_BOARDS: usize = 5;
const MAX_OPENING_STEPS: usize = 300;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Replay {
    pub puzzle: Puzzle,
    /// The name of the variable that is the board.
    pub variable: String,
    /// The first step comes before any call, and the last says how the program ended.
    pub steps: Vec<ReplayStep>,
    /// Each node comes before its descendants.
    pub nodes: Vec<ReplayNode>,
    pub snapshots: Vec<BoardSnapshot>,
    /// Each different call as Python would write it, such as `place(2)`.
    pub signatures: Vec<String>,
    /// The greatest number of siblings, and the number of levels.
    pub width: usize,
    pub depth: usize,
    /// The number of different solutions that are reached.
    pub solutions: u64,
    pub ending: Ending,
    pub missed_move: Option<MissedMove>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReplayStep {
    pub kind: StepKind,
    /// The innermost node that is open, or the one that has just ended.
    pub node: Option<usize>,
    /// An index into the snapshots.
    pub snapshot: usize,
    /// The line of the main file, counted from 1. It is 0 where no line is to be marked.
    pub line: usize,
    /// The number of characters that have been printed.
    pub printed: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum StepKind {
    Start,
    Call,
    /// A call completes a solution by itself, without calling again.
    LastPiece,
    Return,
    /// A call is left without returning.
    Abandon,
    End,
}

/// A call, or a last piece that a call places by itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReplayNode {
    pub parent: Option<usize>,
    pub level: usize,
    /// The index after the node's last descendant.
    pub end: usize,
    /// The number of the call, counted from 1. A last piece has that of the call that places it.
    pub call: usize,
    /// An index into the signatures. A last piece has none.
    pub signature: Option<usize>,
    pub first_step: u64,
    pub last_step: u64,
    pub event: SearchEvent,
    /// The number of different solutions that have been reached before this node.
    pub solutions_before: u64,
    /// The number of nodes in this branch that are solutions.
    pub solutions_within: u64,
    pub decision: Option<Decision>,
    /// The square that the decision is about, counted in reading order.
    pub square: Option<usize>,
}

/// The board's variable at one moment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BoardSnapshot {
    pub board: PartialBoard,
    /// The start of the variable's value. Every kind of collection is written as a list.
    pub value: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Finished,
    CutOff,
    TimedOut,
    Crashed,
}

/// A legal move that the search has passed over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MissedMove {
    /// The step at which it is shown, which is the start of the call that should have made it.
    pub step: u64,
    #[serde(with = "proxy")]
    pub square: Square,
    #[serde(with = "proxy")]
    pub mark: Mark,
    /// A solution that the move would have led to.
    pub solution: Option<PartialBoard>,
}

impl Replay {
    pub fn n(&self) -> usize {
        self.snapshots[0].board.n()
    }

    pub fn last_step(&self) -> u64 {
        self.steps.len() as u64 - 1
    }

    /// Returns the steps of the first few calls that each show a new arrangement of pieces. The
    /// last of them has both kinds of diagonal, if any early call has.
    pub fn opening_steps(&self) -> Vec<u64> {
        let mut seen = HashSet::from([Board::new(self.n())]);
        let mut steps = Vec::new();
        for (index, step) in (0..).zip(&self.steps).take(MAX_OPENING_STEPS) {
            let board = self.snapshots[step.snapshot].board.board();
            if step.kind != StepKind::Call || seen.contains(&board) {
                continue;
            }
            let kinds: HashSet<Mark> = board.pieces().map(|(_, mark)| mark).collect();
            let has_all_kinds = self.puzzle == Puzzle::Queens || kinds.len() == 2;
            if steps.len() + 1 < OPENING_BOARDS || has_all_kinds {
                steps.push(index);
            }
            if steps.len() == OPENING_BOARDS {
                break;
            }
            seen.insert(board);
        }
        steps
    }

    pub fn call_count(&self) -> usize {
        self.nodes.iter().rfind(|node| node.signature.is_some()).map_or(0, |node| node.call)
    }
}
