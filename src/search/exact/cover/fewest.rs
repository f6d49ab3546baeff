//! The smallest cover.

use multiversion::multiversion;

use super::{BitSet, CoverSearch};
use crate::search::Stopped;
use crate::search::progress::TreeSpan;

/// The cost of one piece, in units that divide evenly among up to 16 squares.
const PIECE: u32 = 720_720;

impl<const W: usize> CoverSearch<'_, W> {
    pub(super) fn fewest(mut self, fixed: BitSet<W>) -> Result<(), Stopped> {
        let uncovered = fixed.iter().fold(self.all_squares(), |rest, p| rest - self.covers[p]);
        self.add_fewest(fixed, uncovered, self.all_places() - fixed, TreeSpan::WHOLE)
    }

    fn add_fewest(
        &mut self,
        pieces: BitSet<W>,
        uncovered: BitSet<W>,
        open: BitSet<W>,
        share: TreeSpan,
    ) -> Result<(), Stopped> {
        self.meter.visit(share)?;
        if uncovered.is_empty() {
            self.record.offer(pieces);
            return Ok(());
        }
        let mut open = match self.record.worth_finding().saturating_sub(pieces.len()) {
            0 => return Ok(()),
            1 => {
                self.finish_with_one(pieces, uncovered, open);
                return Ok(());
            }
            2 => open,
            spare => affordable(self, uncovered, open, spare as u32),
        };
        if open.is_empty() {
            return Ok(());
        }
        let gain = |place: usize| self.covers[place] & uncovered;
        let mut choices: Vec<(usize, BitSet<W>)> =
            self.narrowest_choice(uncovered, open).iter().map(|p| (p, gain(p))).collect();
        choices.sort_by_cached_key(|(_, gain)| std::cmp::Reverse(gain.len()));
        for (index, &(place, gain)) in choices.iter().enumerate() {
            if !open.contains(place) {
                continue;
            }
            open = open - BitSet::only(place);
            // A place that covers no more than an earlier one can at best tie with it.
            let is_outdone =
                || choices[..index].iter().any(|&(_, other)| (gain - other).is_empty());
            if self.record.counts_ties || !is_outdone() {
                let share = share.branch(index, choices.len());
                self.add_fewest(pieces | BitSet::only(place), uncovered - gain, open, share)?;
            }
            // On an empty board, a cover with this place's mirror image has been met in the mirror.
            if pieces.is_empty() && !self.record.counts_ties {
                open = open - self.images[place];
            }
        }
        Ok(())
    }

    fn finish_with_one(&mut self, pieces: BitSet<W>, uncovered: BitSet<W>, mut open: BitSet<W>) {
        for square in uncovered.iter() {
            open = open & self.covered_by[square];
            if open.is_empty() {
                return;
            }
        }
        open.iter().for_each(|place| self.record.offer(pieces | BitSet::only(place)));
    }
}

/// The `open` places that could be in a cover of `uncovered` by `spare` more pieces.
///
/// Each square gets a price such that no place covers more than one piece's worth. A cover
/// then costs at least all the prices together, plus what each of its pieces falls short by.
#[multiversion(targets("x86_64+avx2+bmi1+popcnt"))]
fn affordable<const W: usize>(
    search: &CoverSearch<W>,
    uncovered: BitSet<W>,
    open: BitSet<W>,
    spare: u32,
) -> BitSet<W> {
    // A closed place has more slack than any price, so that no loop here needs to test for one.
    const CLOSED: u32 = 1 << 31;
    let (mut slack, mut even_share) = ([CLOSED; 512], [CLOSED; 512]);
    let mut useful = BitSet::<W>::EMPTY;
    for place in open.iter() {
        let gain = (search.covers[place] & uncovered).len() as u32;
        (slack[place], even_share[place]) = (PIECE, PIECE / gain.max(1));
        useful = useful | BitSet::only(place).kept_if(gain > 0);
    }
    let budget = spare * PIECE;
    let mut total = 0;
    // First the share that is safe whatever the other squares take, then all that is left.
    for first_round in [true, false] {
        for square in uncovered.iter() {
            let (limits, mut price) = (if first_round { &even_share } else { &slack }, CLOSED);
            for eight in &search.places_of[square] {
                price = eight
                    .iter()
                    .fold(price, |least, &place| least.min(limits[usize::from(place) % 512]));
            }
            total += price;
            if total > budget {
                return BitSet::EMPTY;
            }
            for eight in &search.places_of[square] {
                eight.iter().for_each(|&place| slack[usize::from(place) % 512] -= price);
            }
        }
    }
    useful.iter().filter(|&place| total + slack[place] <= budget).collect()
}
