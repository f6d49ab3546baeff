//! Some calls of a search, on which each way of reading its variable is tried.

use std::collections::{BTreeMap, BTreeSet};

use super::calls::CallTree;
use super::change::Change;
use super::decoder::{BoardShape, Decoder};
use super::value::{Atom, Value};
use crate::rules::{Puzzle, Square, Verdict};
use crate::search::watch::replay::PartialBoard;

/// A sample has so many of the first calls, and as many again that are spread over the rest.
const OPENING_CALLS: usize = 100;
/// A reading is given up once it has lost pieces in more than one of so many calls.
const CALLS_PER_LOSS: usize = 4;
/// To save time, it is given up sooner if it has lost pieces in most calls, and in more than these.
const MAX_EARLY_LOSSES: usize = 4;
/// A loss, or a board that cannot be decoded, counts as so many lesser irregularities.
const LOSS_PENALTY: usize = 4;

struct SampledCall {
    value: Value,
    level: usize,
    arguments: Vec<Option<i64>>,
    goes_deeper: bool,
}

pub(super) struct Sample {
    /// The first of these is the first call of the search.
    calls: BTreeMap<usize, SampledCall>,
    /// Each pair is a call and one that it makes.
    pairs: Vec<[usize; 2]>,
}

/// How much the boards of a reading change as a search's do, by one move a call.
///
/// It does not ask whether the moves are legal, because a reading must not explain a bug away.
#[derive(Clone, Copy, Default)]
pub(super) struct Fit {
    /// This is 0 if each call makes exactly one move.
    pub penalty: usize,
    moves: usize,
    /// The moves of a queen in the row, or else the column, that the depth of the call suggests.
    orderly_moves: usize,
    /// Whether some call decides that a cell stays empty.
    pub has_empty_moves: bool,
    /// Whether pieces come or go in ways that leftovers from earlier tries would explain.
    pub may_have_stale_pieces: bool,
}

impl Fit {
    pub fn has_moves(self) -> bool {
        self.moves > 0
    }

    pub fn is_orderly(self) -> bool {
        self.orderly_moves == self.moves
    }
}

impl Sample {
    pub fn of(tree: &CallTree) -> Self {
        let count = tree.calls.len();
        let stride = count.div_ceil(OPENING_CALLS);
        let spread = (OPENING_CALLS..count).rev().step_by(stride);
        let mut sample = Self { calls: BTreeMap::new(), pairs: Vec::new() };
        for call in (0..count.min(OPENING_CALLS)).chain(spread) {
            sample.add(tree, call);
            if let Some(parent) = tree.calls[call].parent {
                sample.add(tree, parent);
                sample.pairs.push([parent, call]);
            }
        }
        sample
    }

    fn add(&mut self, tree: &CallTree, index: usize) {
        let call = &tree.calls[index];
        self.calls.entry(index).or_insert_with(|| SampledCall {
            value: Value::parse(call.value.map_or("[]", |value| &tree.trace.values[value])),
            level: call.level,
            arguments: tree.arguments_of(index),
            goes_deeper: !call.children.is_empty(),
        });
    }

    pub fn pair_count(&self) -> usize {
        self.pairs.len()
    }

    pub fn argument_count(&self) -> usize {
        self.calls[&0].arguments.len()
    }

    pub fn values(&self) -> impl Iterator<Item = &Value> {
        self.calls.values().map(|call| &call.value)
    }

    pub fn longest(&self) -> usize {
        self.values().map(|value| value.items.len()).max().unwrap_or(0)
    }

    pub fn has_fixed_length(&self) -> bool {
        let longest = self.longest();
        longest > 0 && self.values().all(|value| value.items.len() == longest)
    }

    /// Returns whether the rows are one and the same list, as `[[0] * n] * n` makes them.
    pub fn has_shared_rows(&self) -> bool {
        let has_equal_rows =
            |value: &Value| value.items.windows(2).all(|two| two[0].parts == two[1].parts);
        self.has_fixed_length() && self.values().all(has_equal_rows)
    }

    /// Returns the symbols that could be pieces. One that fills most of the first board cannot.
    pub fn symbols(&self, decoder: &Decoder) -> BTreeSet<Atom> {
        let at_first = decoder.symbols_in(&self.calls[&0].value);
        let mut symbols: BTreeSet<&Atom> =
            self.values().flat_map(|value| decoder.symbols_in(value)).collect();
        symbols.retain(|symbol| {
            let count = at_first.iter().filter(|&other| other == symbol).count();
            count < 2 || 4 * count < at_first.len()
        });
        symbols.into_iter().cloned().collect()
    }

