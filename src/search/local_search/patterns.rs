//! Boards of diagonals that are drawn by rule, and are the best that anyone knows.

use crate::rules::diagonals::fits;
use crate::rules::{Board, Mark, Square};

/// An orientation is a number below this, which is any combination of the three bits that follow.
pub(super) const ORIENTATIONS: usize = 8;
const FLIP_ROWS: usize = 1;
const FLIP_COLS: usize = 2;
const TRANSPOSE: usize = 4;

/// Returns `start` with as much of the pattern as it leaves room for.
///
/// L shapes of parallel diagonals, one inside the other, make N(N + 1)/2. For odd N, the innermost
/// 6k − 1 rows hold a lattice of k × k pinwheels instead, which has k more.
pub(super) fn pattern(start: &Board, orientation: usize) -> Board {
    let n = start.n();
    let k = if n.is_multiple_of(2) { 0 } else { (n + 1) / 6 };
    let margin = n - (6 * k).saturating_sub(1);
    let mut board = start.clone();
    let mut draw = |row, col, mark| {
        let (cell, mark) = orient(Square::new(row, col), mark, orientation, n);
        if fits(&board, cell, mark) {
            board[cell] = mark;
        }
    };
    for Square { row, col } in start.squares() {
        let l_shape = row.min(col);
        if l_shape < margin && l_shape.is_multiple_of(2) {
            draw(row, col, Mark::Falling);
        }
    }
    // The lattice looks the same after a half turn, so each diagonal is drawn in two places.
    pinwheels(k, &mut |row, col, mark| {
        draw(margin + row, margin + col, mark);
        draw(n - 1 - row, n - 1 - col, mark);
    });
    board
}

/// Returns where a diagonal of the pattern lies in `orientation`, and which way it slants there.
fn orient(mut cell: Square, mut mark: Mark, orientation: usize, n: usize) -> (Square, Mark) {
    let mirrored = |mark| if mark == Mark::Falling { Mark::Rising } else { Mark::Falling };
    if orientation & TRANSPOSE != 0 {
        cell = Square::new(cell.col, cell.row);
    }
    if orientation & FLIP_ROWS != 0 {
        cell.row = n - 1 - cell.row;
        mark = mirrored(mark);
    }
    if orientation & FLIP_COLS != 0 {
        cell.col = n - 1 - cell.col;
        mark = mirrored(mark);
    }
    (cell, mark)
}

/// Draws half of the lattice, by calling `draw` with the row, column and mark of each diagonal.
///
/// A pinwheel is four diagonals around an empty cell. Its arms join those of its neighbours into k
/// paths of `\` and k of `/`, and rows of `/` fill the two corners that are left.
fn pinwheels(k: usize, draw: &mut dyn FnMut(usize, usize, Mark)) {
    for i in 0..k {
        for j in 0..k {
            let row = 2 + 2 * i + 4 * j;
            let col = 4 * (k - i) + 2 * j - 2;
            draw(row, col - 1, Mark::Falling);
            draw(row, col - 2, Mark::Falling);
            draw(row + 1, col - 2, Mark::Falling);
            draw(row - 1, col, Mark::Rising);
        }
    }
    // Each path of `\` goes down from its last pinwheel, and then left to the edge.
    for path in 0..k {
        let top = 2 * k + 4 * path;
        let bend = Square::new(4 * k + 2 * path, 2 * path);
        for row in top..=bend.row {
            draw(row, bend.col, Mark::Falling);
        }
        for col in 0..bend.col {
            draw(bend.row, col, Mark::Falling);
        }
    }
    // These rows cross the whole lattice, and are drawn only where they fit.
    for row in (0..3 * k).step_by(2) {
        for col in 0..6 * k - 1 {
            draw(row, col, Mark::Rising);
        }
    }
}
