//! The diagonals puzzle: no two diagonals may share a point.

use super::{Board, Mark, Square};

/// A corner of the cells. An N×N grid has (N + 1)×(N + 1) of them, numbered like squares.
pub(crate) type GridPoint = Square;

/// Two diagonals that share a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Touch {
    pub first: Square,
    pub second: Square,
    pub point: GridPoint,
}

/// Returns the upper and the lower end of a diagonal.
pub(crate) fn ends(Square { row, col }: Square, mark: Mark) -> [GridPoint; 2] {
    match mark {
        Mark::Rising => [GridPoint::new(row, col + 1), GridPoint::new(row + 1, col)],
        Mark::Falling | Mark::Empty | Mark::Queen | Mark::Knight => {
            [GridPoint::new(row, col), GridPoint::new(row + 1, col + 1)]
        }
    }
}

/// Returns the cells whose diagonal ends at `point`, in reading order.
pub(crate) fn ending_at(board: &Board, point: GridPoint) -> impl Iterator<Item = Square> + '_ {
    /// The offset of each cell around a point, with the diagonal in it that would end there.
    const AROUND: [(isize, isize, Mark); 4] = [
        (-1, -1, Mark::Falling),
        (-1, 0, Mark::Rising),
        (0, -1, Mark::Rising),
        (0, 0, Mark::Falling),
    ];
    AROUND.into_iter().filter_map(move |(down, right, mark)| {
        point.offset(down, right, board.n()).filter(|&cell| board[cell] == mark)
    })
}

/// Returns whether `mark` can be drawn in `cell` without touching anything.
pub(crate) fn fits(board: &Board, cell: Square, mark: Mark) -> bool {
    let is_free = |point| ending_at(board, point).next().is_none();
    !board[cell].is_piece() && ends(cell, mark).into_iter().all(is_free)
}

/// Returns every touching pair, once.
pub(crate) fn touches(board: &Board) -> impl Iterator<Item = Touch> + '_ {
    board.pieces().flat_map(move |(cell, mark)| {
        ends(cell, mark).into_iter().flat_map(move |point| touches_with_earlier(board, cell, point))
    })
}

/// Returns the touches at `point` between the diagonal in `second` and those in earlier cells.
fn touches_with_earlier(
    board: &Board,
    second: Square,
    point: GridPoint,
) -> impl Iterator<Item = Touch> {
    let earlier = ending_at(board, point).filter(move |&first| first < second);
    earlier.map(move |first| Touch { first, second, point })
}
