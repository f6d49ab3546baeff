//! All the solutions of a small puzzle, and their mirror images.

use crate::rules::{Board, Mark, Puzzle, Square, targets};
use crate::search::watch::{Method, Order, Search, SearchEvent, Strategy, Until};

/// Up to these sizes, all solutions are listed within a tenth of a second.
const MAX_QUEENS_N: usize = 11;
const MAX_DIAGONALS_N: usize = 5;

/// Returns `None` if the board is too large for its solutions to be listed.
pub(super) fn all_solutions(puzzle: Puzzle, n: usize) -> Option<Vec<Board>> {
    let strategy = match puzzle {
        Puzzle::Queens if n <= MAX_QUEENS_N => Strategy::Queens(Method::Backtracking),
        Puzzle::Diagonals if n <= MAX_DIAGONALS_N => {
            let target = targets::optimum(puzzle.into(), n).pieces()?;
            Strategy::Diagonals { target, prunes: true, order: Order::DiagonalsFirst }
        }
        Puzzle::Queens | Puzzle::Diagonals | Puzzle::Knights | Puzzle::QueenCover => return None,
    };
    let mut search = Search::new(strategy, Board::new(n));
    let mut solutions = Vec::new();
    loop {
        search.run_until(Until::Solution, u64::MAX);
        if search.state.event != SearchEvent::Solved {
            return Some(solutions);
        }
        solutions.push(search.board());
    }
}

/// Returns the eight boards that turning and mirroring make of this one.
pub(super) fn images(board: &Board) -> Vec<Board> {
    let mut images = Vec::new();
    let mut image = board.clone();
    for _ in 0..4 {
        image = mirrored(&image);
        images.push(image.clone());
        image = transposed(&image);
        images.push(image.clone());
    }
    images
}

fn mirrored(board: &Board) -> Board {
    let mirror = |(square, mark): (Square, Mark)| {
        let mark = match mark {
            Mark::Falling => Mark::Rising,
            Mark::Rising => Mark::Falling,
            Mark::Empty | Mark::Queen | Mark::Knight => mark,
        };
        (Square::new(square.row, board.n() - 1 - square.col), mark)
    };
    Board::with_pieces(board.n(), board.pieces().map(mirror))
}

fn transposed(board: &Board) -> Board {
    let pieces = board.pieces().map(|(square, mark)| (Square::new(square.col, square.row), mark));
    Board::with_pieces(board.n(), pieces)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_lists_have_the_published_lengths_and_hold_their_own_images() {
        for (puzzle, n, count) in [
            (Puzzle::Queens, 1, 1),
            (Puzzle::Queens, 3, 0),
            (Puzzle::Queens, 8, 92),
            (Puzzle::Diagonals, 3, 28),
            (Puzzle::Diagonals, 4, 108),
            (Puzzle::Diagonals, 5, 2),
        ] {
            let solutions = all_solutions(puzzle, n).unwrap();
            let with_images: HashSet<Board> = solutions.iter().flat_map(images).collect();
            assert_eq!([solutions.len(), with_images.len()], [count; 2]);
        }
        let lopsided = &all_solutions(Puzzle::Queens, 8).unwrap()[0];
        assert_eq!(images(lopsided).into_iter().collect::<HashSet<_>>().len(), 8);
    }
}
