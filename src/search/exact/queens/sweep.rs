//! One sweep over a batch of partial boards, as any processor can run it.

pub(super) const BATCH: usize = 256;
/// A stack is swept once it holds a batch, so it never holds two; vectors reach past the end.
pub(super) const CAPACITY: usize = 2 * BATCH + 16;

/// Partial boards that all wait at the same row, one array for each field.
#[derive(Clone)]
#[repr(C, align(32))]
pub(super) struct Stack {
    pub columns: [u32; CAPACITY],
    /// Both kinds of diagonal, shifted to where they cross this row.
    pub falling: [u32; CAPACITY],
    pub rising: [u32; CAPACITY],
    /// The squares of this row still to be tried. Never empty.
    pub untried: [u32; CAPACITY],
    pub len: usize,
}

/// An open row, as the row before it sees it.
#[derive(Clone, Copy)]
pub(super) struct Row {
    /// The squares that the fixed queens leave free.
    pub free: u32,
    /// The rows since the previous open row.
    pub gap: u32,
}

/// Places the next untried queen on the boards `from.len - count..`, pushes onto `to` the results
/// that leave room in both rows `ahead`, and drops the boards with nothing more to try.
pub(super) type Sweep = fn(from: &mut Stack, count: usize, to: &mut Stack, ahead: [Row; 2]);

pub(super) fn sweep_portable(from: &mut Stack, count: usize, to: &mut Stack, ahead: [Row; 2]) {
    // Indices stay below two batches. Saying so with `%` spares every bounds check.
    const SLOTS: usize = 2 * BATCH;
    let [next, after] = ahead;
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
