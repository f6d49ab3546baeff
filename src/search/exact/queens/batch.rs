//! Counts completions a batch of partial boards at a time.
//!
//! A plain backtracker spends its time on mispredicted branches. Here each open row has a stack of
//! partial boards, and a *sweep* places one more queen on every board of a batch with no branch
//! that depends on the boards: results are always written, and a counter decides which stay.

use super::sweep::{BoardStack, CAPACITY, OpenRow, Sweep, sweep_portable};
use crate::rules::Square;
use crate::rules::queens::{Line, LineCounts};
use crate::search::progress::count_work;

/// A board's columns must fit the bits of a `u32`.
pub(super) const MAX_N: usize = 32;

/// Which implementation of the sweep to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kernel {
    Avx512,
    Avx2,
    Portable,
}

impl Kernel {
    /// The fastest first.
    pub const ALL: [Self; 3] = [Self::Avx512, Self::Avx2, Self::Portable];

    pub fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Portable => "portable",
        }
    }

    pub fn fastest() -> Self {
        Self::ALL.into_iter().find(|kernel| kernel.is_supported()).unwrap_or(Self::Portable)
    }

    pub fn is_supported(self) -> bool {
        self.sweep().is_some()
    }

    fn sweep(self) -> Option<Sweep> {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => super::avx512::Wide::if_supported(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => super::avx2::if_supported(),
            kernel => (kernel == Self::Portable).then_some(sweep_portable),
        }
    }

    fn narrow_sweep(self) -> Option<Sweep<u16>> {
        #[cfg(target_arch = "x86_64")]
        if self == Self::Avx512 {
            return super::avx512::Narrow::if_supported();
        }
        None
    }
}

/// Reusable room for counting.
pub(super) struct BatchCounter {
    wide: Stacks<u32>,
    narrow: Option<Stacks<u16>>,
}

impl BatchCounter {
    pub fn new(kernel: Kernel) -> Self {
        let wide = Stacks { stacks: Vec::new(), sweep: kernel.sweep().unwrap_or(sweep_portable) };
        Self {
            wide,
            narrow: kernel.narrow_sweep().map(|sweep| Stacks { stacks: Vec::new(), sweep }),
        }
    }

    /// The ways to finish a board that holds the non-attacking queens `fixed`.
    pub fn completions(&mut self, n: usize, fixed: &[Square]) -> u64 {
        let mut rows = open_rows(n, fixed);
        if rows.len() < 2 {
            return rows.first().map_or(1, |row| row.free.count_ones().into());
        }
        if rows[0].free == 0 {
            return 0;
        }
        // The queens on the left and right borders leave 16 columns of 18.
        let open = rows.iter().fold(0, |open, row| open | row.free);
        let margin = open.trailing_zeros();
        match self.narrow.as_mut().filter(|_| open >> margin <= u16::MAX.into()) {
            Some(narrow) => {
                rows.iter_mut().for_each(|row| row.free >>= margin);
                narrow.count(rows[0].free as u16, &rows[1..])
            }
            None => self.wide.count(rows[0].free, &rows[1..]),
        }
    }
}

struct Stacks<Word> {
    stacks: Vec<BoardStack<Word>>,
    sweep: Sweep<Word>,
}

impl<Word: Copy + Default> Stacks<Word> {
    fn count(&mut self, first_row: Word, ahead: &[OpenRow]) -> u64 {
        let zero = Word::default();
        let empty = || {
            let zeros = [zero; CAPACITY];
            BoardStack { columns: zeros, falling: zeros, rising: zeros, untried: zeros, len: 0 }
        };
        self.stacks.resize_with(self.stacks.len().max(ahead.len() + 1), empty);
        let root = &mut self.stacks[0];
        (root.columns[0], root.falling[0], root.rising[0]) = (zero, zero, zero);
        (root.untried[0], root.len) = (first_row, 1);
        (0..ahead.len())
            .map(|depth| drain(self.sweep, &mut self.stacks[depth..], &ahead[depth..], 1))
            .sum()
    }
}

/// Sweeps the first stack until it holds fewer than `least` boards, and returns the solutions met.
fn drain<Word>(
    sweep: Sweep<Word>,
    stacks: &mut [BoardStack<Word>],
    ahead: &[OpenRow],
    least: usize,
) -> u64 {
    let [stack, deeper @ ..] = stacks else { return 0 };
    // At the last row there is nothing to look ahead to, so it is looked at twice.
    let two_rows = [ahead[0], ahead.get(1).copied().unwrap_or(OpenRow { gap: 0, ..ahead[0] })];
    let (batch, mut found) = (BoardStack::<Word>::BATCH, 0);
    while stack.len >= least {
        let count = stack.len.min(batch);
        count_work(count);
        sweep(stack, count, &mut deeper[0], &two_rows);
        if ahead.len() == 1 {
            // One column is left, so a board with room in the last row is exactly one solution.
            found += std::mem::take(&mut deeper[0].len) as u64;
        } else if deeper[0].len >= batch {
            found += drain(sweep, deeper, &ahead[1..], batch);
        }
    }
    found
}

fn open_rows(n: usize, fixed: &[Square]) -> Vec<OpenRow> {
    let lines = LineCounts::of(n, fixed.iter().copied());
    let mut previous = 0;
    let open = (0..n).filter(|&row| lines.on(Line::Row, Square::new(row, 0)) == 0);
    open.map(|row| {
        let is_free = |col| lines.through(Square::new(row, col)) == 0;
        let free = (0..n).map(|col| u32::from(is_free(col)) << col).sum();
        OpenRow { free, gap: (row - std::mem::replace(&mut previous, row)) as u32 }
    })
    .collect()
}
