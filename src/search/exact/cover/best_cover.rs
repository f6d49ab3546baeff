//! The best cover that a search has met so far, which is the bound of the branch and bound.

use super::component::MAX_N;
use crate::rules::Goal;
use crate::search::bit_set::BitSet;

pub(super) struct BestCover {
    pub goal: Goal,
    /// The number of pieces in the best cover, which may be known from an earlier search.
    pub size: Option<usize>,
    /// The places of a cover of that size, if this search found one.
    pub places: Option<Vec<usize>>,
    /// Whether the search has to meet every cover of the best size, and not just one.
    pub counts_ties: bool,
    /// The number of covers of that size that this search has met.
    pub ties: u128,
}

impl BestCover {
    /// Starts a search for one best cover, which has to be better than `size` if that is given.
    pub fn beating(goal: Goal, size: Option<usize>) -> Self {
        Self { goal, size, places: None, counts_ties: false, ties: 0 }
    }

    /// Starts a search for all the best covers.
    pub fn counting_ties(goal: Goal) -> Self {
        Self { counts_ties: true, ..Self::beating(goal, None) }
    }

    /// Returns the worst size that is still worth finding.
    #[inline]
    pub fn worst_useful_size(&self) -> usize {
        let margin = if self.counts_ties { 0 } else { 1 };
        match (self.goal, self.size) {
            (Goal::Fewest, Some(size)) => size.saturating_sub(margin),
            (Goal::Fewest, None) => MAX_N * MAX_N,
            (Goal::Most, Some(size)) => size + margin,
            (Goal::Most, None) => 0,
        }
    }

    /// Takes note of a cover that the search has found.
    pub fn record<const W: usize>(&mut self, pieces: BitSet<W>) {
        let size = pieces.len();
        let is_better = self.size.is_none_or(|best| match self.goal {
            Goal::Fewest => size < best,
            Goal::Most => size > best,
        });
        if is_better {
            self.size = Some(size);
            self.places = Some(pieces.iter().collect());
            self.ties = 1;
        } else if self.size == Some(size) {
            self.ties += 1;
        }
    }
}
