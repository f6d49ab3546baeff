//! Searches for the largest cover from which no piece can be removed.
//!
//! Every piece of such a cover has a *private* square, which it alone covers. So a place closes as
//! soon as it would take some piece's last private square, and each piece still to come needs an
//! uncovered square of its own.

use super::search::CoverSearch;
use crate::search::Stopped;
use crate::search::bit_set::BitSet;
use crate::search::progress::TreeSpan;

/// Some pieces, each of which has a private square.
#[derive(Clone, Copy)]
struct PartialCover<const W: usize> {
    pieces: BitSet<W>,
    /// The number of pieces.
    size: usize,
    uncovered: BitSet<W>,
    /// The private squares of all the pieces.
    covered_once: BitSet<W>,
    open: BitSet<W>,
}

impl<const W: usize> CoverSearch<'_, W> {
    pub(super) fn most(mut self, fixed: BitSet<W>) -> Result<(), Stopped> {
        let mut cover = PartialCover {
            pieces: BitSet::EMPTY,
            size: 0,
            uncovered: self.all_squares(),
            covered_once: BitSet::EMPTY,
            open: self.all_places(),
        };
        for place in fixed.iter() {
            let gains_nothing = (self.covers[place] & cover.uncovered).is_empty();
            if gains_nothing || !cover.open.contains(place) {
                // One of the fixed pieces has no private square, so there is no such cover.
                return Ok(());
            }
            cover = self.with_piece(cover, place);
        }
        self.extend_most(cover, TreeSpan::WHOLE)
    }

    /// Searches the covers that consist of the pieces of `cover` and some of its open places.
    fn extend_most(&mut self, mut cover: PartialCover<W>, span: TreeSpan) -> Result<(), Stopped> {
        self.progress.visit(span)?;
        let uncovered = cover.uncovered;
        if uncovered.is_empty() {
            self.best.record(cover.pieces);
            return Ok(());
        }
        let pieces_needed = self.best.worst_useful_size().saturating_sub(cover.size).max(1);
        let squares_left = uncovered.len();
        if squares_left < pieces_needed || cover.open.len() < pieces_needed {
            return Ok(());
        }
        // A piece must gain a square, and leave one for each of the other pieces that are needed.
        let allowed_gains = 1..=squares_left + 1 - pieces_needed;
        let mut open = BitSet::EMPTY;
        for place in cover.open.iter() {
            let gain = (self.covers[place] & uncovered).len();
            open = open | BitSet::only(place).kept_if(allowed_gains.contains(&gain));
        }
        cover.open = open;

        let choices = self.narrowest_choice(uncovered, open);
        let branches = choices.len();
        let mut places_left = open.len();
        for (index, place) in choices.iter().enumerate() {
            if places_left < pieces_needed {
                break;
            }
            self.extend_most(self.with_piece(cover, place), span.branch(index, branches))?;
            cover.open = cover.open - BitSet::only(place);
            places_left -= 1;
        }
        Ok(())
    }

    /// Adds a piece, and closes each place that would cover all the private squares of some piece.
    #[inline]
    fn with_piece(&self, before: PartialCover<W>, place: usize) -> PartialCover<W> {
        let covered = self.covers[place];
        let pieces = before.pieces | BitSet::only(place);
        let covered_once = (before.covered_once - covered) | (before.uncovered & covered);
        let mut open = before.open - pieces;
        for piece in pieces.iter() {
            let private = self.covers[piece] & covered_once;
            // A piece whose private squares are as before has closed its places already.
            if piece == place || private != self.covers[piece] & before.covered_once {
                open = open - self.places_covering_all(private, open);
            }
        }
        let uncovered = before.uncovered - covered;
        PartialCover { pieces, size: before.size + 1, uncovered, covered_once, open }
    }

    /// Returns those of `places` that cover every one of `squares`.
    #[inline]
    fn places_covering_all(&self, squares: BitSet<W>, places: BitSet<W>) -> BitSet<W> {
        squares.iter().fold(places, |places, square| places & self.covered_by[square])
    }
}
