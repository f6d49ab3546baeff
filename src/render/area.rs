//! Rectangles of whole pixels, and the grid of cells that a picture is divided into.

use std::ops::RangeInclusive;

/// The side of a cell, in pixels. Changes are found cell by cell, and painted a row of cells at a
/// time.
pub(super) const CELL: i32 = 32;

/// A rectangle of pixels. `right` and `bottom` are just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PixelRect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl PixelRect {
    pub(super) fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// Returns the whole of a picture of this size.
    pub fn of_size([width, height]: [u32; 2]) -> Self {
        Self::new(0, 0, width as i32, height as i32)
    }

    /// Returns the left edge, the top edge, the width and the height.
    pub fn as_array(self) -> [i32; 4] {
        [self.left, self.top, self.width(), self.height()]
    }

    pub(super) fn width(self) -> i32 {
        self.right - self.left
    }

    pub(super) fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub(super) fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    pub(super) fn contains(self, other: Self) -> bool {
        self.intersection(other) == other
    }

    pub(super) fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// Returns the smallest area that contains both.
    pub(super) fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// Returns the part of the area that lies in row `y` of the picture.
    pub(super) fn in_row(self, y: i32) -> Self {
        self.intersection(Self { top: y, bottom: y + 1, ..self })
    }

    /// Returns the rows of cells that the area touches. It must be in the picture, and not empty.
    pub(super) fn cell_rows(self) -> RangeInclusive<usize> {
        cells_between(self.top, self.bottom)
    }

    /// Returns the columns of cells that the area touches.
    pub(super) fn cell_columns(self) -> RangeInclusive<usize> {
        cells_between(self.left, self.right)
    }

    /// Returns the part of the area that lies in one row of cells.
    pub(super) fn in_cell_row(self, row: usize) -> Self {
        let top = row as i32 * CELL;
        self.intersection(Self { top, bottom: top + CELL, ..self })
    }
}

fn cells_between(start: i32, end: i32) -> RangeInclusive<usize> {
    (start / CELL) as usize..=((end - 1) / CELL) as usize
}

/// Returns the number of cells that it takes to cover so many pixels.
pub(super) fn cell_count(pixels: u32) -> usize {
    pixels.div_ceil(CELL as u32) as usize
}
