//! The largest cover from which no piece can be removed.
//!
//! Every piece of such a cover has a *private* square, which it alone covers. So a place closes as
//! soon as it would take some piece's last private square, and each piece still to come needs an
//! uncovered square of its own.

use super::{BitSet, CoverSearch};
use crate::search::Stopped;
use crate::search::progress::TreeSpan;

#[derive(Clone, Copy)]
struct PartialCover<const W: usize> {
    pieces: BitSet<W>,
    size: usize,
    uncovered: BitSet<W>,
    covered_once: BitSet<W>,
    open: BitSet<W>,
}

impl<const W: usize> CoverSearch<'_, W> {
    pub(super) fn most(mut self, fixed: BitSet<W>) -> Result<(), Stopped> {
        let mut position = PartialCover {
            pieces: BitSet::EMPTY,
            size: 0,
            uncovered: self.all_squares(),
            covered_once: BitSet::EMPTY,
            open: self.all_places(),
        };
        for place in fixed.iter() {
            let gains_nothing = (self.covers[place] & position.uncovered).is_empty();
            if gains_nothing || !position.open.contains(place) {
                return Ok(());
            }
            position = self.with_piece(position, place);
        }
        self.add_most(position, TreeSpan::WHOLE)
    }

    fn add_most(&mut self, mut position: PartialCover<W>, share: TreeSpan) -> Result<(), Stopped> {
        self.meter.visit(share)?;
        let uncovered = position.uncovered;
        if uncovered.is_empty() {
            self.record.offer(position.pieces);
            return Ok(());
        }
        let needed = self.record.worth_finding().saturating_sub(position.size).max(1);
        let room = uncovered.len();
        if room < needed || position.open.len() < needed {
            return Ok(());
        }
        // A piece must gain a square, and leave one for each of the others.
        let gains = 1..=room + 1 - needed;
        let mut open = BitSet::EMPTY;
        for place in position.open.iter() {
            let gain = (self.covers[place] & uncovered).len();
            open = open | BitSet::only(place).kept_if(gains.contains(&gain));
        }
        position.open = open;
        let choices = self.narrowest_choice(uncovered, open);
        let (branches, mut places_left) = (choices.len(), open.len());
        for (index, place) in choices.iter().enumerate() {
            if places_left < needed {
                break;
            }
            self.add_most(self.with_piece(position, place), share.branch(index, branches))?;
            position.open = position.open - BitSet::only(place);
            places_left -= 1;
        }
        Ok(())
    }

    #[inline]
    fn with_piece(&self, before: PartialCover<W>, place: usize) -> PartialCover<W> {
        let reach = self.covers[place];
        let pieces = before.pieces | BitSet::only(place);
        let covered_once = (before.covered_once - reach) | (before.uncovered & reach);
        let mut open = before.open - pieces;
        for piece in pieces.iter() {
            let private = self.covers[piece] & covered_once;
            if piece == place || private != self.covers[piece] & before.covered_once {
                open =
                    open - private.iter().fold(open, |all, square| all & self.covered_by[square]);
            }
        }
        let uncovered = before.uncovered - reach;
        PartialCover { pieces, size: before.size + 1, uncovered, covered_once, open }
    }
}
