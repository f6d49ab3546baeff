//! The tables that the searches for the fewest and for the most pieces share.

use std::array;

use super::best_cover::BestCover;
use super::component::{Component, MAX_N};
use crate::search::Progress;
use crate::search::bit_set::BitSet;
use crate::search::progress::TreeProgress;

/// Every real place has a number below this. The numbers from here on are used as padding.
pub(super) const MAX_PLACES: usize = MAX_N * MAX_N;

/// The search of one component, whose places and squares fit `W` words.
///
/// Both goals branch on the places that cover one uncovered square. A place is *open* while a piece
/// may still be put there. One that has been tried is closed to the branches after it, so each
/// cover is met once.
pub(super) struct CoverSearch<'a, const W: usize> {
    /// The squares that each place covers.
    pub covers: Vec<BitSet<W>>,
    /// The places that cover each square.
    pub covered_by: Vec<BitSet<W>>,
    /// The same places in groups of eight, because loops of a fixed length are much quicker.
    pub covered_by_in_eights: Vec<Vec<[u16; 8]>>,
    /// The places to which the component's turns and reflections take each place.
    pub images: Vec<BitSet<W>>,
    pub best: &'a mut BestCover,
    pub progress: TreeProgress<'a>,
}

impl<'a, const W: usize> CoverSearch<'a, W> {
    pub fn new(
        component: &Component,
        n: usize,
        best: &'a mut BestCover,
        progress: Progress<'a>,
    ) -> Self {
        let covers: Vec<BitSet<W>> =
            component.covers.iter().map(|squares| squares.iter().copied().collect()).collect();
        let places_covering =
            |square| (0..covers.len()).filter(|&place| covers[place].contains(square)).collect();
        let covered_by: Vec<BitSet<W>> = (0..component.square_count).map(places_covering).collect();
        let covered_by_in_eights = covered_by.iter().copied().map(in_eights).collect();
        let images =
            component.places.iter().map(|&place| component.images(place, n).collect()).collect();
        let progress = TreeProgress::new(progress);
        Self { covers, covered_by, covered_by_in_eights, images, best, progress }
    }

    pub fn all_squares(&self) -> BitSet<W> {
        (0..self.covered_by.len()).collect()
    }

    pub fn all_places(&self) -> BitSet<W> {
        (0..self.covers.len()).collect()
    }

    /// Finds the uncovered square that the fewest `open` places cover, and returns those places.
    #[inline]
    pub fn narrowest_choice(&self, uncovered: BitSet<W>, open: BitSet<W>) -> BitSet<W> {
        let choices = uncovered.iter().map(|square| self.covered_by[square] & open);
        choices.min_by_key(|places| places.len()).unwrap_or(BitSet::EMPTY)
    }
}

/// Lists `places` in groups of eight, and pads the last group with places that do not exist.
fn in_eights<const W: usize>(places: BitSet<W>) -> Vec<[u16; 8]> {
    let places: Vec<usize> = places.iter().collect();
    let padded = |group: &[usize]| {
        array::from_fn(|index| group.get(index).copied().unwrap_or(MAX_PLACES + index) as u16)
    };
    places.chunks(8).map(padded).collect()
}
