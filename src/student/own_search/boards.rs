//! The board of every call of a search, and what the rules say of it.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::calls::{CallTree, TracedCall};
use super::change::Change;
use super::decoder::Decoder;
use super::value::Value;
use crate::rules::{Mark, Puzzle, Square, Verdict, targets};
use crate::search::watch::replay::PartialBoard;
use crate::student::search_trace::TraceEventKind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    Legal,
    InConflict,
    Solution,
}

pub(super) struct CallBoard {
    pub board: PartialBoard,
    pub standing: Standing,
    pub pieces: usize,
    /// How the board differs from the caller's.
    pub change: Change,
}

/// A solution that a call completes by itself, without calling again.
pub(super) struct LastPiece {
    pub call: usize,
    /// The index of the value in the trace.
    pub value: usize,
    pub board: PartialBoard,
    pub square: Square,
    pub mark: Mark,
}

pub(super) struct DecodedSearch<'a> {
    pub tree: CallTree<'a>,
    pub decoder: Decoder,
    /// There is one for each call. A call whose value is no board has its caller's.
    pub boards: Vec<CallBoard>,
    pub first_unreadable_call: Option<usize>,
    /// The key is the index of the event at which the piece is seen.
    pub last_pieces: BTreeMap<usize, LastPiece>,
    /// The number of pieces in a solution, unless none is known.
    pub target: Option<usize>,
    /// The levels at which some call is given a solution.
    levels_with_solutions: HashSet<usize>,
}

impl<'a> DecodedSearch<'a> {
    pub fn new(tree: CallTree<'a>, decoder: Decoder) -> Self {
        let mut search = Self {
            tree,
            boards: Vec::new(),
            first_unreadable_call: None,
            last_pieces: BTreeMap::new(),
            target: targets::optimum(decoder.puzzle.into(), decoder.n).pieces(),
            levels_with_solutions: HashSet::new(),
            decoder,
        };
        for call in 0..search.tree.calls.len() {
            search.add_board(call);
        }
        search.find_last_pieces();
        search
    }

    pub fn puzzle(&self) -> Puzzle {
        self.decoder.puzzle
    }

    /// Returns whether the variable is as long in the deepest call as in the first.
    pub fn never_grows(&self) -> bool {
        let length = |call: &TracedCall| {
            Some(Value::parse(&self.tree.trace.values[call.value?]).items.len())
        };
        let deepest = self.tree.calls.iter().max_by_key(|call| call.level);
        length(&self.tree.calls[0]) == deepest.and_then(length)
    }

    /// Counts the different values in the cells of a call's board.
    pub fn different_symbols_in(&self, call: usize) -> usize {
        let Some(value) = self.tree.calls[call].value else { return 0 };
        let value = Value::parse(&self.tree.trace.values[value]);
        self.decoder.symbols_in(&value).into_iter().collect::<BTreeSet<_>>().len()
    }

    /// Returns whether the search's very last call is this one, or is made within it.
    pub fn is_on_last_path(&self, call: usize) -> bool {
        let calls = &self.tree.calls;
        calls[call].end.is_none_or(|end| calls[calls.len() - 1].start < end)
    }

    pub fn blank_board(&self) -> PartialBoard {
        PartialBoard::new(self.decoder.blank_cells(None))
    }

    /// Decodes a value that a call has. `moves_made` counts those that the call has made itself.
    pub fn decode(&self, call: usize, value: usize, moves_made: usize) -> Option<PartialBoard> {
        let value = Value::parse(&self.tree.trace.values[value]);
        let level = self.tree.calls[call].level;
        self.decoder.decode_in_call(&value, level, &self.tree.arguments_of(call), moves_made)
    }

    /// Returns whether the calls that `call` makes are ever given a solution. If they are not, the
    /// program may be placing its last piece without a call.
    pub fn passes_solutions_on(&self, call: usize) -> bool {
        self.levels_with_solutions.contains(&(self.tree.calls[call].level + 1))
    }

    /// Returns whether a call lacks one piece of a solution, and could be placing that out of sight.
    pub fn may_finish_unseen(&self, call: usize) -> bool {
        let own = &self.boards[call];
        let is_one_short = own.standing == Standing::Legal && Some(own.pieces + 1) == self.target;
        is_one_short && !self.passes_solutions_on(call)
    }

    /// Returns each solution that is reached, with the index of its event, in the order of events.
    pub fn solutions_reached(&self) -> BTreeMap<usize, PartialBoard> {
        let mut reached = BTreeMap::new();
        for (call, board) in self.tree.calls.iter().zip(&self.boards) {
            if board.standing == Standing::Solution {
                reached.insert(call.start, PartialBoard::of(&board.board.board()));
            }
        }
        for (&event, piece) in &self.last_pieces {
            reached.insert(event, PartialBoard::of(&piece.board.board()));
        }
        reached
    }

    fn add_board(&mut self, index: usize) {
        let call = &self.tree.calls[index];
        let before = match call.parent {
            Some(parent) => self.boards[parent].board.clone(),
            None => self.blank_board(),
        };
        let decoded = match call.value {
            Some(value) => self.decode(index, value, 0),
            None => Some(before.clone()),
        };
        if decoded.is_none() {
            self.first_unreadable_call.get_or_insert(index);
        }
        let board = decoded.unwrap_or_else(|| before.clone());
        let standing = self.standing_of(&board);
        if standing == Standing::Solution {
            self.levels_with_solutions.insert(call.level);
        }
        let change = Change::between(&before, &board);
        self.boards.push(CallBoard { pieces: board.pieces().count(), board, standing, change });
    }

    fn standing_of(&self, board: &PartialBoard) -> Standing {
        let verdict = Verdict::of(self.puzzle().into(), &board.board());
        if verdict.solved {
            Standing::Solution
        } else if verdict.valid {
            Standing::Legal
        } else {
            Standing::InConflict
        }
    }

    /// Looks at every value of each call that is one piece short of a solution.
    fn find_last_pieces(&mut self) {
        let mut calls_begun = 0;
        let mut current = None;
        let mut seen = HashSet::new();
        for index in self.tree.events.clone() {
            let event = &self.tree.trace.events[index];
            if event.kind == TraceEventKind::Call {
                current = Some(calls_begun);
                calls_begun += 1;
                continue;
            }
            let Some(call) = current else { continue };
            let value = if event.kind == TraceEventKind::Value {
                Some(event.detail)
            } else {
                current = self.tree.calls[call].parent;
                event.value_of(self.tree.variable)
            };
            // A stale entry may already be the right one, so that placing it changes nothing.
            for value in value.into_iter().chain(self.tree.calls[call].value) {
                if let Some(piece) = self.last_piece(call, value)
                    && !self.last_pieces.contains_key(&index)
                    && !seen.contains(&piece.board.board())
                {
                    seen.insert(piece.board.board());
                    self.last_pieces.insert(index, piece);
                }
            }
        }
    }

    fn last_piece(&self, call: usize, value: usize) -> Option<LastPiece> {
        let own = &self.boards[call];
        if !self.may_finish_unseen(call) {
            return None;
        }
        let board = self.decode(call, value, 1)?;
        let mut new_pieces = board.pieces().filter(|&(at, mark)| own.board.get(at) != Some(mark));
        let (square, mark) = new_pieces.next()?;
        let is_last_piece =
            new_pieces.next().is_none() && self.standing_of(&board) == Standing::Solution;
        drop(new_pieces);
        is_last_piece.then_some(LastPiece { call, value, board, square, mark })
    }
}
