//! The engines, the hints and the walk agree with brute force and with published values.

mod diagonals;
mod stopping;

use std::collections::HashSet;
use std::time::{Duration, Instant};

use proptest::prelude::*;

use super::exact::queens::Kernel;
use super::hint::{Hint, HintSearch, solutions_through};
use super::walk::{PUBLISHED, StoppingRule, Walk};
use super::{Rng, *};
use crate::rules::targets::{self, Target};
use crate::rules::{Board, Cover, Goal, Mark, Problem, Puzzle, Square, Verdict, naive};

fn solve(problem: Problem, start: &Board, seed: u64) -> Option<Board> {
    let answer = Solver::of(problem).seed(seed).solve(start, |_| true).unwrap();
    assert!(answer.proved);
    answer.board.inspect(|board| assert!(naive::qualifies(problem, board) && board.contains(start)))
}

fn count(problem: Problem, start: &Board) -> u128 {
    Solver::of(problem).count(start, |_| true).unwrap()
}

/// Returns the kernels that this processor supports.
fn kernels() -> impl Iterator<Item = Kernel> {
    Kernel::ALL.into_iter().filter(|kernel| kernel.is_supported())
}

fn hint_search(problem: Problem, seed: u64) -> HintSearch<'static> {
    HintSearch {
        problem,
        seed,
        time_limit: Duration::from_secs(600),
        clock: &|| Duration::ZERO,
        progress: Progress::NEVER_STOPS,
    }
}

#[test]
fn every_engine_agrees_with_brute_force_from_any_start() {
    for problem in naive::all_problems() {
        let max_n = if problem.puzzle == Puzzle::Diagonals { 3 } else { 4 };
        for n in 1..=max_n {
            let boards: Vec<Board> = naive::all_boards(problem.puzzle, n)
                .filter(|b| naive::qualifies(problem, b))
                .collect();
            let mut rng = Rng::new(n as u64);
            for round in 0..40 {
                let mut start = Board::new(n);
                for _ in 0..round % 5 {
                    start[Square::from_index(rng.below(n * n), n)] =
                        rng.pick(problem.puzzle.marks());
                }
                let sizes = || boards.iter().filter(|b| b.contains(&start)).map(Board::piece_count);
                let best = if problem.wants_fewest() { sizes().min() } else { sizes().max() };
                let context = format!("{problem:?} from {start:?}");
                assert_eq!(
                    solve(problem, &start, round).map(|b| b.piece_count()),
                    best,
                    "{context}"
                );
                let ties = sizes().filter(|&size| Some(size) == best).count();
                assert_eq!(count(problem, &start), ties as u128, "{context}");
            }
        }
    }
}

#[test]
fn the_engines_prove_every_target_in_the_table() {
    for problem in naive::all_problems() {
        let max_n = if problem.puzzle.is_cover() { 12 } else { 24 };
        for n in 1..=max_n {
            let target = targets::optimum(problem, n);
            if target != Target::Unknown {
                let board = solve(problem, &Board::new(n), 1);
                assert_eq!(
                    board.as_ref().map(Board::piece_count),
                    target.pieces(),
                    "{problem:?} {n}"
                );
                assert!(board.is_none_or(|board| Verdict::of(problem, &board).solved));
            }
        }
    }
}

#[test]
fn counts_match_the_published_ones() {
    use Cover::{All, Empty};
    use Goal::{Fewest, Most};
    use Puzzle::{Diagonals, Knights, QueenCover};
    let diagonals = [
        2,
        4,
        28,
        108,
        2,
        13968,
        480,
        7914054,
        433284,
        18726123500,
        256,
        178290006448984,
        14454384,
        6631290958957860856,
    ];
    let rows: [(_, _, _, usize, &[u128]); 6] = [
        (Diagonals, Empty, Fewest, 1, &diagonals),
        (Knights, All, Fewest, 4, &[36, 480, 36, 10, 16]),
        (Knights, All, Most, 4, &[100, 320, 5184, 1752, 4]),
        (Knights, Empty, Fewest, 1, &[1, 1, 8, 9, 47, 127, 10, 2]),
        (QueenCover, Empty, Fewest, 1, &[1, 4, 1, 12, 186, 4, 86, 4860]),
        (QueenCover, Empty, Most, 4, &[18, 466, 64, 72, 36]),
    ];
    for (puzzle, cover, goal, first_n, counts) in rows {
        let problem = Problem { puzzle, cover, goal };
        for (n, &expected) in (first_n..).zip(counts) {
            assert_eq!(count(problem, &Board::new(n)), expected, "{problem:?} {n}");
        }
    }
}

