//! Chooses the reading of a trace: what the student has stated, and a proposal for the rest.

use super::calls::CallTree;
use super::decoder::BoardShape;
use super::proposal::{MAX_SEARCH_N, Proposal, Proposer};
use super::sample::Sample;
use super::stated::{StatedReading, StatedSize};
use super::value::Atom;
use crate::rules::Puzzle;
use crate::student::search_trace::SearchTrace;
use crate::text::printable;

/// Of a program that makes many searches, only so many are looked at.
const MAX_SEARCHES: usize = 12;
/// A search with fewer calls is likely to be a trivial case, such as size 1, and is taken last.
const MIN_CALLS: usize = 10;
const BONUS_FOR_THE_WORD: f64 = 0.5;
/// Any grid of queens is also a board of diagonals that has only one kind.
const PENALTY_FOR_ONE_SYMBOL: f64 = 2.0;
const PUZZLES: [Puzzle; 2] = [Puzzle::Queens, Puzzle::Diagonals];

pub(super) struct ChosenReading<'a> {
    pub tree: CallTree<'a>,
    pub proposal: Proposal,
    /// The size that the calls suggest, whatever the student has stated.
    pub proposed_size: usize,
    pub is_size_known: bool,
    /// Whether the program makes other searches too, which are not shown.
    pub has_other_searches: bool,
}

pub(super) struct Chooser<'a> {
    pub trace: &'a SearchTrace,
    /// Whether the file has the word "queen" in it.
    pub mentions_queens: bool,
}

impl<'a> Chooser<'a> {
    /// Returns the best reading of each variable that could be a board, with the likeliest first.
    pub fn proposals(&self, puzzle: Option<Puzzle>) -> Vec<ChosenReading<'a>> {
        let stated = StatedReading { puzzle, ..StatedReading::default() };
        let variables = 0..self.trace.variables.len();
        let mut readings: Vec<ChosenReading> =
            variables.filter_map(|variable| self.read(variable, &stated).ok()).collect();
        // Nothing shows that a variable is a board until a call has changed it.
        readings.retain(|reading| reading.tree.calls.len() > 1);
        readings
            .sort_by(|a, b| self.likelihood(&b.proposal).total_cmp(&self.likelihood(&a.proposal)));
        readings
    }

    /// The error is a sentence that says why the variable cannot be read as it is stated.
    pub fn read_named(
        &self,
        name: &str,
        stated: &StatedReading,
    ) -> Result<ChosenReading<'a>, String> {
        let variable = self.trace.variables.iter().position(|known| known == name);
        let variable = variable.ok_or_else(|| {
            format!("The search has no list called “{}” as its calls begin.", printable(name, 40))
        })?;
        self.read(variable, stated)
    }

    /// Reads the first of the program's searches that fits what is stated.
    fn read(&self, variable: usize, stated: &StatedReading) -> Result<ChosenReading<'a>, String> {
        let mut trees = CallTree::all_in(self.trace, variable);
        let has_other_searches = trees.len() > 1;
        // A helper that marks a line of squares calls itself too, but it is no search.
        let has_choices = |tree: &CallTree| tree.calls.iter().any(|call| call.children.len() > 1);
        let outermost_calls = self.trace.numbers.len();
        if outermost_calls > MAX_SEARCHES && !trees.iter().any(has_choices) {
            return Err("No call makes more than one further call, as a search would.".into());
        }
        trees.truncate(MAX_SEARCHES);
        trees.sort_by_key(|tree| tree.calls.len() < MIN_CALLS);
        let mut first_error = None;
        for tree in trees {
            match self.read_tree(tree, stated, has_other_searches) {
                Ok(reading) => return Ok(reading),
                Err(error) => _ = first_error.get_or_insert(error),
            }
        }
        Err(first_error.unwrap_or_default())
    }

    fn read_tree(
        &self,
        tree: CallTree<'a>,
        stated: &StatedReading,
        has_other_searches: bool,
    ) -> Result<ChosenReading<'a>, String> {
        let name = format!("“{}”", printable(tree.variable_name(), 40));
        let sample = Sample::of(&tree);
        let symbols =
            stated.symbols.as_ref().map(|pair| pair.each_ref().map(|it| Atom::of_text(it)));
        let proposer =
            |puzzle| Proposer { tree: &tree, sample: &sample, puzzle, symbols: symbols.clone() };

        let puzzles = PUZZLES.into_iter().rev().filter(|&it| stated.puzzle.unwrap_or(it) == it);
        let proposals = puzzles.filter_map(|puzzle| proposer(puzzle).at_any_size());
        let best = proposals.max_by(|a, b| self.likelihood(a).total_cmp(&self.likelihood(b)));
        let mut proposal = best.ok_or_else(|| {
            let kind = stated.puzzle.map(|it| format!(" of {}s", it.noun())).unwrap_or_default();
            format!("From one call to the next, {name} does not change as a board{kind} would.")
        })?;

        let proposed_size = proposal.decoder.n;
        let stated_size = stated_size(stated, &tree, proposed_size, has_other_searches)?;
        if let Some(n) = stated_size.filter(|&n| n != proposed_size) {
            // A size that the program does not really have would make a right search look wrong.
            let is_chosen = matches!(stated.size, Some(StatedSize::Chosen { .. }));
            let is_contradicted = proposal.is_size_evident || !tree.mentions(n);
            let is_possible = !has_other_searches && (is_chosen || !is_contradicted);
            let at_size =
                if is_possible { proposer(proposal.decoder.puzzle).at_size(n) } else { None };
            proposal = at_size.ok_or_else(|| {
                format!("The size is given as {n}, but {name} looks like a board of size {proposed_size}.")
            })?;
        }
        ensure_symbols_suit(&proposal, &name)?;
        let is_size_known = stated_size.is_some() || proposal.is_size_evident;
        Ok(ChosenReading { tree, proposal, proposed_size, is_size_known, has_other_searches })
    }

    fn likelihood(&self, proposal: &Proposal) -> f64 {
        let is_queens = proposal.decoder.puzzle == Puzzle::Queens;
        if is_queens && self.mentions_queens {
            proposal.likelihood + BONUS_FOR_THE_WORD
        } else if proposal.has_both_symbols || proposal.decoder.shape != BoardShape::Grid {
            proposal.likelihood
        } else {
            proposal.likelihood - PENALTY_FOR_ONE_SYMBOL
        }
    }
}

