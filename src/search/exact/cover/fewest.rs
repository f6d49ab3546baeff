//! Searches for the smallest cover.

use std::cmp::Reverse;

use multiversion::multiversion;

use super::search::{CoverSearch, MAX_PLACES};
use crate::search::Stopped;
use crate::search::bit_set::BitSet;
use crate::search::progress::TreeSpan;

/// The cost of one piece, in units that divide evenly among any number of squares up to 16.
const PIECE_COST: u32 = 720_720;
/// The slack of a closed place. It is more than any price, so no loop needs to test for one.
const CLOSED: u32 = 1 << 31;
/// The length of an array with an entry for each place and for the padding. It is a power of two,
/// so that an index modulo this needs neither a division nor a bounds check.
const SLOTS: usize = 2 * MAX_PLACES;

/// A place to branch on, with the uncovered squares that it would cover.
#[derive(Clone, Copy)]
struct PlaceGain<const W: usize> {
    place: usize,
    gain: BitSet<W>,
}

impl<const W: usize> CoverSearch<'_, W> {
    pub(super) fn fewest(mut self, fixed: BitSet<W>) -> Result<(), Stopped> {
        let mut uncovered = self.all_squares();
        for piece in fixed.iter() {
            uncovered = uncovered - self.covers[piece];
        }
        self.extend_fewest(fixed, uncovered, self.all_places() - fixed, TreeSpan::WHOLE)
    }

    /// Searches the covers that consist of `pieces` and some of the `open` places.
    fn extend_fewest(
        &mut self,
        pieces: BitSet<W>,
        uncovered: BitSet<W>,
        open: BitSet<W>,
        span: TreeSpan,
    ) -> Result<(), Stopped> {
        self.progress.visit(span)?;
        if uncovered.is_empty() {
            self.best.record(pieces);
            return Ok(());
        }
        let pieces_left = self.best.worst_useful_size().saturating_sub(pieces.len());
        let mut open = match pieces_left {
            0 => return Ok(()),
            1 => {
                self.finish_with_one_piece(pieces, uncovered, open);
                return Ok(());
            }
            // So near the end of the search, the lower bound is not computed.
            2 => open,
            _ => affordable_places(self, uncovered, open, pieces_left as u32),
        };
        if open.is_empty() {
            return Ok(());
        }

        let choices = self.choices_by_gain(uncovered, open);
        for (index, &PlaceGain { place, gain }) in choices.iter().enumerate() {
            if !open.contains(place) {
                continue;
            }
            open = open - BitSet::only(place);
            // A place that covers no more than an earlier one can at best tie with it.
            let is_dominated =
                || choices[..index].iter().any(|other| (gain - other.gain).is_empty());
            if self.best.counts_ties || !is_dominated() {
                let span = span.branch(index, choices.len());
                self.extend_fewest(pieces | BitSet::only(place), uncovered - gain, open, span)?;
            }
            // On an empty board, a cover that uses an image of this place is the image of a cover
            // that has just been searched.
            if pieces.is_empty() && !self.best.counts_ties {
                open = open - self.images[place];
            }
        }
        Ok(())
    }

    /// Returns the places to branch on, those that cover the most squares first.
    #[inline]
    fn choices_by_gain(&self, uncovered: BitSet<W>, open: BitSet<W>) -> Vec<PlaceGain<W>> {
        let with_gain = |place| PlaceGain { place, gain: self.covers[place] & uncovered };
        let mut choices: Vec<_> =
            self.narrowest_choice(uncovered, open).iter().map(with_gain).collect();
        choices.sort_by_cached_key(|choice| Reverse(choice.gain.len()));
        choices
    }

    /// Records a cover for each `open` place that covers all the `uncovered` squares.
    fn finish_with_one_piece(
        &mut self,
        pieces: BitSet<W>,
        uncovered: BitSet<W>,
        mut open: BitSet<W>,
    ) {
        for square in uncovered.iter() {
            open = open & self.covered_by[square];
            if open.is_empty() {
                return;
            }
        }
        for place in open.iter() {
            self.best.record(pieces | BitSet::only(place));
        }
    }
}

/// Returns the `open` places that could be in a cover of `uncovered` by `pieces_left` more pieces.
///
/// Each square gets a price, such that the squares of no place are together worth more than one
/// piece. The amount by which a place falls short of that is its *slack*. A cover then costs at
/// least the sum of all prices, plus the slack of each of its places.
#[multiversion(targets("x86_64+avx2+bmi1+popcnt"))]
fn affordable_places<const W: usize>(
    search: &CoverSearch<W>,
    uncovered: BitSet<W>,
    open: BitSet<W>,
    pieces_left: u32,
) -> BitSet<W> {
    let mut slack = [CLOSED; SLOTS];
    let mut even_share = [CLOSED; SLOTS];
    let mut useful = BitSet::<W>::EMPTY;
    for place in open.iter() {
        let gain = (search.covers[place] & uncovered).len() as u32;
        slack[place] = PIECE_COST;
        even_share[place] = PIECE_COST / gain.max(1);
        useful = useful | BitSet::only(place).kept_if(gain > 0);
    }

    let budget = pieces_left * PIECE_COST;
    let mut total_price = 0;
    // In the first round a square takes the smallest even share among its places, which is safe
    // whatever the other squares take. In the second it takes all the slack that they still have.
    for is_first_round in [true, false] {
        for square in uncovered.iter() {
            let limits = if is_first_round { &even_share } else { &slack };
            let mut price = CLOSED;
            for group in &search.covered_by_in_eights[square] {
                for &place in group {
                    price = price.min(limits[usize::from(place) % SLOTS]);
                }
            }
            total_price += price;
            if total_price > budget {
                return BitSet::EMPTY;
            }
            for group in &search.covered_by_in_eights[square] {
                for &place in group {
                    slack[usize::from(place) % SLOTS] -= price;
                }
            }
        }
    }
    useful.iter().filter(|&place| total_price + slack[place] <= budget).collect()
}
