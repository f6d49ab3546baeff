//! Finds the queens of a board about as fast as memory can be read.

/// Returns the row and the column of each `true`, in reading order.
#[inline]
pub(super) fn queens_on<Row: AsRef<[bool]>>(board: &[Row]) -> impl Iterator<Item = (isize, isize)> {
    QueenFinder { board, row: 0, col: 0 }
}

/// An iterator over the queens of a board. `row` and `col` are the next square to look at.
struct QueenFinder<'a, Row> {
    board: &'a [Row],
    row: usize,
    col: usize,
}

impl<Row: AsRef<[bool]>> Iterator for QueenFinder<'_, Row> {
    type Item = (isize, isize);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let squares = self.board.get(self.row)?.as_ref();
            let queen_col = self.col + leading_empty_squares(&squares[self.col..]);
            if queen_col < squares.len() {
                self.col = queen_col + 1;
                return Some((self.row as isize, queen_col as isize));
            }
            self.row += 1;
            self.col = 0;
        }
    }
}

/// Counts the squares before the first queen, or all of them if there is none.
///
/// Most of a large board is empty, so it is skipped in long strides and then in short ones.
#[inline]
fn leading_empty_squares(squares: &[bool]) -> usize {
    let mut skipped = skip_empty_blocks::<128>(squares);
    skipped += skip_empty_blocks::<8>(&squares[skipped..]);
    skipped + skip_empty_blocks::<1>(&squares[skipped..])
}

/// Counts the squares in the empty blocks of `LEN` that `squares` begins with.
#[inline]
fn skip_empty_blocks<const LEN: usize>(squares: &[bool]) -> usize {
    // Unlike `any`, this never stops early, so a whole block takes a few vector instructions.
    let is_empty =
        |block: &&[bool; LEN]| block.iter().fold(0, |any, &square| any | u8::from(square)) == 0;
    let (blocks, _remainder) = squares.as_chunks();
    LEN * blocks.iter().take_while(is_empty).count()
}
