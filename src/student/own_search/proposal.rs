//! Proposes how one variable holds a board: its size, its shape and its symbols.

use std::collections::BTreeSet;

use super::calls::CallTree;
use super::decoder::{BoardShape, Decoder, Frontier};
use super::sample::{Fit, Sample};
use super::value::{Atom, Value};
use crate::rules::Puzzle;

pub(crate) const MAX_SEARCH_N: usize = 32;
/// A variable with more different values than these is not tried as a board of that puzzle. A grid
/// of queens may also count the attacks on each square.
const MAX_QUEEN_SYMBOLS: usize = 40;
const MAX_DIAGONAL_SYMBOLS: usize = 4;
const MIN_USUAL_N: usize = 3;
const MAX_ARGUMENTS: usize = 6;

/// One way to read a variable, and how likely it is beside other ways.
pub(super) struct Proposal {
    pub decoder: Decoder,
    pub likelihood: f64,
    /// The part of the likelihood that is due to the boards being legal.
    legality: f64,
    penalty: usize,
    /// Whether the variable's own length leaves no doubt about the size.
    pub is_size_evident: bool,
    /// Whether the search has used every symbol of the reading.
    pub has_both_symbols: bool,
    /// The values that could be the diagonals.
    pub symbols: BTreeSet<Atom>,
}

pub(super) struct Proposer<'a> {
    pub tree: &'a CallTree<'a>,
    pub sample: &'a Sample,
    pub puzzle: Puzzle,
    /// The values of the two diagonals, if the student has given them.
    pub symbols: Option<[Atom; 2]>,
}

