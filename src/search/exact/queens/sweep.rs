//! One sweep over a batch of partial boards, written so that any processor can run it.

/// A batch has this many bytes in each field, so that the stacks in use fit the fastest cache.
const BATCH_BYTES: usize = 1024;
/// The most boards on a stack. A stack is swept once it holds a batch, so it never holds two, even
/// of the narrowest words, which have two bytes.
const SLOTS: usize = BATCH_BYTES;
/// The length of a stack's arrays. A vector at the last slot reaches past it.
pub(super) const CAPACITY: usize = SLOTS + 64;

/// Partial boards that all need their next queen in the same row. There is one array for each
/// field of a board, and a `Word` has a bit for each column.
#[repr(C, align(64))]
pub(super) struct BoardStack<Word = u32> {
    /// The columns that hold a queen.
    pub columns: [Word; CAPACITY],
    /// The squares of this row that are attacked along a falling diagonal.
    pub falling: [Word; CAPACITY],
    /// The squares of this row that are attacked along a rising diagonal.
    pub rising: [Word; CAPACITY],
    /// The squares of this row that are still to be tried. Every board has at least one.
    pub untried: [Word; CAPACITY],
    pub len: usize,
}

impl<Word> BoardStack<Word> {
    /// The number of boards in a batch.
    pub const BATCH: usize = BATCH_BYTES / size_of::<Word>();

    /// Returns `N` slots of each field, starting at `first`.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub fn slots<const N: usize>(&mut self, first: usize) -> [&mut [Word]; 4] {
        // The `%` changes nothing, but lets the compiler drop the bounds checks.
        let first = first % SLOTS;
        [
            &mut self.columns[first..first + N],
            &mut self.falling[first..first + N],
            &mut self.rising[first..first + N],
            &mut self.untried[first..first + N],
        ]
    }

    /// Writes a board to `slot`, and leaves `len` as it is.
    #[inline(always)]
    pub fn write(&mut self, slot: usize, [columns, falling, rising, untried]: [Word; 4]) {
        let slot = slot % SLOTS;
        self.columns[slot] = columns;
        self.falling[slot] = falling;
        self.rising[slot] = rising;
        self.untried[slot] = untried;
    }
}

impl<Word: Copy + Default> BoardStack<Word> {
    pub fn empty() -> Self {
        let zeros = [Word::default(); CAPACITY];
        Self { columns: zeros, falling: zeros, rising: zeros, untried: zeros, len: 0 }
    }

    #[inline(always)]
    fn read(&self, slot: usize) -> [Word; 4] {
        let slot = slot % SLOTS;
        [self.columns[slot], self.falling[slot], self.rising[slot], self.untried[slot]]
    }
}

/// A row that has no fixed queen.
#[derive(Clone, Copy)]
pub(super) struct OpenRow {
    /// The squares that the fixed queens do not attack.
    pub free: u32,
    /// The distance from the previous open row, by which the diagonals have to be shifted.
    pub gap: u32,
}

/// A function that tries one more square on each of the top `count` boards of `from`.
///
/// It pushes onto `to` the results that leave a free square in both rows `ahead`, and drops from
/// `from` the boards that have nothing more to try.
pub(super) type Sweep<Word = u32> =
    fn(from: &mut BoardStack<Word>, count: usize, to: &mut BoardStack<Word>, ahead: &[OpenRow; 2]);

/// The [`Sweep`] without vectors. Each board is written whether or not it is wanted, and a count
/// moves past it only if it is, so that the loop has no branch to mispredict.
#[expect(clippy::needless_bitwise_bool, reason = "`&&` could be compiled to a branch")]
pub(super) fn sweep_portable(
    from: &mut BoardStack,
    count: usize,
    to: &mut BoardStack,
    &[next, after]: &[OpenRow; 2],
) {
    let mut kept = from.len - count;
    let mut pushed = to.len;
    for slot in from.len - count..from.len {
        let [columns, falling, rising, untried] = from.read(slot);
        // This isolates the lowest bit that is set.
        let queen = untried & untried.wrapping_neg();
        from.write(kept, [columns, falling, rising, untried ^ queen]);
        kept += usize::from(untried != queen);

        let columns = columns | queen;
        let falling = (falling | queen) << next.gap;
        let rising = (rising | queen) >> next.gap;
        let free_next = next.free & !(columns | falling | rising);
        let free_after = after.free & !(columns | (falling << after.gap) | (rising >> after.gap));
        to.write(pushed, [columns, falling, rising, free_next]);
        pushed += usize::from((free_next != 0) & (free_after != 0));
    }
    from.len = kept;
    to.len = pushed;
}
