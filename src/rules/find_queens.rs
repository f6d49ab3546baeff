//! Finds the queens of a board about as fast as memory can be read.

use std::iter;

/// The row and the column of each `true`, in reading order.
#[inline]
pub(super) fn queens_on<Row: AsRef<[bool]>>(board: &[Row]) -> impl Iterator<Item = (isize, isize)> {
    let (mut row, mut col) = (0, 0);
    iter::from_fn(move || {
        loop {
            let cells = board.get(row)?.as_ref();
            col += first_queen(&cells[col..]);
            if col < cells.len() {
                col += 1;
                return Some((row as isize, col as isize - 1));
            }
            (row, col) = (row + 1, 0);
        }
    })
}

/// The index of the first queen, or the length if there is none.
///
/// Most of a large board is empty, so it is skipped in long strides and then in short ones.
#[inline]
fn first_queen(cells: &[bool]) -> usize {
    let mut skipped = empty_blocks::<128>(cells);
    skipped += empty_blocks::<8>(&cells[skipped..]);
    skipped + empty_blocks::<1>(&cells[skipped..])
}

/// How many squares lie in the empty blocks that `cells` begins with.
#[inline]
fn empty_blocks<const LEN: usize>(cells: &[bool]) -> usize {
    // Comparing a whole block takes a few vector instructions.
    let is_empty =
        |block: &&[bool; LEN]| block.iter().fold(0, |any, &cell| any | u8::from(cell)) == 0;
    LEN * cells.as_chunks().0.iter().take_while(is_empty).count()
}
