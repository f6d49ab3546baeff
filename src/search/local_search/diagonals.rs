//! Diagonals at any size: exact where the tables fit, and window by window beyond.

use crate::rules::diagonals::{fits, touches};
use crate::rules::{Board, Mark, Square};
use crate::search::exact::diagonals::{MAX_SOLVED, fill};
use crate::search::{Answer, Progress, Rng};

/// The side of the part that is redrawn at a time.
const WINDOW: usize = 13;

pub(in crate::search) fn solve(start: &Board, rng: &mut Rng, progress: Progress) -> Answer {
    if touches(start).next().is_some() {
        return Answer::certain(None);
    }
    let n = start.n();
    if n <= MAX_SOLVED {
        let mut board = start.clone();
        return match fill(&mut board, Square::default(), n, rng, progress) {
            Ok(()) => Answer::certain(Some(board)),
            Err(_) => Answer::best_so_far(Some(nested_corners(start, rng))),
        };
    }
    // Each diagonal has one end on an odd line of points, and for even N those hold N(N + 1)/2.
    let ceiling = n.is_multiple_of(2).then_some(n * (n + 1) / 2);
    let mut board = nested_corners(start, rng);
    let mut drawn = board.count();
    while Some(drawn) != ceiling {
        let mut edge = || rng.below(n).saturating_sub(WINDOW / 2).min(n - WINDOW);
        let corner = Square::new(edge(), edge());
        let window = || {
            Board::new(WINDOW)
                .squares()
                .map(move |s| Square::new(corner.row + s.row, corner.col + s.col))
        };
        let before: Vec<Mark> = window().map(|cell| board[cell]).collect();
        window().for_each(|cell| board[cell] = start[cell]);
        if fill(&mut board, corner, WINDOW, rng, Progress(&|_| progress.0(0.0))).is_err() {
            window().zip(before).for_each(|(cell, mark)| board[cell] = mark);
            return Answer::best_so_far(Some(board));
        }
        drawn += window().filter(|&cell| board[cell].is_piece()).count();
        drawn -= before.iter().filter(|mark| mark.is_piece()).count();
    }
    Answer::certain(Some(board))
}

/// L shapes of parallel diagonals, one inside the other, as far as `start` leaves room for them.
/// On an empty board they are N(N + 1)/2 diagonals.
fn nested_corners(start: &Board, rng: &mut Rng) -> Board {
    let last = start.n() - 1;
    let (flip_rows, flip_cols) = (rng.below(2) == 0, rng.below(2) == 0);
    let mark = if flip_rows == flip_cols { Mark::Falling } else { Mark::Rising };
    let from_edge = |flip: bool, index: usize| if flip { last - index } else { index };
    let mut board = start.clone();
    for cell in start.squares() {
        let ring = from_edge(flip_rows, cell.row).min(from_edge(flip_cols, cell.col));
        if ring.is_multiple_of(2) && fits(&board, cell, mark) {
            board[cell] = mark;
        }
    }
    board
}
