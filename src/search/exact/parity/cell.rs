//! Moves the step in the scan line past some cells, for 512 entries at a time.

use std::array;
use std::ops::Range;

use multiversion::multiversion;

/// Eight words, which the compiler treats as one vector or a few.
pub(super) type CacheLine = [u64; 8];
/// The bits of an entry's index that choose it within its word.
pub(super) const WORD_BITS: usize = 6;
/// Cells that mix only within this many lines are swept together, while those are in the fastest cache.
const NEAR_LINES: usize = 256;

/// A cell's eight parities, indexed by its lower near (1), upper near (2) and upper far (4) corners.
/// Afterwards the 2 stands for its lower far corner.
#[inline(always)]
fn mix([e0, e1, e2, e3, e4, e5, e6, e7]: [u64; 8]) -> [u64; 8] {
    // Whether the cells before need either of the corners that the cell's other diagonal would take.
    let lost = (e7 ^ e6) | (e6 ^ e2);
    [e2, e3, !e0, !e1, e6, e7 ^ !lost, !e4, !e7 ^ ((e7 ^ e5) & lost)]
}

/// Each of `cells` mixes the entries that differ in that bit of their index and the two above it.
/// The words of one line are apart from the index, and never mix.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub(super) fn sweep_cells(tile: &mut [CacheLine], cells: Range<usize>, from_right: bool) {
    let far = (NEAR_LINES.ilog2() as usize + WORD_BITS - 2).clamp(cells.start, cells.end);
    if from_right {
        for cell in (far..cells.end).rev() {
            sweep_cell::<true>(tile, cell);
        }
        for block in tile.chunks_mut(NEAR_LINES) {
            for cell in (cells.start..far).rev() {
                sweep_cell::<true>(block, cell);
            }
        }
    } else {
        for block in tile.chunks_mut(NEAR_LINES) {
            for cell in cells.start..far {
                sweep_cell::<false>(block, cell);
            }
        }
        for cell in far..cells.end {
            sweep_cell::<false>(tile, cell);
        }
    }
}

#[inline(always)]
fn sweep_cell<const FROM_RIGHT: bool>(tile: &mut [CacheLine], cell: usize) {
    match cell {
        0 => in_groups::<FROM_RIGHT, 0, 1>(tile, 1),
        1 => in_groups::<FROM_RIGHT, 1, 1>(tile, 1),
        2 => in_groups::<FROM_RIGHT, 2, 1>(tile, 1),
        3 => in_groups::<FROM_RIGHT, 3, 1>(tile, 1),
        4 => in_groups::<FROM_RIGHT, 4, 2>(tile, 1),
        5 => in_groups::<FROM_RIGHT, 5, 4>(tile, 1),
        _ => in_groups::<FROM_RIGHT, 0, 8>(tile, 1 << (cell - WORD_BITS)),
    }
}

/// The eight entries of a group lie in `WORDS` words, `stride` lines apart, and within a word
/// `1 << BIT` places apart.
#[inline(always)]
fn in_groups<const FROM_RIGHT: bool, const BIT: usize, const WORDS: usize>(
    tile: &mut [CacheLine],
    stride: usize,
) {
    let in_word = 8 / WORDS;
    let firsts =
        const { u64::MAX / (u64::MAX >> (64 - ((8 / WORDS) << BIT))) * ((1 << (1 << BIT)) - 1) };
    // From the right the rule is the same, with the corners 1 and 4 exchanged.
    let place =
        const { if FROM_RIGHT { [0, 4, 2, 6, 1, 5, 3, 7] } else { [0, 1, 2, 3, 4, 5, 6, 7] } };
    for group in tile.chunks_exact_mut(WORDS * stride) {
        for at in 0..stride {
            let old: [CacheLine; WORDS] = array::from_fn(|word| group[at + word * stride]);
            let mut new = [[0; 8]; WORDS];
            for lane in 0..8 {
                let entry =
                    |k: usize| old[place[k] / in_word][lane] >> ((place[k] % in_word) << BIT);
                for (k, mixed) in mix(array::from_fn(entry)).into_iter().enumerate() {
                    new[place[k] / in_word][lane] |=
                        (mixed & firsts) << ((place[k] % in_word) << BIT);
                }
            }
            for (word, line) in new.into_iter().enumerate() {
                group[at + word * stride] = line;
            }
        }
    }
}
