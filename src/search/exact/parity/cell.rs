//! Moves the step in the scan line past some cells, for 512 entries at a time.

use std::array;
use std::ops::Range;

use multiversion::multiversion;

/// Eight words, which the compiler treats as one vector or a few.
pub(super) type CacheLine = [u64; 8];
/// The number of low bits in an entry's index that choose the entry within its word.
pub(super) const WORD_BITS: usize = 6;
/// A cell mixes the entries that differ in the index bit of its column, and in this many more bits
/// above it.
pub(super) const EXTRA_BITS: usize = 2;
/// Cells that mix entries only within this many lines are swept together, while those lines are in
/// the fastest cache.
const BLOCK_LINES: usize = 256;

/// The end of a row at which its sweep begins.
#[derive(Clone, Copy)]
pub(super) enum Direction {
    FromLeft,
    FromRight,
}

/// Sweeps one cell for 64 groups of entries at once, with a group in each bit of the words.
///
/// The eight parities of a group differ only in which of the cell's corners they may use: 1 is the
/// lower near corner, 2 the upper near and 4 the upper far. Afterwards 2 stands for the lower far
/// corner. Two entries that differ in one point have different parities exactly when that point
/// adds a diagonal, so `^` asks whether a point is needed, and `!` adds a diagonal.
#[inline(always)]
fn mix([e0, e1, e2, e3, e4, e5, e6, e7]: [u64; 8]) -> [u64; 8] {
    // This says whether the cells before need corner 1 or corner 4, which a diagonal would take.
    let lost = (e7 ^ e6) | (e6 ^ e2);
    [e2, e3, !e0, !e1, e6, e7 ^ !lost, !e4, !e7 ^ ((e7 ^ e5) & lost)]
}

/// Sweeps `cells`, each of which is given as the lowest of the index bits that it mixes.
///
/// The eight words of a line belong to eight separate tables, and are never mixed with each other.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub(super) fn sweep_cells(tile: &mut [CacheLine], cells: Range<usize>, direction: Direction) {
    let block_bits = BLOCK_LINES.ilog2() as usize + WORD_BITS;
    let first_far_cell = (block_bits - EXTRA_BITS).clamp(cells.start, cells.end);
    let near_cells = cells.start..first_far_cell;
    let far_cells = first_far_cell..cells.end;
    match direction {
        Direction::FromLeft => {
            for block in tile.chunks_mut(BLOCK_LINES) {
                for cell in near_cells.clone() {
                    sweep_cell::<false>(block, cell);
                }
            }
            for cell in far_cells {
                sweep_cell::<false>(tile, cell);
            }
        }
        Direction::FromRight => {
            for cell in far_cells.rev() {
                sweep_cell::<true>(tile, cell);
            }
            for block in tile.chunks_mut(BLOCK_LINES) {
                for cell in near_cells.clone().rev() {
                    sweep_cell::<true>(block, cell);
                }
            }
        }
    }
}

/// The three bits of cells 0 to 3 all lie within a word. Those of cells 4 and 5 lie partly within
/// a word, and those of later cells choose only among lines.
#[inline(always)]
fn sweep_cell<const FROM_RIGHT: bool>(tile: &mut [CacheLine], cell: usize) {
    match cell {
        0 => mix_groups::<FROM_RIGHT, 0, 1>(tile, 1),
        1 => mix_groups::<FROM_RIGHT, 1, 1>(tile, 1),
        2 => mix_groups::<FROM_RIGHT, 2, 1>(tile, 1),
        3 => mix_groups::<FROM_RIGHT, 3, 1>(tile, 1),
        4 => mix_groups::<FROM_RIGHT, 4, 2>(tile, 1),
        5 => mix_groups::<FROM_RIGHT, 5, 4>(tile, 1),
        _ => mix_groups::<FROM_RIGHT, 0, 8>(tile, 1 << (cell - WORD_BITS)),
    }
}

/// Applies [`mix`] to every group of eight entries.
///
/// The entries of a group lie in `WORDS` words that are `stride` lines apart, and within a word
/// they are `1 << BIT` bits apart. Each entry is shifted down to where the first of its group is,
/// mixed there, and shifted back.
#[inline(always)]
fn mix_groups<const FROM_RIGHT: bool, const BIT: usize, const WORDS: usize>(
    tile: &mut [CacheLine],
    stride: usize,
) {
    let entries_per_word = 8 / WORDS;
    let first_entries = const { first_entries_mask(8 / WORDS, 1 << BIT) };
    // From the right the rule is the same, with the corners 1 and 4 exchanged.
    let positions: [usize; 8] =
        const { if FROM_RIGHT { [0, 4, 2, 6, 1, 5, 3, 7] } else { [0, 1, 2, 3, 4, 5, 6, 7] } };

    for lines in tile.chunks_exact_mut(WORDS * stride) {
        for offset in 0..stride {
            let old: [CacheLine; WORDS] = array::from_fn(|word| lines[offset + word * stride]);
            let mut new = [[0; 8]; WORDS];
            for lane in 0..8 {
                // This closure must stay small and capture little. If it is not inlined, nothing
                // here is vectorised, and the sweep takes 30 times as many instructions.
                let entries = array::from_fn(|entry| {
                    let position = positions[entry];
                    old[position / (8 / WORDS)][lane] >> ((position % (8 / WORDS)) << BIT)
                });
                for (entry, mixed) in mix(entries).into_iter().enumerate() {
                    let position = positions[entry];
                    let shift = (position % entries_per_word) << BIT;
                    new[position / entries_per_word][lane] |= (mixed & first_entries) << shift;
                }
            }
            for (word, line) in new.into_iter().enumerate() {
                lines[offset + word * stride] = line;
            }
        }
    }
}

/// Returns the bits of a word that hold the first entry of a group, where the word holds `entries`
/// of each group, `spacing` bits apart. For 8 entries that are 2 bits apart it is `0x0003_0003…`.
const fn first_entries_mask(entries: usize, spacing: usize) -> u64 {
    let period = entries * spacing;
    let one_bit_per_period = u64::MAX / (u64::MAX >> (64 - period));
    one_bit_per_period * ((1 << spacing) - 1)
}
