//! Where the squares are in the picture, and which square is under a point.

use std::ops::Range;

use crate::app::Camera;
use crate::rules::Square;
use crate::view::{Point, Rect};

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

    /// The largest board in the middle of `room` whose squares, unless tiny, are whole pixels.
    pub(super) fn fitted(room: Rect, scale: f32, n: usize, camera: Camera) -> Self {
        let pixel = 1.0 / scale;
        let most = (room.w.min(room.h) / pixel).max(1.0) as usize;
        let side = (if most >= 20 * n { most / n * n } else { most }) as f32 * pixel;
        let Rect { x, y, .. } = Rect::around(room.centre(), side, side);
        let [x, y] = [x, y].map(|edge| (edge / pixel).round() * pixel);
        Self::new(Rect::new(x, y, side, side), n, camera)
    }

    /// All N×N squares, which reach past the view when it is zoomed.
    pub fn whole(&self) -> Rect {
        let ([x, y], side) = (self.corner_of(Square::default()), self.cell * self.n as f32);
        Rect::new(x, y, side, side)
    }

    /// A point of the picture, in squares from the board's left and top edges.
    pub fn in_squares(&self, [x, y]: Point) -> Point {
        [
            self.corner[0] + (x - self.rect.x) / self.cell,
            self.corner[1] + (y - self.rect.y) / self.cell,
        ]
    }

    pub fn square_at(&self, point: Point) -> Option<Square> {
        self.rect.contains(point).then(|| {
            let [col, row] = self.in_squares(point).map(|index| (index as usize).min(self.n - 1));
            Square::new(row, col)
        })
    }

    /// The top left corner of a square.
    pub fn corner_of(&self, square: Square) -> Point {
        [self.edge(0, square.col), self.edge(1, square.row)]
    }

    pub fn rect_of(&self, square: Square) -> Rect {
        let [x, y] = self.corner_of(square);
        Rect::new(x, y, self.cell, self.cell)
    }

    pub fn centre_of(&self, square: Square) -> Point {
        self.rect_of(square).centre()
    }

    /// Where a column (axis 0) or a row (axis 1) begins.
    pub(super) fn edge(&self, axis: usize, index: usize) -> f32 {
        [self.rect.x, self.rect.y][axis] + (index as f32 - self.corner[axis]) * self.cell
    }

    /// The columns (axis 0) or rows (axis 1) that are at least partly in view.
    pub(super) fn visible(&self, axis: usize) -> Range<usize> {
        let end = self.corner[axis] + self.rect.w / self.cell;
        self.corner[axis] as usize..(end.ceil() as usize).min(self.n)
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let cols = self.visible(0);
        self.visible(1).flat_map(move |row| cols.clone().map(move |col| Square::new(row, col)))
    }

    /// Those of `pieces`, which are in reading order, that are in view. Where several fall on one
    /// spot of a distant board, one stands for them all.
    pub(super) fn in_view(&self, pieces: &[Square]) -> Vec<Square> {
        let (cols, rows, stride) = (self.visible(0), self.visible(1), self.stride());
        let [first, end] =
            [rows.start, rows.end].map(|row| pieces.partition_point(|p| p.row < row));
        let spots: Vec<usize> = (0..self.n).map(|index| index / stride).collect();
        let mut taken_in_row = vec![usize::MAX; self.n];
        let is_new_spot = |piece: &Square| {
            std::mem::replace(&mut taken_in_row[spots[piece.col]], spots[piece.row])
                != spots[piece.row]
        };
        pieces[first..end]
            .iter()
            .copied()
            .filter(|p| cols.contains(&p.col))
            .filter(is_new_spot)
            .collect()
    }

    /// How many squares across one tile stands for. Finer tiles would shimmer.
    pub(super) fn stride(&self) -> usize {
        (3.0 / self.cell).ceil().max(1.0) as usize
    }
}
