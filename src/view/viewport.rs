//! Where the squares are in the picture, and which square is under a point.

use std::ops::Range;

use super::geometry::{Axis, Point, Rect};
use crate::app::Camera;
use crate::rules::Square;

/// Squares of at least so many pixels are made a whole number of pixels wide, so that all are alike.
const MIN_EVEN_CELL_PIXELS: usize = 20;
/// Tiles that are smaller than this would shimmer, so several squares then share one.
const MIN_TILE: f32 = 3.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Viewport {
    /// The part of the picture that shows squares.
    pub rect: Rect,
    /// The side of one square.
    pub cell: f32,
    pub(super) n: usize,
    /// The left and top edges of the view, in squares.
    corner: Point,
}

impl Viewport {
    pub(super) fn new(rect: Rect, n: usize, camera: Camera) -> Self {
        Self { rect, cell: rect.w / camera.span, n, corner: camera.corner }
    }

    /// Returns the largest viewport that fits in the middle of `room`, with its edges on whole
    /// pixels. `scale` is the number of pixels in a layout unit.
    pub(super) fn fitted(room: Rect, scale: f32, n: usize, camera: Camera) -> Self {
        let pixel = 1.0 / scale;
        let mut side_pixels = (room.w.min(room.h) / pixel).max(1.0) as usize;
        if side_pixels >= MIN_EVEN_CELL_PIXELS * n {
            side_pixels -= side_pixels % n;
        }
        let side = side_pixels as f32 * pixel;
        let centred = Rect::around(room.centre(), side, side);
        let snap = |edge: f32| (edge / pixel).round() * pixel;
        Self::new(Rect::new(snap(centred.x), snap(centred.y), side, side), n, camera)
    }

    /// Returns the rectangle of all N×N squares, which reaches past the view when it is zoomed.
    pub fn whole(&self) -> Rect {
        let [x, y] = self.corner_of(Square::new(0, 0));
        let side = self.cell * self.n as f32;
        Rect::new(x, y, side, side)
    }

    /// Converts a point of the picture to squares from the board's left and top edges.
    pub fn in_squares(&self, [x, y]: Point) -> Point {
        [
            self.corner[0] + (x - self.rect.x) / self.cell,
            self.corner[1] + (y - self.rect.y) / self.cell,
        ]
    }

    pub fn square_at(&self, point: Point) -> Option<Square> {
        if !self.rect.contains(point) {
            return None;
        }
        let [col, row] = self.in_squares(point).map(|index| (index as usize).min(self.n - 1));
        Some(Square::new(row, col))
    }

    /// Returns the top left corner of `square`.
    pub fn corner_of(&self, square: Square) -> Point {
        [self.edge(Axis::X, square.col), self.edge(Axis::Y, square.row)]
    }

    pub fn rect_of(&self, square: Square) -> Rect {
        let [x, y] = self.corner_of(square);
        Rect::new(x, y, self.cell, self.cell)
    }

    pub fn centre_of(&self, square: Square) -> Point {
        self.rect_of(square).centre()
    }

    /// Returns where a column begins along `Axis::X`, or a row along `Axis::Y`.
    pub(super) fn edge(&self, axis: Axis, index: usize) -> f32 {
        axis.of([self.rect.x, self.rect.y]) + (index as f32 - axis.of(self.corner)) * self.cell
    }

    /// Returns the columns or the rows that are at least partly in view.
    pub(super) fn visible(&self, axis: Axis) -> Range<usize> {
        let start = axis.of(self.corner);
        let end = start + self.rect.w / self.cell;
        start as usize..(end.ceil() as usize).min(self.n)
    }

    pub(super) fn visible_squares(&self) -> impl Iterator<Item = Square> + use<> {
        let cols = self.visible(Axis::X);
        let rows = self.visible(Axis::Y);
        rows.flat_map(move |row| cols.clone().map(move |col| Square::new(row, col)))
    }

    /// Returns the `squares` that are in view. They must be in reading order. Where several fall on
    /// one tile of a distant board, only the first is kept.
    pub(super) fn in_view(&self, squares: &[Square]) -> Vec<Square> {
        let cols = self.visible(Axis::X);
        let rows = self.visible(Axis::Y);
        let start = squares.partition_point(|square| square.row < rows.start);
        let end = squares.partition_point(|square| square.row < rows.end);

        // A table is quicker than dividing, for up to a million squares.
        let squares_per_tile = self.squares_per_tile();
        let tile_of: Vec<usize> = (0..self.n).map(|index| index / squares_per_tile).collect();
        // For each column of tiles, this holds the latest row of tiles that has a square.
        let mut taken_row = vec![None; self.n];
        let mut kept = Vec::new();
        for &square in &squares[start..end] {
            if !cols.contains(&square.col) {
                continue;
            }
            let tile_row = Some(tile_of[square.row]);
            let tile_col = tile_of[square.col];
            if taken_row[tile_col] != tile_row {
                taken_row[tile_col] = tile_row;
                kept.push(square);
            }
        }
        kept
    }

    /// Returns the width of a tile in squares, which is 1 unless the board is seen from far away.
    pub(super) fn squares_per_tile(&self) -> usize {
        (MIN_TILE / self.cell).ceil().max(1.0) as usize
    }
}
