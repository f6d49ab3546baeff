//! A search ends soon after it is told to, counted in steps of work and not by the clock.

use std::sync::Mutex;

use super::*;
use crate::search::progress::WORK;

/// A step takes a few nanoseconds, and a fifth of a second is allowed.
const MAX_STEPS: usize = 20_000_000;

/// Stops `search` at report number `stop_at`, and returns the most steps that it took between two
/// reports or after the stop.
fn longest_stretch(stop_at: usize, search: impl Fn(&(dyn Fn(f64) -> bool + Sync)) + Sync) -> usize {
    let reports = Mutex::new(0);
    let longest = Mutex::new(0);
    let end_stretch = || {
        let mut longest = longest.lock().unwrap();
        *longest = WORK.take().max(*longest);
    };
    let keep_going = |_| {
        let mut reports = reports.lock().unwrap();
        *reports += 1;
        if *reports <= stop_at {
            end_stretch();
        }
        *reports < stop_at
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    pool.install(|| search(&keep_going));
    pool.broadcast(|_| end_stretch());
    assert!(*reports.lock().unwrap() >= stop_at, "it ended before it was stopped");
    *longest.lock().unwrap()
}

#[test]
fn a_count_takes_no_more_cases() {
    let queens = kernels().map(|kernel| Solver::new(Puzzle::Queens).kernel(kernel));
    let counts = queens.flat_map(|solver| [(solver, 18), (solver, 30)]);
    for (solver, n) in counts.chain([(Solver::new(Puzzle::Diagonals), 19)]) {
        let steps = longest_stretch(20, move |keep_going| {
            assert_eq!(solver.count(&Board::new(n), keep_going), Err(SearchError::Stopped));
        });
        assert!((1..MAX_STEPS).contains(&steps), "{solver:?} {n}: {steps}");
    }
}

#[test]
fn a_stopped_search_soon_gives_a_valid_board() {
    let covers = naive::all_problems().into_iter().filter(|problem| problem.puzzle.is_cover());
    let is_searched = |problem: &Problem| {
        (problem.puzzle, problem.cover, problem.goal) != (Puzzle::Knights, Cover::Empty, Goal::Most)
    };
    let searches = covers.filter(is_searched).map(|problem| (problem, 1000));
    for (problem, n) in
        searches.chain([(Puzzle::Diagonals.into(), 29), (Puzzle::Diagonals.into(), 22)])
    {
        let steps = longest_stretch(3, move |keep_going| {
            let answer = Solver::of(problem).solve(&Board::new(n), keep_going).unwrap();
            let verdict = Verdict::of(problem, &answer.board.unwrap());
            assert!(!answer.proved && verdict.valid);
            assert!(problem.goal == Goal::Fewest || verdict.is_minimal_cover());
        });
        assert!((1..MAX_STEPS).contains(&steps), "{problem:?}: {steps}");
    }
}