#[test]
fn every_queens_kernel_gives_the_published_counts() {
    let all = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184];
    let unique = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752];
    for kernel in kernels() {
        let solver = Solver::new(Puzzle::Queens).kernel(kernel);
        for (n, expected) in (1..).zip(all) {
            assert_eq!(solver.count(&Board::new(n), |_| true), Ok(expected), "{kernel:?} {n}");
        }
        for (n, expected) in (1..).zip(unique) {
            assert_eq!(solver.count_unique(n, |_| true), Ok(expected), "{kernel:?} {n}");
        }
    }
}

/// Small boards alone would never use the kernels' upper bits, or the AVX-512 one with wide words.
#[test]
fn every_kernel_counts_large_boards_as_the_portable_one_does() {
    for n in [16, 17, 18, 19, 24, 32] {
        let solution = solve(Puzzle::Queens.into(), &Board::new(n), 1).unwrap();
        let mut queens: Vec<Square> = solution.occupied().collect();
        queens.sort_by_key(|queen| queen.col.abs_diff(n / 2));
        let start = Board::with(n, Mark::Queen, queens.into_iter().take(n - 15));
        let count_with =
            |kernel| Solver::new(Puzzle::Queens).kernel(kernel).count(&start, |_| true).unwrap();
        let counts: Vec<u128> = kernels().map(count_with).collect();
        assert!(counts[0] > 0 && counts.iter().all(|&count| count == counts[0]), "{n}: {counts:?}");
    }
}

#[test]
fn large_queens_boards_are_solved_and_vary_with_the_seed() {
    for n in [8, 25, 100, 333, 1000] {
        let boards: HashSet<_> =
            (0..4).map(|seed| solve(Puzzle::Queens.into(), &Board::new(n), seed)).collect();
        assert!(boards.len() > 2 && !boards.contains(&None));
    }
}

#[test]
fn a_large_board_is_completed_however_much_of_it_is_given() {
    let queens = Puzzle::Queens.into();
    let solution = solve(queens, &Board::new(300), 1).unwrap();
    for given in [1, 150, 250, 280, 290, 299, 300] {
        assert!(
            solve(queens, &Board::with(300, Mark::Queen, solution.occupied().take(given)), 2)
                .is_some()
        );
    }
}

#[test]
fn beyond_a_proof_the_best_board_so_far_is_valid_and_says_so() {
    for problem in naive::all_problems().into_iter().skip(1) {
        let deadline = Instant::now() + Duration::from_millis(50);
        let start = Board::with(27, problem.puzzle.piece(), [Square::new(0, 1), Square::new(9, 9)]);
        let answer = Solver::of(problem).solve(&start, |_| Instant::now() < deadline).unwrap();
        let board = answer.board.unwrap_or_else(|| panic!("no board for {problem:?}"));
        assert!(!answer.proved && board.contains(&start));
        assert_eq!(naive::faults(problem, &board), 0);
        assert!(problem.goal == Goal::Fewest || Verdict::of(problem, &board).is_minimal_cover());
    }
}

#[test]
fn counts_stop_when_told_and_impossible_ones_are_refused() {
    for (puzzle, n) in [(Puzzle::Queens, 32), (Puzzle::Diagonals, 16), (Puzzle::Knights, 16)] {
        let solver = Solver::new(puzzle);
        assert_eq!(solver.count(&Board::new(n), |_| false), Err(SearchError::Stopped));
        for n in [0, 40] {
            assert!(matches!(solver.count(&Board::new(n), |_| true), Err(SearchError::Refused(_))));
        }
    }
}

#[test]
fn a_hint_takes_back_the_piece_that_spoils_the_board() {
    let hint = |rows, recent: &[Square]| {
        hint_search(Puzzle::Queens.into(), 1).hint(&naive::board(rows), recent)
    };
    assert_eq!(
        hint(".Q..|....|....|....", &[]),
        Ok(Hint::Solution(naive::board(".Q..|...Q|Q...|..Q.")))
    );
    assert_eq!(
        hint("Q...|...Q|....|....", &[Square::new(1, 3)]),
        Ok(Hint::TakeBack(vec![Square::new(0, 0)]))
    );
    assert_eq!(hint("...|...|...", &[]), Ok(Hint::Unsolvable));
}

