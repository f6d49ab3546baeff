//! Finds the parts of a picture that have changed.
//!
//! Each cell of the picture keeps a hash of all that is painted on it, in order. So the view never
//! has to say what it changed, and cannot forget to.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use super::area::{CELL, PixelRect, cell_count};
use super::primitive::Primitive;

/// A hash for each cell of a picture.
#[derive(Default)]
pub(super) struct CellHashes {
    /// The picture's size in pixels.
    size: [u32; 2],
    /// The cells' hashes, row by row.
    hashes: Vec<u64>,
}

impl CellHashes {
    pub fn new(size: [u32; 2], primitives: &[Primitive]) -> Self {
        let [columns, rows] = size.map(cell_count);
        let mut hashes = vec![0; columns * rows];
        let hasher = FixedState::default();
        for primitive in primitives {
            let primitive_hash = hasher.hash_one(primitive);
            for row in primitive.area.cell_rows() {
                for hash in &mut hashes[row * columns..][primitive.area.cell_columns()] {
                    *hash = hasher.hash_one((*hash, primitive_hash));
                }
            }
        }
        Self { size, hashes }
    }

    /// Returns areas that do not overlap, and that hold every pixel that may differ from `old`.
    pub fn changes_since(&self, old: &Self) -> Vec<PixelRect> {
        let whole = PixelRect::of_size(self.size);
        if old.size != self.size {
            return vec![whole];
        }
        let changed: Vec<bool> =
            old.hashes.iter().zip(&self.hashes).map(|(old, new)| old != new).collect();
        let areas = join_cells(&changed, cell_count(self.size[0]));
        areas.into_iter().map(|area| area.intersection(whole)).collect()
    }
}

/// Joins the changed cells along each row, and then the runs that lie exactly under one another.
fn join_cells(changed: &[bool], columns: usize) -> Vec<PixelRect> {
    let mut areas = Vec::new();
    for (row, cells) in changed.chunks(columns).enumerate() {
        let mut left = 0;
        for run in cells.chunk_by(bool::eq) {
            let area = PixelRect::new(left, row as i32 * CELL, run.len() as i32 * CELL, CELL);
            let has_changed = run[0];
            if has_changed {
                add_or_extend(&mut areas, area);
            }
            left = area.right;
        }
    }
    areas
}

fn add_or_extend(areas: &mut Vec<PixelRect>, area: PixelRect) {
    let is_right_above = |other: &PixelRect| {
        other.left == area.left && other.right == area.right && other.bottom == area.top
    };
    match areas.iter().rposition(is_right_above) {
        Some(index) => areas[index].bottom = area.bottom,
        None => areas.push(area),
    }
}
