//! Boards of diagonals that are drawn by rule, and are the best that anyone knows.

use crate::rules::diagonals::fits;
use crate::rules::{Board, Mark, Square};

/// The part of the pattern that `start` leaves room for, in one of eight orientations.
///
/// L shapes of parallel diagonals, one inside the other, make N(N + 1)/2. For odd N, the innermost
/// 6k − 1 rows hold a lattice of k × k pinwheels instead, which has k more.
pub(super) fn pattern(start: &Board, orientation: usize) -> Board {
    let (n, mut board) = (start.n(), start.clone());
    let k = if n.is_multiple_of(2) { 0 } else { (n + 1) / 6 };
    let margin = n - (6 * k).saturating_sub(1);
    let mut draw = |row: usize, col: usize, is_falling: bool| {
        let [flip_rows, flip_cols, transpose] = [1, 2, 4].map(|bit| orientation & bit != 0);
        let (row, col) = if transpose { (col, row) } else { (row, col) };
        let from_edge = |flip, index| if flip { n - 1 - index } else { index };
        let cell = Square::new(from_edge(flip_rows, row), from_edge(flip_cols, col));
        let mark =
            if is_falling == (flip_rows == flip_cols) { Mark::Falling } else { Mark::Rising };
        if fits(&board, cell, mark) {
            board[cell] = mark;
        }
    };
    for Square { row, col } in start.squares() {
        if row.min(col) < margin && row.min(col).is_multiple_of(2) {
            draw(row, col, true);
        }
    }
    // The lattice looks the same upside down.
    pinwheels(k, &mut |row, col, is_falling| {
        draw(margin + row, margin + col, is_falling);
        draw(n - 1 - row, n - 1 - col, is_falling);
    });
    board
}

/// A pinwheel is four diagonals around an empty cell. Its arms join those of its neighbours into k
/// paths of `\` and k of `/`, and rows of `/` fill the two corners that are left.
fn pinwheels(k: usize, draw: &mut dyn FnMut(usize, usize, bool)) {
    for (a, b) in (0..k).flat_map(|a| (0..k).map(move |b| (a, b))) {
        let (row, col) = (2 + 2 * a + 4 * b, 4 * (k - a) + 2 * b - 2);
        draw(row, col - 1, true);
        draw(row, col - 2, true);
        draw(row + 1, col - 2, true);
        draw(row - 1, col, false);
    }
    // Each path of `\` goes down from its last pinwheel, and then left to the edge.
    for path in 0..k {
        let (top, bottom, col) = (2 * k + 4 * path, 4 * k + 2 * path, 2 * path);
        (top..=bottom).for_each(|row| draw(row, col, true));
        (0..col).for_each(|col| draw(bottom, col, true));
    }
    for row in (0..3 * k).step_by(2) {
        (0..6 * k - 1).for_each(|col| draw(row, col, false));
    }
}
