//! Sweeps a row over a table of gigabytes, in a few passes.
//!
//! Reading the table from memory is the slow part. So a pass copies a *tile* of lines that fits the
//! cache, sweeps as many cells as mix entries only within that tile, and copies it back.

use std::array;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use memmap2::MmapMut;
use rayon::prelude::*;

use super::cell::{CacheLine, Direction, EXTRA_BITS, WORD_BITS, sweep_cells};
use crate::search::progress::{SharedProgress, count_work};
use crate::search::{Progress, Stopped};

/// The number of bits in an entry's index that choose its word within its line.
const LANE_BITS: usize = 3;
/// The number of low bits in an entry's index that choose the entry within its line.
const LINE_BITS: usize = WORD_BITS + LANE_BITS;
/// A tile has 2 to this power of lines. Tests use small tiles, so that small tables take many passes.
const TILE_BITS: usize = if cfg!(test) { 8 } else { 13 };
/// A pass over distant entries copies runs of at least 2 to this power of neighbouring lines.
const MIN_RUN_BITS: usize = 3;
/// Up to this many threads can share one part of the table in a pass over distant entries.
const MAX_STRIPS: usize = 16;
const COPY_CHUNK_BYTES: usize = 1 << 21;

/// The parity of the most diagonals, for each set of points on the scan line.
pub(super) struct ParityTable {
    /// A mapping, unlike a `Vec`, can be refused without a panic, and can have huge pages.
    memory: MmapMut,
    /// The number of points on the line, which is the number of bits in an entry's index.
    points: usize,
    /// Space for one tile for each thread.
    tiles: Vec<Mutex<Vec<CacheLine>>>,
}

impl ParityTable {
    /// Returns a table of 2^`points` zeros, or `None` if the system refuses the memory.
    pub fn new(points: usize) -> Option<Self> {
        let bytes = 1_usize.checked_shl(points as u32 - u8::BITS.ilog2())?;
        let memory = MmapMut::map_anon(bytes).ok()?;
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        let tiles = (0..rayon::current_num_threads()).map(|_| Mutex::default()).collect();
        Some(Self { memory, points, tiles })
    }

    #[inline]
    pub fn parity(&self, index: usize) -> bool {
        let words: &[u64] = bytemuck::cast_slice(&self.memory);
        (words[index / 64] >> (index % 64)) & 1 == 1
    }

    /// Fills this table with the upper half of `other`, which is twice as large.
    pub fn copy_upper_half(&mut self, other: &Self, progress: Progress) -> Result<(), Stopped> {
        let upper_half = &other.memory[self.memory.len()..];
        let progress = SharedProgress::new(progress, 1);
        let targets = self.memory.par_chunks_mut(COPY_CHUNK_BYTES);
        let sources = upper_half.par_chunks(COPY_CHUNK_BYTES);
        targets
            .zip(sources)
            .try_for_each(|(to, from)| progress.run_part(0, || to.copy_from_slice(from)))
    }

    /// Moves the line down one row. The rows must alternate in `direction`.
    ///
    /// The previous row has left the upper corner of its step as the first bit of the index, counted
    /// in this row's direction. That bit becomes this row's first lower corner. Nothing drawn so far
    /// depends on the new corner, so the first pass copies the entries with that bit over those without.
    pub fn sweep_row(&mut self, direction: Direction, progress: Progress) -> Result<(), Stopped> {
        let mut passes = self.cells_of_each_pass();
        if let Direction::FromRight = direction {
            passes.reverse();
        }
        let lines: &mut [CacheLine] = bytemuck::cast_slice_mut(&mut self.memory);
        let progress = SharedProgress::new(progress, (passes.len() * lines.len()) as u64);
        for (index, cells) in passes.into_iter().enumerate() {
            let is_first = index == 0;
            let pass = Pass { cells, direction, is_first, tiles: &self.tiles, progress: &progress };
            if pass.cells.start == 0 {
                pass.sweep_near(lines)?;
            } else {
                pass.sweep_far(lines)?;
            }
        }
        Ok(())
    }

    /// Divides a row's cells among passes, from the left. The first pass takes all the cells that
    /// mix entries near to each other, and the rest are shared evenly among as few as possible.
    fn cells_of_each_pass(&self) -> Vec<Range<usize>> {
        let cells = self.points - EXTRA_BITS;
        let near_cells = (TILE_BITS + LINE_BITS).min(self.points) - LANE_BITS - EXTRA_BITS;
        let far_cells = cells - near_cells;
        let far_passes = far_cells.div_ceil(TILE_BITS - MIN_RUN_BITS - EXTRA_BITS);
        let first_cell_of = |pass: usize| near_cells + far_cells * pass / far_passes;

        let mut passes = Vec::new();
        passes.push(0..near_cells);
        for pass in 0..far_passes {
            passes.push(first_cell_of(pass)..first_cell_of(pass + 1));
        }
        passes
    }
}

/// One trip through the whole table, which sweeps some neighbouring cells.
struct Pass<'a> {
    cells: Range<usize>,
    direction: Direction,
    /// Whether this pass begins the row, and so has to bring in the row's first lower corner.
    is_first: bool,
    tiles: &'a [Mutex<Vec<CacheLine>>],
    progress: &'a SharedProgress<'a>,
}

