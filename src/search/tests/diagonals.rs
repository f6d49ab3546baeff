//! Tests the engine for diagonals that keeps only parities, and the patterns.

use super::*;
use crate::search::exact::diagonals::{CellRect, fill};
use crate::search::exact::parity;

const DIAGONALS: Problem =
    Problem { puzzle: Puzzle::Diagonals, cover: Cover::Empty, goal: Goal::Fewest };
/// The most diagonals for odd N from 1, from OEIS A264041. The value at 33 is the proof's own
/// result, and that at 35 is the best published board.
const BEST: [usize; 18] =
    [1, 6, 16, 29, 46, 68, 93, 122, 156, 193, 234, 280, 329, 382, 440, 501, 566, 636];

fn by_parity(n: usize, seed: u64) -> Board {
    let board = parity::solve(n, &mut Rng::new(seed), Progress::NEVER_STOPS).unwrap().unwrap();
    assert_eq!(naive::faults(DIAGONALS, &board), 0, "{n}");
    board
}

#[test]
fn parities_agree_with_whole_numbers_and_the_published_values() {
    for n in (13..=27).step_by(2) {
        let expected = if n <= 23 {
            let mut board = Board::new(n);
            fill(&mut board, CellRect::whole_board(n), &mut Rng::new(1), Progress::NEVER_STOPS)
                .unwrap();
            board.piece_count()
        } else {
            BEST[n / 2]
        };
        assert_eq!(by_parity(n, n as u64).piece_count(), expected, "{n}");
    }
}

#[test]
fn a_seed_gives_one_board_on_any_number_of_threads() {
    let on = |threads, seed| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| by_parity(19, seed))
    };
    let boards: HashSet<Board> = (0..6).map(|seed| on(1, seed)).collect();
    assert!(boards.len() > 3 && boards.iter().all(|board| board.piece_count() == 193));
    assert!((0..6).all(|seed| boards.contains(&on(5, seed))));
}

#[test]
fn with_no_time_the_board_is_still_the_best_known() {
    for (n, seed) in (5..=45).step_by(2).flat_map(|n| (0..4).map(move |seed| (n, seed))) {
        let answer = Solver::of(DIAGONALS).seed(seed).solve(&Board::new(n), |_| false).unwrap();
        let board = answer.board.unwrap();
        assert!(!answer.proved && naive::faults(DIAGONALS, &board) == 0);
        assert_eq!(
            board.piece_count(),
            BEST.get(n / 2).copied().unwrap_or(n * (n + 1) / 2 + (n + 1) / 6),
            "{n}"
        );
        assert_eq!(Verdict::of(DIAGONALS, &board).solved, n <= 33);
    }
}

#[test]
fn hints_reach_the_target_at_33_without_a_proof() {
    let solution = |start: &Board, seed| match hint_search(DIAGONALS, seed).hint(start, &[]) {
        Ok(Hint::Solution(board)) => board,
        other => panic!("{other:?}"),
    };
    let begun = Board::with_pieces(33, solution(&Board::new(33), 1).pieces().step_by(9));
    let finished = solution(&begun, 2);
    assert!(finished.piece_count() == 566 && finished.contains(&begun));
}
