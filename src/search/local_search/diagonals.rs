//! Solves the diagonals at any size: exactly where the tables fit in memory, and beyond that by
//! redrawing one small window of a good pattern at a time.

use super::patterns::{ORIENTATIONS, pattern};
use crate::rules::diagonals::touches;
use crate::rules::{Board, Mark, Square};
use crate::search::exact::diagonals::{CellRect, MAX_SOLVED, fill};
use crate::search::exact::parity;
use crate::search::{Answer, Progress, Rng, Stopped};

/// The side of the part of the board that is redrawn at a time.
const WINDOW: usize = 13;
/// Up to this size, comparing every orientation of the pattern is quick enough to do after a stop.
const MAX_N_COMPARED_AFTER_STOP: usize = 100;

/// Where no proof fits in `memory` bytes, the search ends once it has `enough` diagonals.
pub(in crate::search) fn solve_diagonals(
    start: &Board,
    enough: Option<usize>,
    memory: u64,
    rng: &mut Rng,
    progress: Progress,
) -> Answer {
    if touches(start).next().is_some() {
        return Answer::certain(None);
    }
    match solve_exactly(start, memory, rng, progress) {
        Ok(Some(board)) => Answer::certain(Some(board)),
        Ok(None) => improve_pattern(start, enough, rng, progress),
        Err(Stopped) => {
            let is_small = start.n() <= MAX_N_COMPARED_AFTER_STOP;
            Answer::best_so_far(Some(best_pattern(start, rng, Progress(&|_| is_small))))
        }
    }
}

/// Returns a best board, or `None` if no exact engine can take a board of this size.
fn solve_exactly(
    start: &Board,
    memory: u64,
    rng: &mut Rng,
    progress: Progress,
) -> Result<Option<Board>, Stopped> {
    let n = start.n();
    if parity::can_solve(start) && (n <= MAX_SOLVED || parity::bytes_needed(n) <= memory) {
        let board = parity::solve(n, rng, progress)?;
        if board.is_some() {
            return Ok(board);
        }
    }
    if n > MAX_SOLVED {
        return Ok(None);
    }
    let mut board = start.clone();
    fill(&mut board, CellRect::whole_board(n), rng, progress)?;
    Ok(Some(board))
}

/// Returns the pattern in the orientation that fits the most diagonals around those of `start`.
fn best_pattern(start: &Board, rng: &mut Rng, progress: Progress) -> Board {
    let first = rng.below(ORIENTATIONS);
    let mut best = pattern(start, first);
    if start.piece_count() == 0 {
        return best;
    }
    for change in 1..ORIENTATIONS {
        if !progress.keep_going(0.0) {
            break;
        }
        let other = pattern(start, first ^ change);
        if other.piece_count() > best.piece_count() {
            best = other;
        }
    }
    best
}

fn improve_pattern(
    start: &Board,
    enough: Option<usize>,
    rng: &mut Rng,
    progress: Progress,
) -> Answer {
    let n = start.n();
    // Each diagonal has one end on an odd line of points, and for even N those hold N(N + 1)/2.
    let upper_bound = n.is_multiple_of(2).then_some(n * (n + 1) / 2);
    let target = upper_bound.or(enough);
    let mut board = best_pattern(start, rng, progress);
    let mut drawn = board.piece_count();
    while Some(drawn) != target {
        let window = random_window(n, rng);
        match redraw(&mut board, window, start, rng, progress) {
            Ok(gained) => drawn += gained,
            Err(Stopped) => break,
        }
    }
    Answer { board: Some(board), proved: Some(drawn) == upper_bound }
}

/// Returns a window around a random cell, moved as far as it takes to lie on the board.
fn random_window(n: usize, rng: &mut Rng) -> CellRect {
    let start_around = |centre: usize| centre.saturating_sub(WINDOW / 2).min(n - WINDOW);
    let row = start_around(rng.below(n));
    let col = start_around(rng.below(n));
    CellRect { corner: Square::new(row, col), height: WINDOW, width: WINDOW }
}

/// Replaces the diagonals in `window` with a best set that keeps those of `start`, and returns the
/// number gained. When it is stopped, it leaves `board` as it was.
fn redraw(
    board: &mut Board,
    window: CellRect,
    start: &Board,
    rng: &mut Rng,
    progress: Progress,
) -> Result<usize, Stopped> {
    let old_marks: Vec<Mark> = window.cells().map(|cell| board[cell]).collect();
    for cell in window.cells() {
        board[cell] = start[cell];
    }
    if fill(board, window, rng, Progress(&|_| progress.keep_going(0.0))).is_err() {
        for (cell, mark) in window.cells().zip(old_marks) {
            board[cell] = mark;
        }
        return Err(Stopped);
    }
    let before = old_marks.iter().filter(|mark| mark.is_piece()).count();
    let after = window.cells().filter(|&cell| board[cell].is_piece()).count();
    Ok(after - before)
}
