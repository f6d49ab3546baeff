//! Diagonals at any size: exact where the tables fit, and window by window beyond.

use super::patterns::pattern;
use crate::rules::diagonals::touches;
use crate::rules::{Board, Mark, Square};
use crate::search::exact::diagonals::{CellRect, MAX_SOLVED, fill};
use crate::search::exact::parity;
use crate::search::{Answer, Progress, Rng};

/// The side of the part that is redrawn at a time.
const WINDOW: usize = 13;

/// Beyond a proof that fits in `memory` bytes, it ends once it has `enough` diagonals.
pub(in crate::search) fn solve(
    start: &Board,
    enough: Option<usize>,
    memory: u64,
    rng: &mut Rng,
    progress: Progress,
) -> Answer {
    if touches(start).next().is_some() {
        return Answer::certain(None);
    }
    let n = start.n();
    let prove = |rng: &mut Rng| {
        if parity::suits(start)
            && (n <= MAX_SOLVED || parity::bytes_needed(n) <= memory)
            && let Some(board) = parity::solve(n, rng, progress)?
        {
            return Ok(Some(board));
        }
        let mut board = start.clone();
        let filled = (n <= MAX_SOLVED)
            .then(|| fill(&mut board, CellRect::square(Square::default(), n), rng, progress));
        filled.transpose().map(|filled| filled.map(|()| board))
    };
    match prove(rng) {
        Ok(Some(board)) => Answer::certain(Some(board)),
        Ok(None) => improve(start, enough, rng, progress),
        Err(_) => Answer::best_so_far(Some(best_pattern(start, rng, Progress(&|_| n <= 100)))),
    }
}

fn best_pattern(start: &Board, rng: &mut Rng, progress: Progress) -> Board {
    let first = rng.below(8);
    let others = (1..8).take_while(|_| start.count() > 0 && progress.0(0.0));
    let better =
        |best: Board, other: Board| if other.count() > best.count() { other } else { best };
    others.map(|turn| pattern(start, first ^ turn)).fold(pattern(start, first), better)
}

fn improve(start: &Board, enough: Option<usize>, rng: &mut Rng, progress: Progress) -> Answer {
    let n = start.n();
    // Each diagonal has one end on an odd line of points, and for even N those hold N(N + 1)/2.
    let ceiling = n.is_multiple_of(2).then_some(n * (n + 1) / 2);
    let mut board = best_pattern(start, rng, progress);
    let mut drawn = board.count();
    while Some(drawn) != ceiling.or(enough) {
        let mut edge = || rng.below(n).saturating_sub(WINDOW / 2).min(n - WINDOW);
        let window = CellRect::square(Square::new(edge(), edge()), WINDOW);
        let before: Vec<Mark> = window.cells().map(|cell| board[cell]).collect();
        window.cells().for_each(|cell| board[cell] = start[cell]);
        if fill(&mut board, window, rng, Progress(&|_| progress.0(0.0))).is_err() {
            window.cells().zip(before).for_each(|(cell, mark)| board[cell] = mark);
            break;
        }
        drawn += window.cells().filter(|&cell| board[cell].is_piece()).count();
        drawn -= before.iter().filter(|mark| mark.is_piece()).count();
    }
    Answer { board: Some(board), proved: Some(drawn) == ceiling }
}