impl Pass<'_> {
    /// Calls `work` with this thread's tile, cut to so many `lines`, and reports them as done.
    fn with_tile(&self, lines: usize, work: impl FnOnce(&mut [CacheLine])) -> Result<(), Stopped> {
        let thread = rayon::current_thread_index().unwrap_or(0) % self.tiles.len();
        let mut buffer = self.tiles[thread].lock().unwrap_or_else(PoisonError::into_inner);
        // A vector that straddles two lines of the cache costs twice as much. So the buffer has a
        // line to spare, and the tile starts at its first aligned word.
        buffer.resize((1 << TILE_BITS) + 1, CacheLine::default());
        let words = buffer.as_flattened_mut();
        let first_aligned = words.as_ptr().align_offset(size_of::<CacheLine>()).min(8);
        let (tile, _) = words[first_aligned..].as_chunks_mut();
        self.progress.run_part(lines as u64, || {
            count_work(lines);
            work(&mut tile[..lines]);
        })
    }

    /// Sweeps the lowest cells, which mix neighbouring words.
    ///
    /// The words of one vector cannot be mixed with each other. So a part of the table is cut into
    /// eight stretches, and each line of the tile takes one word from each stretch.
    fn sweep_near(&self, table: &mut [CacheLine]) -> Result<(), Stopped> {
        let lines = 1 << (self.cells.end + EXTRA_BITS - WORD_BITS);
        table.par_chunks_mut(lines).try_for_each(|part| {
            self.with_tile(lines, |tile| {
                interleave(part, tile);
                if self.is_first {
                    for word in tile.as_flattened_mut() {
                        *word = with_new_lowest_point(*word);
                    }
                }
                sweep_cells(tile, self.cells.clone(), self.direction);
                deinterleave(tile, part);
            })
        })
    }

    /// Sweeps cells that mix distant lines.
    ///
    /// Each part of the table is seen as a matrix, with a row for each value of the bits that the
    /// cells mix. Its columns are independent, so threads take vertical strips of it.
    fn sweep_far(&self, table: &mut [CacheLine]) -> Result<(), Stopped> {
        let column_bits = self.cells.start - LINE_BITS;
        let row_bits = self.cells.len() + EXTRA_BITS;
        let run_bits = column_bits.min(TILE_BITS - row_bits);
        let strip_count = (1 << (column_bits - run_bits)).min(MAX_STRIPS);
        let strip_width = (1 << column_bits) / strip_count;
        table.par_chunks_mut(1 << (column_bits + row_bits)).try_for_each(|matrix| {
            let mut strips: Vec<Vec<&mut [CacheLine]>> = Vec::new();
            strips.resize_with(strip_count, Vec::new);
            for (index, piece) in matrix.chunks_mut(strip_width).enumerate() {
                strips[index % strip_count].push(piece);
            }
            strips.into_par_iter().try_for_each(|mut rows| self.sweep_strip(&mut rows, run_bits))
        })
    }

    /// Sweeps one strip, in tiles that take a run of 2^`run_bits` lines from each of its `rows`.
    fn sweep_strip(&self, rows: &mut [&mut [CacheLine]], run_bits: usize) -> Result<(), Stopped> {
        let run = 1 << run_bits;
        let first_cell = WORD_BITS + run_bits;
        let cells_in_tile = first_cell..first_cell + self.cells.len();
        // A row that comes from the right has its new corner in the highest bit.
        let new_corner = if self.is_first { rows.len() / 2 } else { 0 };
        for start in (0..rows[0].len()).step_by(run) {
            self.with_tile(run * rows.len(), |tile| {
                for (index, to) in tile.chunks_exact_mut(run).enumerate() {
                    to.copy_from_slice(&rows[index | new_corner][start..start + run]);
                }
                sweep_cells(tile, cells_in_tile.clone(), self.direction);
                for (row, from) in rows.iter_mut().zip(tile.chunks_exact(run)) {
                    row[start..start + run].copy_from_slice(from);
                }
            })?;
        }
        Ok(())
    }
}

/// Copies each entry that has the lowest point over its neighbour that lacks it.
#[inline(always)]
fn with_new_lowest_point(word: u64) -> u64 {
    let odd_entries = word & 0xaaaa_aaaa_aaaa_aaaa;
    odd_entries | (odd_entries >> 1)
}

/// Copies `part` to `tile`, so that each line of the tile has one word from each eighth of the part.
#[inline(always)]
fn interleave(part: &[CacheLine], tile: &mut [CacheLine]) {
    let (blocks, _) = tile.as_chunks_mut::<8>();
    let stretch_len = blocks.len();
    for (offset, block) in blocks.iter_mut().enumerate() {
        *block = transposed(array::from_fn(|stretch| part[stretch * stretch_len + offset]));
    }
}

/// Reverses [`interleave`].
#[inline(always)]
fn deinterleave(tile: &[CacheLine], part: &mut [CacheLine]) {
    let (blocks, _) = tile.as_chunks::<8>();
    let stretch_len = blocks.len();
    for (offset, &block) in blocks.iter().enumerate() {
        for (stretch, line) in transposed(block).into_iter().enumerate() {
            part[stretch * stretch_len + offset] = line;
        }
    }
}

#[inline(always)]
fn transposed(block: [CacheLine; 8]) -> [CacheLine; 8] {
    array::from_fn(|row| array::from_fn(|column| block[column][row]))
}