fn stated_size(
    stated: &StatedReading,
    tree: &CallTree,
    proposed_size: usize,
    has_other_searches: bool,
) -> Result<Option<usize>, String> {
    Ok(match &stated.size {
        None => None,
        Some(StatedSize::Number(n)) => Some(*n),
        // Among several searches, the size says which one is meant.
        Some(StatedSize::Chosen { n, .. }) if has_other_searches => Some(*n),
        Some(StatedSize::Chosen { n, proposed }) => (*proposed == proposed_size).then_some(*n),
        Some(StatedSize::Variable(name)) => {
            let n = tree.numbers.get(name).and_then(|&n| usize::try_from(n).ok());
            let n = n.filter(|n| (1..=MAX_SEARCH_N).contains(n)).ok_or_else(|| {
                let name = printable(name, 40);
                format!("The size is given as “{name}”, which is not a number from 1 to {MAX_SEARCH_N} as the search begins.")
            })?;
            Some(n)
        }
    })
}

/// Fails if one of the symbols is never used, and another value is used in its place.
fn ensure_symbols_suit(proposal: &Proposal, name: &str) -> Result<(), String> {
    let Proposal { decoder, symbols: seen, .. } = proposal;
    let unused = decoder.symbols.iter().find(|symbol| !seen.contains(symbol));
    let other = seen.iter().find(|it| !decoder.symbols.contains(it) && !it.looks_empty());
    match unused.zip(other) {
        Some((unused, other)) => Err(format!(
            "A diagonal is given as {}, but {name} never holds that. It holds {}.",
            printable(&unused.to_string(), 20),
            printable(&other.to_string(), 20)
        )),
        None => Ok(()),
    }
}
