//! Counts the completions of a board, a batch of partial boards at a time.
//!
//! A plain backtracker spends its time on mispredicted branches. Here each open row has a stack of
//! partial boards, and a *sweep* places one more queen on every board of a batch with no branch
//! that depends on the boards: results are always written, and a counter decides which stay.

use super::kernel::Kernel;
use super::sweep::{BoardStack, OpenRow, Sweep, sweep_portable};
use crate::rules::Square;
use crate::rules::queens::{LineCounts, LineKind};
use crate::search::progress::count_work;

/// The largest board that is counted in batches. Its columns must fit the bits of a `u32`.
pub(super) const MAX_N: usize = 32;

/// Counts one board after another, and keeps its stacks between them.
pub(super) struct BatchCounter {
    wide: RowStacks<u32>,
    narrow: Option<RowStacks<u16>>,
}

impl BatchCounter {
    pub fn new(kernel: Kernel) -> Self {
        Self {
            wide: RowStacks::new(kernel.wide_sweep().unwrap_or(sweep_portable)),
            narrow: kernel.narrow_sweep().map(RowStacks::new),
        }
    }

    /// Counts the ways to finish a board that holds the non-attacking queens `fixed`.
    pub fn completions(&mut self, n: usize, fixed: &[Square]) -> u64 {
        let mut rows = open_rows(n, fixed);
        match rows[..] {
            [] => return 1,
            [only] => return only.free.count_ones().into(),
            [first, ..] if first.free == 0 => return 0,
            _ => {}
        }
        // Only the columns from the first free one to the last have to fit a word. So 18×18 fits
        // 16 bits, once queens stand on its left and right borders.
        let free_columns = rows.iter().fold(0, |columns, row| columns | row.free);
        let margin = free_columns.trailing_zeros();
        if let Some(narrow) = &mut self.narrow
            && free_columns >> margin <= u16::MAX.into()
        {
            for row in &mut rows {
                row.free >>= margin;
            }
            return narrow.count(rows[0].free as u16, &rows[1..]);
        }
        self.wide.count(rows[0].free, &rows[1..])
    }
}

/// A stack for each open row, and the sweep that moves boards from each stack to the next.
struct RowStacks<Word> {
    stacks: Vec<BoardStack<Word>>,
    sweep: Sweep<Word>,
}

impl<Word: Copy + Default> RowStacks<Word> {
    fn new(sweep: Sweep<Word>) -> Self {
        Self { stacks: Vec::new(), sweep }
    }

    /// Counts the solutions, given the free squares of the first open row and the rows after it.
    fn count(&mut self, first_row: Word, ahead: &[OpenRow]) -> u64 {
        let rows = ahead.len() + 1;
        if self.stacks.len() < rows {
            self.stacks.resize_with(rows, BoardStack::empty);
        }
        let zero = Word::default();
        self.stacks[0].write(0, [zero, zero, zero, first_row]);
        self.stacks[0].len = 1;
        // Emptying one stack leaves less than a batch on each deeper one, so they follow in turn.
        let mut solutions = 0;
        for depth in 0..ahead.len() {
            solutions += drain(self.sweep, &mut self.stacks[depth..], &ahead[depth..], 1);
        }
        solutions
    }
}

/// Sweeps the first stack until it holds fewer than `min_len` boards, and each deeper stack
/// whenever it holds a full batch. Returns the number of solutions that were met.
fn drain<Word>(
    sweep: Sweep<Word>,
    stacks: &mut [BoardStack<Word>],
    ahead: &[OpenRow],
    min_len: usize,
) -> u64 {
    let [stack, deeper @ ..] = stacks else { return 0 };
    let next = ahead[0];
    // No row comes after the last one, so the last is looked at twice.
    let after = ahead.get(1).copied().unwrap_or(OpenRow { gap: 0, ..next });
    let next_two = [next, after];
    let batch = BoardStack::<Word>::BATCH;
    let mut solutions = 0;
    while stack.len >= min_len {
        let count = stack.len.min(batch);
        count_work(count);
        sweep(stack, count, &mut deeper[0], &next_two);
        if ahead.len() == 1 {
            // One column is left, so a board with room in the last row is exactly one solution.
            solutions += deeper[0].len as u64;
            deeper[0].len = 0;
        } else if deeper[0].len >= batch {
            solutions += drain(sweep, deeper, &ahead[1..], batch);
        }
    }
    solutions
}

fn open_rows(n: usize, fixed: &[Square]) -> Vec<OpenRow> {
    let lines = LineCounts::of(n, fixed.iter().copied());
    let mut rows = Vec::new();
    let mut previous_row = 0;
    for row in (0..n).filter(|&row| lines.on(LineKind::Row, Square::new(row, 0)) == 0) {
        let is_free = |col| lines.through(Square::new(row, col)) == 0;
        let free = (0..n).map(|col| u32::from(is_free(col)) << col).sum();
        rows.push(OpenRow { free, gap: (row - previous_row) as u32 });
        previous_row = row;
    }
    rows
}
