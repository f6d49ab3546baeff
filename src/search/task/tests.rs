//! Tasks run as they should, and they and their outcomes survive the trip to a Web Worker.

use std::cell::RefCell;
use std::fmt::Debug;
use std::sync::atomic::{AtomicU32, Ordering};

use serde::de::DeserializeOwned;

use super::*;
use crate::rules::{Goal, Puzzle, naive};
use crate::search::Progress;
use crate::search::hint::Hint;
use crate::search::walk::StoppingRule;
use crate::search::watch::{Method, Order, StepRange, Strategy, Subject};

/// Runs `task`, stops it after `max_reports` reports of progress, and returns what it published.
fn outcomes_of(task: Task, max_reports: u32) -> Vec<TaskOutput> {
    let outcomes = RefCell::new(Vec::new());
    let reports = AtomicU32::new(0);
    task.run(TaskContext {
        progress: Progress(&|_| reports.fetch_add(1, Ordering::Relaxed) < max_reports),
        clock: &|| Duration::from_micros(1234),
        sleep: &|_| {},
        publish: &|outcome| outcomes.borrow_mut().push(outcome),
    });
    outcomes.into_inner()
}

fn assert_round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
}

fn knights_walk() -> Walk {
    Walk { problem: Puzzle::Knights.into(), n: 6, seed: u64::MAX, stop: StoppingRule::Picks(50) }
}

fn diagonals(target: usize, given: Board) -> Search {
    Search::new(Strategy::Diagonals { target, prunes: false, order: Order::default() }, given)
}

#[test]
fn every_kind_of_task_and_its_outcomes_survive_json() {
    let problem = Puzzle::Queens.into();
    let board = Arc::new(naive::board(".Q..|....|....|...."));
    let solution = naive::board(".Q..|...Q|Q...|..Q.");
    let queens = Search::new(Strategy::Queens(Method::Permutations), (*board).clone());
    let mut under_way = diagonals(6, naive::board(r"\..|...|./."));
    under_way.run_until(Until::Step(7), u64::MAX);
    let recent = vec![Square::new(0, 1), Square::new(3, 2)];
    let tasks = [
        Task::Hint { problem, board: board.clone(), recent, seed: u64::MAX },
        Task::AnotherSolution { problem, board: board.clone(), seen: vec![solution], seed: 2 },
        Task::SolutionsLeft(board),
        Task::Games(knights_walk(), SeriesEnd::Games(10), 3),
        Task::Games(knights_walk(), SeriesEnd::Until { goal: Goal::Fewest, pieces: 36 }, 0),
        Task::FastForward(under_way, Until::Step(20)),
        Task::Count(queens, 1000),
    ];
    for task in tasks {
        assert_round_trip(&task);
        let outcomes = outcomes_of(task, u32::MAX);
        assert!(!outcomes.is_empty());
        outcomes.iter().for_each(assert_round_trip);
    }
}

#[test]
fn every_kind_of_hint_survives_json() {
    let hints = [
        Hint::Solution(naive::board(r"\/|.\")),
        Hint::BestSoFar(Board::filled(3, Puzzle::Knights.piece())),
        Hint::TakeBack(vec![Square::new(2, 999)]),
        Hint::Unsolvable,
        Hint::Undecided,
    ];
    for hint in hints {
        assert_round_trip(&TaskOutput::Hint(hint));
    }
}

#[test]
fn a_range_of_steps_survives_json() {
    let queens = Subject::Search(Strategy::Queens(Method::Backtracking), Board::new(6));
    for subject in [queens, Subject::Walk(knights_walk())] {
        let mut from = subject.start(4);
        from.run_until(Until::Step(9), u64::MAX);
        assert_round_trip(&StepRange { from, steps: 10..=20 });
    }
}

#[test]
fn a_fast_forward_ends_on_its_step_and_stops_when_it_is_told_to() {
    let published_steps = |max_reports| -> Vec<u64> {
        let task = Task::FastForward(diagonals(17, Board::new(5)), Until::Step(1_234_567));
        let step_of = |outcome| match outcome {
            TaskOutput::Reached(state) => state.counts.steps,
            other => panic!("{other:?}"),
        };
        outcomes_of(task, max_reports).into_iter().map(step_of).collect()
    };
    assert_eq!(published_steps(1000), [1_214_567, 1_234_567]);
    assert!(published_steps(3).is_empty());
}
