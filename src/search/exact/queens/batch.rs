//! Counts completions a batch of partial boards at a time.
//!
//! A plain backtracker spends its time on mispredicted branches. Here each open row has a stack of
//! partial boards, and a *sweep* places one more queen on every board of a batch with no branch
//! that depends on the boards: results are always written, and a counter decides which stay.

use crate::rules::Square;
use crate::rules::queens::{Line, LineCounts};

/// A board's columns must fit the bits of a `u32`.
pub(super) const MAX_N: usize = 32;
const BATCH: usize = 256;
/// A stack is swept once it holds a batch, so it never holds two; vectors reach past the end.
pub(super) const CAPACITY: usize = 2 * BATCH + 16;

/// Which implementation of the sweep to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kernel {
    /// AVX2 where the processor has it.
    Fastest,
    Portable,
}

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
type Sweep = fn(from: &mut Stack, count: usize, to: &mut Stack, ahead: [Row; 2]);

/// Reusable room for counting.
pub(super) struct Counter {
    stacks: Vec<Stack>,
    sweep: Sweep,
}

impl Counter {
    pub fn new(kernel: Kernel) -> Self {
        let sweep = match kernel {
            #[cfg(target_arch = "x86_64")]
            Kernel::Fastest => super::avx2::sweep_if_supported,
            _ => sweep_portable as Sweep,
        };
        Self { stacks: Vec::new(), sweep }
    }

    /// The ways to finish a board that holds the non-attacking queens `fixed`.
    pub fn completions(&mut self, n: usize, fixed: &[Square]) -> u64 {
        let rows = open_rows(n, fixed);
        if rows.len() < 2 {
            return rows.first().map_or(1, |row| row.free.count_ones().into());
        }
        if rows[0].free == 0 {
            return 0;
        }
        let zeros = [0; CAPACITY];
        let empty =
            || Stack { columns: zeros, falling: zeros, rising: zeros, untried: zeros, len: 0 };
        self.stacks.resize_with(self.stacks.len().max(rows.len()), empty);
        let root = &mut self.stacks[0];
        (root.columns[0], root.falling[0], root.rising[0]) = (0, 0, 0);
        (root.untried[0], root.len) = (rows[0].free, 1);
        let mut found = 0;
        for depth in 0..rows.len() - 1 {
            found += drain(self.sweep, &mut self.stacks[depth..], &rows[depth + 1..], 1);
        }
        found
    }
}

/// Sweeps the first stack until it holds fewer than `least` boards, and returns the solutions met.
fn drain(sweep: Sweep, stacks: &mut [Stack], ahead: &[Row], least: usize) -> u64 {
    let [stack, deeper @ ..] = stacks else { return 0 };
    // At the last row there is nothing to look ahead to, so it is looked at twice.
    let two_rows = [ahead[0], ahead.get(1).copied().unwrap_or(Row { gap: 0, ..ahead[0] })];
    let mut found = 0;
    while stack.len >= least {
        let count = stack.len.min(BATCH);
        sweep(stack, count, &mut deeper[0], two_rows);
        if ahead.len() == 1 {
            // One column is left, so a board with room in the last row is exactly one solution.
            found += std::mem::take(&mut deeper[0].len) as u64;
        } else if deeper[0].len >= BATCH {
            found += drain(sweep, deeper, &ahead[1..], BATCH);
        }
    }
    found
}

fn open_rows(n: usize, fixed: &[Square]) -> Vec<Row> {
    let lines = LineCounts::of(n, fixed.iter().copied());
    let mut previous = 0;
    let open = (0..n).filter(|&row| lines.on(Line::Row, Square::new(row, 0)) == 0);
    open.map(|row| {
        let is_free = |col| lines.through(Square::new(row, col)) == 0;
        let free = (0..n).map(|col| u32::from(is_free(col)) << col).sum();
        Row { free, gap: (row - std::mem::replace(&mut previous, row)) as u32 }
    })
    .collect()
}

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
