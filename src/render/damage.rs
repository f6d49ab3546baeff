//! Finds the parts of a picture that have changed.
//!
//! The picture is cut into cells, and each cell keeps a hash of all that is painted on it, in order.
//! So the view never has to say what it changed, and cannot forget to.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use super::bitmap::Area;
use super::flatten::Primitive;

/// The side of a cell, in pixels.
pub(super) const CELL: i32 = 32;

#[derive(Default)]
pub(super) struct Damage {
    size: [u32; 2],
    /// Row by row.
    hashes: Vec<u64>,
}

impl Damage {
    /// Areas that do not overlap, and hold every pixel that may differ from the last call's.
    pub fn since_last_time(&mut self, size: [u32; 2], primitives: &[Primitive]) -> Vec<Area> {
        let columns = size[0].div_ceil(CELL as u32) as usize;
        let mut hashes = vec![0; columns * size[1].div_ceil(CELL as u32) as usize];
        let hasher = FixedState::default();
        for primitive in primitives {
            let (own, area) = (hasher.hash_one(primitive), primitive.area);
            let cells =
                |start: i32, end: i32| (start / CELL) as usize..=((end - 1) / CELL) as usize;
            for row in cells(area.top, area.bottom) {
                for hash in &mut hashes[row * columns..][cells(area.left, area.right)] {
                    *hash = hasher.hash_one((*hash, own));
                }
            }
        }
        let old = std::mem::replace(self, Self { size, hashes });
        if old.size != size {
            return vec![Area::of_size(size)];
        }
        let changed: Vec<bool> = old.hashes.iter().zip(&self.hashes).map(|(a, b)| a != b).collect();
        areas_of(&changed, columns)
            .into_iter()
            .map(|area| area.within(Area::of_size(size)))
            .collect()
    }
}

/// Joins changed cells along each row, and then runs that lie exactly under one another.
fn areas_of(changed: &[bool], columns: usize) -> Vec<Area> {
    let mut areas: Vec<Area> = Vec::new();
    for (top, row) in (0..).step_by(CELL as usize).zip(changed.chunks(columns)) {
        let mut left = 0;
        for run in row.chunk_by(bool::eq) {
            let (right, bottom) = (left + run.len() as i32 * CELL, top + CELL);
            if run[0] {
                match areas.iter_mut().rfind(|a| (a.left, a.right, a.bottom) == (left, right, top))
                {
                    Some(above) => above.bottom = bottom,
                    None => areas.push(Area { left, top, right, bottom }),
                }
            }
            left = right;
        }
    }
    areas
}
