//! Counts completions a batch of partial boards at a time.
//!
//! A plain backtracker spends its time on mispredicted branches. Here each open row has a stack of
//! partial boards, and a *sweep* places one more queen on every board of a batch with no branch
//! that depends on the boards: results are always written, and a counter decides which stay.

use super::sweep::{BATCH, CAPACITY, Row, Stack, Sweep, sweep_portable};
use crate::rules::Square;
use crate::rules::queens::{Line, LineCounts};

/// A board's columns must fit the bits of a `u32`.
pub(super) const MAX_N: usize = 32;

/// Which implementation of the sweep to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kernel {
    /// AVX2 where the processor has it.
    Fastest,
    Portable,
}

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
