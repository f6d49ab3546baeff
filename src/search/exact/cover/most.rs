//! The largest cover from which no piece can be removed.
//!
//! Every piece of such a cover has a *private* square, which it alone covers. So a place closes as
//! soon as it would take some piece's last private square, and each piece still to come needs an
//! uncovered square of its own.

use super::{Search, Set};
use crate::search::Stopped;
use crate::search::progress::Share;

#[derive(Clone, Copy)]
struct Position<const W: usize> {
    pieces: Set<W>,
    size: usize,
    uncovered: Set<W>,
    covered_once: Set<W>,
    open: Set<W>,
}

impl<const W: usize> Search<'_, W> {
    pub(super) fn most(mut self, fixed: Set<W>) -> Result<(), Stopped> {
        let mut position = Position {
            pieces: Set::EMPTY,
            size: 0,
            uncovered: self.all_squares(),
            covered_once: Set::EMPTY,
            open: self.all_places(),
        };
        for place in fixed.iter() {
            let gains_nothing = (self.covers[place] & position.uncovered).is_empty();
            if gains_nothing || !position.open.contains(place) {
                return Ok(());
            }
            position = self.with_piece(position, place);
        }
        self.add_most(position, Share::WHOLE)
    }

    fn add_most(&mut self, mut position: Position<W>, share: Share) -> Result<(), Stopped> {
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
        let mut open = Set::EMPTY;
        for place in position.open.iter() {
            let gain = (self.covers[place] & uncovered).len();
            open = open | Set::only(place).kept_if(gains.contains(&gain));
        }
        position.open = open;
        let choices = self.narrowest_choice(uncovered, open);
        let (branches, mut places_left) = (choices.len(), open.len());
        for (index, place) in choices.iter().enumerate() {
            if places_left < needed {
                break;
            }
            self.add_most(self.with_piece(position, place), share.branch(index, branches))?;
            position.open = position.open - Set::only(place);
            places_left -= 1;
        }
        Ok(())
    }

    #[inline]
    fn with_piece(&self, before: Position<W>, place: usize) -> Position<W> {
        let reach = self.covers[place];
        let pieces = before.pieces | Set::only(place);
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
        Position { pieces, size: before.size + 1, uncovered, covered_once, open }
    }
}
