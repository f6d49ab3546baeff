//! Finds how a game of the walk ends, with bit sets and with no branch that depends on the picks.
//!
//! [`removal`](crate::search::watch::removal) plays the same game plainly, a pick at a time.

use crate::search::bit_set::BitSet;

/// Keeps only the first pick of each square, because a later one cannot change anything. Returns
/// the squares that are never picked.
pub(super) fn drop_repeats<const W: usize>(
    picks: &mut Vec<u16>,
    all_squares: BitSet<W>,
) -> BitSet<W> {
    let mut unpicked = all_squares;
    let mut kept = 0;
    for index in 0..picks.len() {
        let pick = picks[index];
        // Every pick is written, and a repeat is then overwritten. A branch would be mispredicted.
        picks[kept] = pick;
        kept += usize::from(unpicked.contains(pick.into()));
        unpicked = unpicked - BitSet::only(pick.into());
    }
    picks.truncate(kept);
    unpicked
}

/// Returns the pieces that are left after trying to remove those on `picks`, which are distinct,
/// in turn. `covers` holds the squares that each piece covers, and `last_covered` is scratch space.
///
/// When a piece has its turn, the board holds the earlier pieces that stayed and all the later
/// ones. So a pass backwards finds, for each piece, the squares that it covers and no later piece
/// does. A pass forwards then keeps the piece if the earlier ones leave one of those uncovered.
#[inline]
pub(super) fn pieces_left<const W: usize>(
    covers: &[BitSet<W>],
    picks: &[u16],
    unpicked: BitSet<W>,
    last_covered: &mut [BitSet<W>],
) -> BitSet<W> {
    let mut covered_by_later = BitSet::EMPTY;
    for piece in unpicked.iter() {
        covered_by_later = covered_by_later | covers[piece];
    }
    for (&pick, squares) in picks.iter().zip(last_covered.iter_mut()).rev() {
        let covered = covers[usize::from(pick)];
        *squares = covered - covered_by_later;
        covered_by_later = covered_by_later | covered;
    }

    let mut left = unpicked;
    let mut covered_by_earlier = BitSet::EMPTY;
    for (&pick, &squares) in picks.iter().zip(last_covered.iter()) {
        let stays = !(squares - covered_by_earlier).is_empty();
        covered_by_earlier = covered_by_earlier | covers[usize::from(pick)].kept_if(stays);
        left = left | BitSet::only(pick.into()).kept_if(stays);
    }
    left
}
