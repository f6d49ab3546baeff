//! Sweeps a row over a table of gigabytes in a few passes, a tile that fits the cache at a time.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use memmap2::MmapMut;
use rayon::prelude::*;

use super::cell::{CacheLine, WORD_BITS, sweep_cells};
use crate::search::progress::{SharedProgress, count_work};
use crate::search::{Progress, Stopped};

/// The bits of an entry's index that choose it within its line.
const LINE_BITS: usize = WORD_BITS + 3;
/// A tile has 2 to this power of lines. Tests use small tiles, so that small tables take many passes.
const TILE_BITS: usize = if cfg!(test) { 8 } else { 13 };
/// A pass over distant entries leaves this many of a tile's bits for runs of neighbouring lines.
const MIN_RUN_BITS: usize = 3;

pub(super) struct ParityTable {
    /// Not a `Vec`, because a mapping can be refused without a panic, and can have huge pages.
    memory: MmapMut,
    bits: usize,
    /// One for each thread.
    tiles: Vec<Mutex<Vec<CacheLine>>>,
}

impl ParityTable {
    /// Of 2^`bits` zeros.
    pub fn new(bits: usize) -> Option<Self> {
        let memory = MmapMut::map_anon(1_usize.checked_shl(bits as u32 - 3)?).ok()?;
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        let tiles = (0..rayon::current_num_threads()).map(|_| Mutex::default()).collect();
        Some(Self { memory, bits, tiles })
    }

    #[inline]
    pub fn parity(&self, index: usize) -> bool {
        bytemuck::cast_slice::<u8, u64>(&self.memory)[index >> WORD_BITS] >> (index % 64) & 1 == 1
    }

    pub fn copy_upper_half(&mut self, other: &Self, progress: Progress) -> Result<(), Stopped> {
        let (half, team) = (&other.memory[self.memory.len()..], SharedProgress::new(progress, 1));
        let pieces = self.memory.par_chunks_mut(1 << 21).zip(half.par_chunks(1 << 21));
        pieces.try_for_each(|(to, from)| team.run_part(0, || to.copy_from_slice(from)))
    }

    /// The corner that the last row has spent is the index's first bit in the direction of this row.
    /// It becomes this row's new corner, on which nothing drawn so far depends.
    pub fn sweep_row(&mut self, from_right: bool, progress: Progress) -> Result<(), Stopped> {
        let near_cells = (TILE_BITS + LINE_BITS).min(self.bits) - 3 - 2;
        let far_cells = self.bits - 2 - near_cells;
        let far_passes = far_cells.div_ceil(TILE_BITS - MIN_RUN_BITS - 2);
        let edge = |pass: usize| near_cells + far_cells * pass / far_passes;
        let mut passes = Vec::from_iter((0..far_passes).map(|pass| edge(pass)..edge(pass + 1)));
        passes.insert(0, 0..near_cells);
        if from_right {
            passes.reverse();
        }
        let lines = bytemuck::cast_slice_mut(&mut self.memory);
        let team = SharedProgress::new(progress, (passes.len() * lines.len()) as u64);
        for (number, cells) in passes.into_iter().enumerate() {
            let pass =
                Pass { cells, from_right, is_first: number == 0, tiles: &self.tiles, team: &team };
            if pass.cells.start == 0 { pass.near(lines) } else { pass.far(lines) }?;
        }
        Ok(())
    }
}

struct Pass<'a> {
    cells: Range<usize>,
    from_right: bool,
    is_first: bool,
    tiles: &'a [Mutex<Vec<CacheLine>>],
    team: &'a SharedProgress<'a>,
}

impl Pass<'_> {
    fn with_tile(&self, lines: usize, work: impl FnOnce(&mut [CacheLine])) -> Result<(), Stopped> {
        let own = &self.tiles[rayon::current_thread_index().unwrap_or(0) % self.tiles.len()];
        let mut room = own.lock().unwrap_or_else(PoisonError::into_inner);
        room.resize((1 << TILE_BITS) + 1, CacheLine::default());
        // A vector that straddles two lines of the cache costs twice as much.
        let words = room.as_flattened_mut();
        let start = words.as_ptr().align_offset(size_of::<CacheLine>()).min(8);
        self.team.run_part(lines as u64, || {
            count_work(lines);
            work(&mut words[start..].as_chunks_mut().0[..lines]);
        })
    }

    /// The low cells mix neighbouring words, so each line of a tile takes one word from each of
    /// eight distant stretches.
    fn near(&self, table: &mut [CacheLine]) -> Result<(), Stopped> {
        let lines = 1 << (self.cells.end + 2 - WORD_BITS);
        let with_corner = |word: u64| word & 0xaaaa_aaaa_aaaa_aaaa;
        table.par_chunks_mut(lines).try_for_each(|part| {
            self.with_tile(lines, |tile| {
                for (at, block) in tile.as_chunks_mut::<8>().0.iter_mut().enumerate() {
                    *block =
                        transposed(std::array::from_fn(|stretch| part[stretch * lines / 8 + at]));
                }
                if self.is_first {
                    let words = tile.as_flattened_mut().iter_mut();
                    words.for_each(|word| *word = with_corner(*word) | with_corner(*word) >> 1);
                }
                sweep_cells(tile, self.cells.clone(), self.from_right);
                for (at, &block) in tile.as_chunks::<8>().0.iter().enumerate() {
                    for (stretch, line) in transposed(block).into_iter().enumerate() {
                        part[stretch * lines / 8 + at] = line;
                    }
                }
            })
        })
    }

    /// A tile takes one run of lines from each of the rows that these cells mix.
    fn far(&self, table: &mut [CacheLine]) -> Result<(), Stopped> {
        let (row_bits, count_bits) = (self.cells.start - LINE_BITS, self.cells.len() + 2);
        let run_bits = row_bits.min(TILE_BITS - count_bits);
        let (run, strips) = (1 << run_bits, (1 << (row_bits - run_bits)).min(16));
        let cells = WORD_BITS + run_bits..WORD_BITS + run_bits + self.cells.len();
        table.par_chunks_mut(1 << (row_bits + count_bits)).try_for_each(|part| {
            let mut rows_of_strip = Vec::from_iter((0..strips).map(|_| Vec::new()));
            for (index, piece) in part.chunks_mut((1 << row_bits) / strips).enumerate() {
                rows_of_strip[index % strips].push(piece);
            }
            rows_of_strip.into_par_iter().try_for_each(|mut rows| {
                (0..rows[0].len()).step_by(run).try_for_each(|at| {
                    self.with_tile(run << count_bits, |tile| {
                        let half = if self.is_first { rows.len() / 2 } else { 0 };
                        for (index, to) in tile.chunks_exact_mut(run).enumerate() {
                            to.copy_from_slice(&rows[index | half][at..at + run]);
                        }
                        sweep_cells(tile, cells.clone(), self.from_right);
                        for (row, from) in rows.iter_mut().zip(tile.chunks_exact(run)) {
                            row[at..at + run].copy_from_slice(from);
                        }
                    })
                })
            })
        })
    }
}

#[inline(always)]
fn transposed(block: [CacheLine; 8]) -> [CacheLine; 8] {
    std::array::from_fn(|row| std::array::from_fn(|column| block[column][row]))
}