    fn decode(&self, decoder: &Decoder, call: usize) -> Option<PartialBoard> {
        let SampledCall { value, level, arguments, .. } = &self.calls[&call];
        decoder.decode_in_call(value, *level, arguments, 0)
    }

    fn change(&self, decoder: &Decoder, parent: usize, child: usize) -> Option<Change> {
        let change = Change::between(&self.decode(decoder, parent)?, &self.decode(decoder, child)?);
        let is_first_child = child == parent + 1;
        // A search that swaps columns does change the entries beyond its frontier.
        let may_swap = matches!(decoder.shape, BoardShape::Columns { .. });
        if !decoder.skips_stale || !is_first_child || may_swap {
            return Some(change);
        }
        // A piece that has only just been placed is not stale, and must not be skipped.
        let whole = |call: usize| decoder.decode(&self.calls[&call].value, Some(decoder.n.pow(2)));
        let [before, after] = [whole(parent)?, whole(child)?];
        let shown = self.decode(decoder, child)?;
        let skips_new_piece = after
            .pieces()
            .any(|(at, mark)| before.get(at) != Some(mark) && shown.get(at) != Some(mark));
        (!skips_new_piece).then_some(change)
    }

    /// Returns `None` if the reading does not fit at all, or has a penalty of `limit` or more.
    pub fn fit(&self, decoder: &Decoder, limit: usize) -> Option<Fit> {
        let mut fit = Fit::default();
        if !is_legal(decoder.puzzle, &self.decode(decoder, 0)?) {
            // Before its first move, a search has no conflict.
            fit.penalty += LOSS_PENALTY;
            fit.may_have_stale_pieces = true;
        }
        let mut losses = 0;
        for (tried, &[parent, child]) in self.pairs.iter().enumerate() {
            match self.change(decoder, parent, child).unwrap_or(Change::Loss) {
                Change::Move(square, mark) => {
                    fit.has_empty_moves |= !mark.is_piece();
                    fit.add_move(decoder, square, self.calls[&parent].level);
                }
                Change::Nothing => fit.penalty += 1,
                Change::Several => {
                    fit.penalty += 1;
                    fit.may_have_stale_pieces = true;
                }
                Change::Loss => {
                    losses += 1;
                    fit.penalty += LOSS_PENALTY;
                    fit.may_have_stale_pieces = true;
                }
            }
            let is_hopeless = losses > MAX_EARLY_LOSSES && losses * 2 > tried;
            // Skipping pieces is justified only if it leaves nothing else to be explained.
            let skips_in_vain = decoder.skips_stale && fit.may_have_stale_pieces;
            if fit.penalty >= limit || is_hopeless || skips_in_vain {
                return None;
            }
        }
        (fit.penalty < limit && losses * CALLS_PER_LOSS <= self.pairs.len()).then_some(fit)
    }

    /// Returns the share of legal boards among those that the search goes deeper from.
    pub fn legality(&self, decoder: &Decoder) -> f64 {
        let deeper: Vec<usize> =
            self.calls.iter().filter(|(_, call)| call.goes_deeper).map(|(&at, _)| at).collect();
        let boards = deeper.iter().filter_map(|&call| self.decode(decoder, call));
        let legal = boards.filter(|board| is_legal(decoder.puzzle, board)).count();
        (legal + 1) as f64 / (deeper.len() + 1) as f64
    }
}

impl Fit {
    fn add_move(&mut self, decoder: &Decoder, square: Square, level: usize) {
        let is_first_move = self.moves == 0 && level == 0;
        let may_fill_columns = !matches!(decoder.shape, BoardShape::Columns { .. });
        let is_at_an_edge =
            square.row == 0 || square.row == decoder.n - 1 || (may_fill_columns && square.col == 0);
        if is_first_move && !is_at_an_edge {
            // The board most likely has a margin.
            self.penalty += 1;
        }
        self.moves += 1;
        let is_next =
            |line: usize| [level, level + 1].contains(&line) || line + level + 1 == decoder.n;
        if decoder.puzzle == Puzzle::Diagonals || is_next(square.row) || is_next(square.col) {
            self.orderly_moves += 1;
        }
    }
}

fn is_legal(puzzle: Puzzle, board: &PartialBoard) -> bool {
    Verdict::of(puzzle.into(), &board.board()).valid
}
