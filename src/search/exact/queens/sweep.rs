//! One sweep over a batch of partial boards, as any processor can run it.

/// A batch has this many bytes in each field, so that the stacks in use fit the fastest cache.
const BATCH_BYTES: usize = 1024;
/// A stack is swept once it holds a batch, so it never holds two, even of the narrowest words.
const SLOTS: usize = BATCH_BYTES;
/// Vectors reach past the end.
pub(super) const CAPACITY: usize = SLOTS + 64;

/// Partial boards that all wait at the same row, one array for each field. A `Word` has a bit for
/// each column.
#[repr(C, align(64))]
pub(super) struct BoardStack<Word = u32> {
    pub columns: [Word; CAPACITY],
    /// Both kinds of diagonal, shifted to where they cross this row.
    pub falling: [Word; CAPACITY],
    pub rising: [Word; CAPACITY],
    /// The squares of this row still to be tried. Never empty.
    pub untried: [Word; CAPACITY],
    pub len: usize,
}

impl<Word> BoardStack<Word> {
    pub const BATCH: usize = BATCH_BYTES / size_of::<Word>();

    /// Room for `N` boards in each field, from `at` on.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub fn slots<const N: usize>(&mut self, at: usize) -> [&mut [Word]; 4] {
        let (Self { columns, falling, rising, untried, .. }, at) = (self, at % SLOTS);
        [
            &mut columns[at..at + N],
            &mut falling[at..at + N],
            &mut rising[at..at + N],
            &mut untried[at..at + N],
        ]
    }
}

/// An open row, as the row before it sees it.
#[derive(Clone, Copy)]
pub(super) struct OpenRow {
    /// The squares that the fixed queens leave free.
    pub free: u32,
    /// The rows since the previous open row.
    pub gap: u32,
}

/// Places the next untried queen on the boards `from.len - count..`, pushes onto `to` the results
/// that leave room in both rows `ahead`, and drops the boards with nothing more to try.
pub(super) type Sweep<Word = u32> =
    fn(from: &mut BoardStack<Word>, count: usize, to: &mut BoardStack<Word>, ahead: &[OpenRow; 2]);

pub(super) fn sweep_portable(
    from: &mut BoardStack,
    count: usize,
    to: &mut BoardStack,
    ahead: &[OpenRow; 2],
) {
    // Indices stay below two batches. Saying so with `%` spares every bounds check.
    let &[next, after] = ahead;
    let (mut kept, mut pushed) = (from.len - count, to.len);
    for board in from.len - count..from.len {
        let board = board % SLOTS;
        let (columns, falling) = (from.columns[board], from.falling[board]);
        let (rising, untried) = (from.rising[board], from.untried[board]);
        let queen = untried & untried.wrapping_neg();

        let slot = kept % SLOTS;
        (from.columns[slot], from.falling[slot]) = (columns, falling);
        (from.rising[slot], from.untried[slot]) = (rising, untried ^ queen);
        kept += usize::from(untried != queen);

        let columns = columns | queen;
        let (falling, rising) = ((falling | queen) << next.gap, (rising | queen) >> next.gap);
        let room = next.free & !(columns | falling | rising);
        let room_after = after.free & !(columns | falling << after.gap | rising >> after.gap);
        let slot = pushed % SLOTS;
        (to.columns[slot], to.falling[slot]) = (columns, falling);
        (to.rising[slot], to.untried[slot]) = (rising, room);
        pushed += usize::from((room != 0) & (room_after != 0));
    }
    (from.len, to.len) = (kept, pushed);
}