#[test]
fn another_solution_differs_until_there_is_none() {
    let diagonals = hint_search(Puzzle::Diagonals.into(), 1);
    let first = naive::board(r"///.\|../.\|\\.\\|\./..|\.///");
    let second = naive::board(r"/.\\\|/.\..|//.//|..\./|\\\./");
    let seen = [first.clone()];
    assert_eq!(diagonals.another(&Board::new(5), &seen), Ok(Some(Hint::Solution(second))));
    let start = Board::with_pieces(5, first.pieces().take(3));
    assert_eq!(diagonals.another(&start, &seen), Ok(None));
}

#[test]
fn solutions_through_the_first_row_add_up() {
    let through = solutions_through(&Board::new(8), Progress::NEVER_STOPS).unwrap();
    assert_eq!(through[..8], [4, 8, 16, 18, 18, 16, 8, 4]);
}

#[test]
fn tallies_agree_with_the_measured_rates() {
    let knights = [0.40, 3.8, 21.6, 76.4, 180.8, 281.2, 259.6, 130.7, 37.7, 6.8, 0.89, 0.10];
    let cases: [(_, _, usize, &[f64]); 3] = [
        (Puzzle::Knights, StoppingRule::Minimal, 14, &knights),
        (Puzzle::QueenCover, StoppingRule::Minimal, 5, &[62.3, 544.2, 366.4, 26.9, 0.24]),
        (Puzzle::QueenCover, StoppingRule::Picks(200), 5, &[17.7, 287.6, 489.5, 177.9, 25.1, 2.0]),
    ];
    for (puzzle, stop, fewest, per_thousand) in cases {
        let histogram = Walk { problem: puzzle.into(), n: 8, seed: 1, stop }.play(0..200_000, None);
        for (pieces, rate) in (fewest..).zip(per_thousand) {
            let seen = histogram.bars[&pieces].games as f64;
            let expected = rate * 200.0;
            assert!(
                (seen - expected).abs() < 4.0 * expected.sqrt(),
                "{puzzle:?} {stop:?} {pieces}"
            );
        }
    }
    assert_eq!(PUBLISHED.iter().map(|(_, games)| games).sum::<u64>(), 1000);
}

proptest! {
    #![proptest_config(naive::seeded(150))]

    #[test]
    fn completions_are_counted_alike_by_every_kernel_and_by_plain_search(
        n in prop::sample::select(vec![6, 9, 13, 20, 32, 40]),
        open in 0..7_usize,
        seed: u64,
    ) {
        fn plain(board: &Board, rows: &[usize]) -> u128 {
            let Some((&row, rest)) = rows.split_first() else { return 1 };
            let safe = |&s: &Square| board.occupied().all(|queen| !naive::queens_attack(queen, s));
            let squares = (0..board.n()).map(|col| Square::new(row, col)).filter(safe);
            squares.map(|square| plain(&board.changed(square, Mark::Queen), rest)).sum()
        }
        let mut queens: Vec<_> = solve(Puzzle::Queens.into(), &Board::new(n), seed).unwrap().occupied().collect();
        Rng::new(seed).shuffle(&mut queens);
        let rows: Vec<_> = queens.drain(..(open + n / 10).min(n)).map(|queen| queen.row).collect();
        let start = Board::with(n, Mark::Queen, queens);
        let expected = plain(&start, &rows);
        for kernel in kernels() {
            prop_assert_eq!(Solver::new(Puzzle::Queens).kernel(kernel).count(&start, |_| true), Ok(expected));
        }
    }

    #[test]
    fn following_a_hint_ends_in_a_solution((problem, mut board) in naive::any_board(6), seed: u64) {
        let hint_search = hint_search(problem, seed);
        let mut hint = hint_search.hint(&board, &[]).unwrap();
        if let Hint::TakeBack(pieces) = &hint {
            let best = solve(problem, &board, 0);
            prop_assert!(best.is_none_or(|best| !Verdict::of(problem, &best).solved));
            for &piece in pieces {
                board[piece] = Mark::Empty;
            }
            hint = hint_search.hint(&board, &[]).unwrap();
        }
        match hint {
            Hint::Solution(found) => prop_assert!(Verdict::of(problem, &found).solved && found.contains(&board)),
            Hint::Unsolvable => prop_assert_eq!(solve(problem, &Board::new(board.n()), 0), None),
            other => prop_assert!(false, "{other:?}"),
        }
    }
}
