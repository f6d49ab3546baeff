//! Moves the scan line down a row, one cell at a time.
//!
//! Within a row the line has a step at the current cell, so it has N + 2 points. In a table's
//! index, bit `col` is that cell's lower left corner, and the next two bits are its upper corners.

use crate::search::Stopped;
use crate::search::progress::count_work;

/// Cells that mix entries only within a block of this size are swept together, while the block is
/// in the cache.
const BLOCK_BYTES: usize = 1 << 17;

/// The diagonals that may be drawn in one cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Slants {
    pub falling: bool,
    pub rising: bool,
}

/// What a table holds for each set of points.
pub(super) trait TableEntry: Copy {
    const NOTHING_DRAWN: Self;

    /// Returns the better of `self`, and `base` with one more diagonal.
    fn or_one_more_than(self, base: Self) -> Self;
}

/// To find a best board, it is enough to know the number of diagonals.
impl TableEntry for u8 {
    const NOTHING_DRAWN: Self = 0;

    #[inline]
    fn or_one_more_than(self, base: Self) -> Self {
        self.max(base.wrapping_add(1))
    }
}

/// The most diagonals, and the number of ways to draw so many.
#[derive(Clone, Copy)]
pub(super) struct CountedEntry {
    diagonals: u16,
    pub ways: u128,
}

impl TableEntry for CountedEntry {
    const NOTHING_DRAWN: Self = Self { diagonals: 0, ways: 1 };

    #[inline]
    fn or_one_more_than(self, base: Self) -> Self {
        let diagonals = self.diagonals.max(base.diagonals + 1);
        let own_ways = if self.diagonals == diagonals { self.ways } else { 0 };
        let added_ways = if base.diagonals + 1 == diagonals { base.ways } else { 0 };
        Self { diagonals, ways: own_ways.saturating_add(added_ways) }
    }
}

/// Returns the table for a line with a step, above the first row of `width` cells.
pub(super) fn empty_table<E: TableEntry>(width: usize) -> Vec<E> {
    vec![E::NOTHING_DRAWN; 1 << (width + 2)]
}

/// Moves the line down past `row`. Before and afterwards, the upper half of `table` is the table
/// of the straight line.
pub(super) fn sweep_row<E: TableEntry>(
    table: &mut [E],
    row: &[Slants],
    report: &dyn Fn() -> Result<(), Stopped>,
) -> Result<(), Stopped> {
    let half = table.len() / 2;
    let block_len = (BLOCK_BYTES / size_of::<E>()).min(table.len());
    // A cell uses the bit of its column and the next two, and all three must lie within a block.
    let near_cells = block_len.ilog2() as usize - 2;
    let mut straight_line = Vec::new();
    for start in (0..table.len()).step_by(block_len) {
        report()?;
        count_work(block_len);
        table[half + start / 2..][..block_len / 2].clone_into(&mut straight_line);
        let block = &mut table[start..][..block_len];
        // The new lower left corner enters as bit 0. Nothing that is drawn so far depends on it,
        // so each entry appears twice.
        let (pairs, _) = block.as_chunks_mut::<2>();
        for (pair, &entry) in pairs.iter_mut().zip(&straight_line) {
            *pair = [entry; 2];
        }
        for (col, &slants) in row.iter().enumerate().take(near_cells) {
            // With a constant stride, the compiler vectorises even a short run of entries.
            match col {
                0 => sweep_cell(block, 1, slants),
                1 => sweep_cell(block, 2, slants),
                2 => sweep_cell(block, 4, slants),
                3 => sweep_cell(block, 8, slants),
                4 => sweep_cell(block, 16, slants),
                _ => sweep_cell(block, 1 << col, slants),
            }
        }
    }
    for (col, &slants) in row.iter().enumerate().skip(near_cells) {
        report()?;
        count_work(size_of_val(table) / 16);
        sweep_cell(table, 1 << col, slants);
    }
    report()
}

/// Moves the step past one cell, whose lower left corner is the bit `stride`.
///
/// The entries `e0` to `e7` differ only in which of the cell's corners they may use: 1 is the lower
/// left, 2 the upper left and 4 the upper right. Afterwards 2 stands for the lower right.
#[inline(always)]
fn sweep_cell<E: TableEntry>(table: &mut [E], stride: usize, slants: Slants) {
    let Slants { falling, rising } = slants;
    // The cells before may always use the upper left corner, unless a `\` takes it. A `\` needs
    // the lower right corner too.
    let replace_corner = |without_corner: &mut E, with_corner: &mut E| {
        let corner_taken = *without_corner;
        let corner_free = *with_corner;
        *without_corner = corner_free;
        *with_corner =
            if falling { corner_free.or_one_more_than(corner_taken) } else { corner_free };
    };
    for group in table.chunks_exact_mut(8 * stride) {
        let (without_upper_right, with_upper_right) = group.split_at_mut(4 * stride);
        let [e0, e1, e2, e3] = quarters(without_upper_right, stride);
        let [e4, e5, e6, e7] = quarters(with_upper_right, stride);
        for i in 0..stride {
            let only_upper_left = e2[i];
            replace_corner(&mut e0[i], &mut e2[i]);
            replace_corner(&mut e1[i], &mut e3[i]);
            replace_corner(&mut e4[i], &mut e6[i]);
            replace_corner(&mut e5[i], &mut e7[i]);
            // A `/` takes the lower left and upper right corners from the cells before.
            let with_rising =
                |entry: E| if rising { entry.or_one_more_than(only_upper_left) } else { entry };
            e5[i] = with_rising(e5[i]);
            e7[i] = with_rising(e7[i]);
        }
    }
}

#[inline(always)]
fn quarters<E>(entries: &mut [E], len: usize) -> [&mut [E]; 4] {
    let (first, rest) = entries.split_at_mut(len);
    let (second, rest) = rest.split_at_mut(len);
    let (third, rest) = rest.split_at_mut(len);
    [first, second, third, &mut rest[..len]]
}