impl Proposer<'_> {
    /// Returns the reading at the likeliest size. The legality of the boards has no say in that.
    pub fn at_any_size(&self) -> Option<Proposal> {
        let proposals = self.sizes().into_iter().filter_map(|n| self.at_size(n));
        let size_score = |proposal: &Proposal| proposal.likelihood - proposal.legality;
        proposals.max_by(|a, b| size_score(a).total_cmp(&size_score(b)))
    }

    pub fn at_size(&self, n: usize) -> Option<Proposal> {
        let mut proposals = Vec::new();
        for layout in self.layouts(n) {
            let seen = self.sample.symbols(&layout);
            for symbols in self.symbol_choices(&layout, &seen) {
                if let Some((decoder, fit)) =
                    self.with_best_frontier(Decoder { symbols, ..layout.clone() })
                {
                    proposals.extend(self.weigh(decoder, fit, &seen));
                }
            }
        }
        // Of equals, `min_by` returns the first, and the layouts come with the plainest first.
        proposals
            .into_iter()
            .min_by(|a, b| a.penalty.cmp(&b.penalty).then(b.likelihood.total_cmp(&a.likelihood)))
    }

    fn sizes(&self) -> BTreeSet<usize> {
        let length = self.sample.longest();
        let side = length.isqrt();
        let mut sizes = BTreeSet::from([length, side, side + 1]);
        sizes.extend(
            [length, side].into_iter().flat_map(|it| [1, 2].map(|by| it.saturating_sub(by))),
        );
        let greatest = self.sample.values().flat_map(Value::numbers).max();
        if let Some(greatest) = greatest.and_then(|number| usize::try_from(number).ok()) {
            sizes.extend([greatest, greatest + 1]);
        }
        // The number of diagonals that is wanted could be taken for a size.
        let is_whole_list_of_cells = self.puzzle == Puzzle::Diagonals
            && !self.sample.has_fixed_length()
            && side > 2
            && side * side == length
            && self.sample.values().all(|value| value.items.iter().all(|item| item.atom.is_some()));
        if is_whole_list_of_cells {
            return BTreeSet::from([side.min(MAX_SEARCH_N)]);
        }
        sizes.extend((1..=MAX_SEARCH_N).filter(|&n| self.tree.has_variable_of(n)));
        sizes.retain(|n| (1..=MAX_SEARCH_N).contains(n));
        sizes
    }

    /// Returns the shapes that a variable of this length can have, without symbols or a frontier.
    fn layouts(&self, n: usize) -> Vec<Decoder> {
        let length = self.sample.longest();
        let can_grow = !self.sample.has_fixed_length();
        let has_room_for = |entries: usize| can_grow || length >= entries;
        let flat = |row_length, unused| BoardShape::Flat { row_length, unused };
        let columns = |leftmost, is_newest_first| BoardShape::Columns { leftmost, is_newest_first };
        let is_queens = self.puzzle == Puzzle::Queens;
        // Each entry is a shape, its margin, and whether the variable's length allows it.
        let shapes = [
            (BoardShape::Grid, 0, has_room_for(n)),
            (BoardShape::Grid, 1, !can_grow && length > n),
            (columns(0, false), 0, is_queens && has_room_for(n)),
            (columns(1, false), 0, is_queens && has_room_for(n)),
            (columns(1, false), 1, is_queens && has_room_for(n + 1)),
            (columns(0, true), 0, is_queens && can_grow),
            (columns(1, true), 0, is_queens && can_grow),
            (flat(n, 0), 0, if can_grow { !is_queens } else { length == n * n }),
            (flat(n, 1), 0, !can_grow && length == n * n + 1),
            (flat(n + 2, 0), 1, !can_grow && length == (n + 2).pow(2)),
            (BoardShape::Squares, 0, true),
            (BoardShape::Squares, 1, true),
        ];
        let possible = shapes.into_iter().filter(|&(_, _, is_possible)| is_possible);
        let layout = |(shape, margin, _)| Decoder {
            puzzle: self.puzzle,
            n,
            shape,
            margin,
            symbols: Vec::new(),
            frontier: Frontier::None,
            skips_stale: false,
        };
        possible.map(layout).collect()
    }

    fn symbol_choices(&self, layout: &Decoder, seen: &BTreeSet<Atom>) -> Vec<Vec<Atom>> {
        if layout.puzzle == Puzzle::Queens {
            let singles = seen.iter().take(MAX_QUEEN_SYMBOLS).map(|symbol| vec![symbol.clone()]);
            return singles.chain([Vec::new()]).collect();
        }
        match &self.symbols {
            Some(stated) => vec![stated.to_vec()],
            None if seen.len() > MAX_DIAGONAL_SYMBOLS => Vec::new(),
            None => symbol_pairs(seen).into_iter().map(Vec::from).collect(),
        }
    }

    /// Pieces beyond a frontier are skipped only if the variable makes no sense with them.
    fn with_best_frontier(&self, layout: Decoder) -> Option<(Decoder, Fit)> {
        let mut best: Option<(Decoder, Fit)> = None;
        for skips_stale in [false, true] {
            let is_needed = best.as_ref().is_none_or(|(_, fit)| fit.may_have_stale_pieces);
            if skips_stale && !(is_needed && self.sample.has_fixed_length()) {
                break;
            }
            for frontier in self.frontiers(skips_stale) {
                let decoder = Decoder { frontier, skips_stale, ..layout.clone() };
                let limit = best.as_ref().map_or(usize::MAX, |(_, fit)| fit.penalty);
                if let Some(fit) = self.sample.fit(&decoder, limit) {
                    best = Some((decoder, fit));
                }
            }
        }
        best
    }

    fn frontiers(&self, skips_stale: bool) -> Vec<Frontier> {
        let mut frontiers = Vec::new();
        if !skips_stale {
            frontiers.push(Frontier::None);
        }
        let is_queens = self.puzzle == Puzzle::Queens;
        if is_queens && !skips_stale {
            return frontiers;
        }
        frontiers.extend([0, 1].map(|given| Frontier::Depth { given }));
        if is_queens {
            frontiers.push(Frontier::DepthFromEnd);
        }
        for index in 0..self.sample.argument_count().min(MAX_ARGUMENTS) {
            frontiers.extend([0, 1].map(|first| Frontier::Argument { index, first }));
            if !is_queens {
                frontiers.push(Frontier::RowAndColumn { index });
            }
        }
        frontiers
    }

    /// Returns `None` for what only happens to change like a board, as a list of flags can.
    fn weigh(&self, decoder: Decoder, fit: Fit, seen: &BTreeSet<Atom>) -> Option<Proposal> {
        let legality = self.sample.legality(&decoder);
        let has_shape_of_board = matches!(decoder.shape, BoardShape::Grid | BoardShape::Squares);
        let has_both_symbols = decoder.symbols.iter().all(|it| seen.contains(it) || it.is_slash());
        let others =
            seen.iter().filter(|it| !decoder.symbols.contains(it) && !it.looks_undecided());
        let has_one_empty_symbol = self.puzzle == Puzzle::Queens || others.count() <= 1;
        let has_shared_rows = decoder.shape == BoardShape::Grid
            && fit.may_have_stale_pieces
            && self.sample.has_shared_rows();
        // A list of flags also gains one symbol a call, but it never leaves a cell empty on purpose.
        let decides_each_cell = fit.penalty == 0 && (fit.has_empty_moves || has_shape_of_board);
        let is_plausible = (fit.has_moves() || has_shared_rows || self.sample.pair_count() == 0)
            && (has_shape_of_board || legality >= 0.5 || fit.is_orderly())
            && has_one_empty_symbol
            && !self.may_be_flags(&decoder)
            && (has_both_symbols || decides_each_cell || self.symbols.is_some());
        if !is_plausible {
            return None;
        }
        let regularity = 1.0 - fit.penalty as f64 / (self.sample.pair_count() + 1) as f64;
        let is_size_evident = self.is_size_evident(&decoder);
        let has_usual_symbols = !decoder.symbols.iter().any(Atom::looks_empty);
        // The weights say which evidence outranks which, and were chosen on the tests' programs.
        let evidence = [
            (decoder.n >= MIN_USUAL_N || (decoder.n > 1 && self.puzzle == Puzzle::Diagonals), 1.0),
            (self.tree.mentions(decoder.n), 0.6),
            (has_usual_symbols, 0.3),
            (has_both_symbols, 0.4),
            (is_size_evident, 0.1),
        ];
        let weight: f64 =
            evidence.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum();
        let preference_for_small = -0.01 * decoder.n as f64;
        let likelihood = 2.0 * regularity + legality + weight + preference_for_small;
        Some(Proposal {
            decoder,
            likelihood,
            legality,
            penalty: fit.penalty,
            is_size_evident,
            has_both_symbols,
            symbols: seen.clone(),
        })
    }

    /// Many searches for queens keep lists of 0 and 1 that say which columns and diagonals are taken.
    fn may_be_flags(&self, decoder: &Decoder) -> bool {
        if self.puzzle != Puzzle::Queens
            || !self.sample.has_fixed_length()
            || self.sample.pair_count() == 0
        {
            return false;
        }
        match decoder.shape {
            BoardShape::Columns { .. } => {
                self.sample.values().flat_map(Value::numbers).all(|it| it == 0 || it == 1)
            }
            BoardShape::Flat { .. } => decoder.n < 4 || !self.tree.mentions(decoder.n),
            BoardShape::Grid | BoardShape::Squares => false,
        }
    }

    fn is_size_evident(&self, decoder: &Decoder) -> bool {
        let entries = match decoder.shape {
            BoardShape::Grid | BoardShape::Columns { .. } => decoder.n,
            BoardShape::Flat { .. } => decoder.n * decoder.n,
            BoardShape::Squares => return false,
        };
        self.sample.has_fixed_length() && decoder.margin == 0 && self.sample.longest() == entries
    }
}

/// Returns the pairs of values that could be `\` and `/`. A search that has drawn only one kind, or
/// none, is taken to use the usual symbols.
pub(super) fn symbol_pairs(seen: &BTreeSet<Atom>) -> Vec<[Atom; 2]> {
    if seen.iter().any(Atom::is_slash) {
        return vec![["\\", "/"].map(Atom::of_text)];
    }
    let usual = [1, 2].map(Atom::Number);
    let mut symbols = seen.clone();
    if seen.iter().all(|symbol| symbol.looks_empty() || usual.contains(symbol)) {
        symbols.extend(usual);
    }
    let mut pairs = Vec::new();
    for falling in &symbols {
        let others = symbols.iter().filter(|&rising| rising != falling);
        pairs.extend(others.map(|rising| [falling.clone(), rising.clone()]));
    }
    pairs
}
