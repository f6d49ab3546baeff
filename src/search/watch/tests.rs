use proptest::prelude::*;

use super::*;
use crate::rules::{Cover, Goal, Problem, Puzzle, naive};
use crate::search::walk::{Stop, Walk};

fn diagonals(n: usize, target: usize, prunes: bool) -> Stepper {
    Stepper::Diagonals(Box::new(diagonals::Search::new(n, target, prunes)))
}

/// Runs to the end, and returns the solutions met and the final state.
fn exhaust(mut stepper: Stepper) -> (Vec<Board>, Stepper) {
    let mut solutions = Vec::new();
    while stepper.stage() != Stage::Finished {
        stepper.run(u64::MAX - 1);
        solutions.extend((stepper.stage() == Stage::AtSolution).then(|| stepper.board()));
    }
    (solutions, stepper)
}

fn assert_distinct_solutions(puzzle: Puzzle, boards: &[Board], pieces: usize, expected: usize) {
    assert_eq!(boards.len(), expected);
    assert_eq!(boards.iter().collect::<std::collections::HashSet<_>>().len(), expected);
    assert!(boards.iter().all(|b| b.count() == pieces && naive::faults(puzzle.into(), b) == 0));
}

#[test]
fn the_queens_backtracker_finds_the_published_counts() {
    for (n, expected) in (1..).zip([1, 0, 0, 2, 10, 4, 40, 92, 352, 724]) {
        let (boards, _) = exhaust(Stepper::Queens(queens::Search::new(n)));
        assert_distinct_solutions(Puzzle::Queens, &boards, n, expected);
    }
}

#[test]
fn the_diagonals_backtracker_finds_the_published_counts_and_nothing_above() {
    for (n, most, expected) in [(1, 1, 2), (2, 3, 4), (3, 6, 28), (4, 10, 108), (5, 16, 2)] {
        for prunes in [false, true] {
            let (boards, _) = exhaust(diagonals(n, most, prunes));
            assert_distinct_solutions(Puzzle::Diagonals, &boards, most, expected);
        }
        assert_eq!(exhaust(diagonals(n, most + 1, true)).0, []);
    }
}

#[test]
fn pruning_cuts_175_million_tries_to_about_one_million() {
    let tries = |prunes| match exhaust(diagonals(5, 16, prunes)).1 {
        Stepper::Diagonals(search) => search.tries,
        _ => unreachable!(),
    };
    assert!((170_000_000..180_000_000).contains(&tries(false)));
    assert!((700_000..1_500_000).contains(&tries(true)));
}

#[test]
fn a_hundred_million_steps_keep_a_bounded_number_of_checkpoints() {
    let mut timeline = Timeline::new(diagonals(5, 17, false));
    assert!(timeline.seek(100_000_000, u64::MAX));
    assert!(timeline.checkpoints() < 2048);
    let mut fresh = diagonals(5, 17, false);
    fresh.run(12_345_678);
    assert!(timeline.seek(12_345_678, 100_000), "a checkpoint should be near");
    assert_eq!(timeline.now(), &fresh);
}

proptest! {
    #![proptest_config(naive::seeded(100))]

    #[test]
    fn seeking_equals_a_fresh_replay(kind in 0..3_usize, steps in prop::collection::vec(0..300_000_u64, 1..6)) {
        let walk = Walk { problem: Puzzle::Knights.into(), n: 6, seed: 3, stop: Stop::Picks(90_000) };
        let start = [
            Stepper::Queens(queens::Search::new(10)),
            diagonals(4, 10, false),
            Stepper::Removal(removal::Game::new(walk, 5)),
        ][kind].clone();
        let mut timeline = Timeline::new(start.clone());
        for step in steps {
            while !timeline.seek(step, 1000) {}
            let mut fresh = start.clone();
            (0..step).for_each(|_| _ = fresh.run(1));
            prop_assert_eq!(timeline.now(), &fresh);
        }
    }

    #[test]
    fn a_watched_game_ends_covered_and_as_the_fast_walk_says(
        puzzle in prop::sample::select(vec![Puzzle::Knights, Puzzle::QueenCover]),
        cover in prop::sample::select(Cover::ALL.to_vec()),
        n in prop::sample::select(vec![4, 5, 8, 8, 9, 12, 17]),
        picks in prop::option::of(0..400_u32),
        seed: u64,
        game in 0..1000_u64,
    ) {
        let problem = Problem { puzzle, cover, goal: Goal::Most };
        let walk = Walk { problem, n, seed, stop: picks.map_or(Stop::Minimal, Stop::Picks) };
        let board = exhaust(Stepper::Removal(removal::Game::new(walk, game))).1.board();
        prop_assert_eq!(naive::faults(problem, &board), 0);
        let tally = walk.play(game..game + 1, Some(board.count()));
        prop_assert_eq!(tally.bars.keys().copied().collect::<Vec<_>>(), [board.count()]);
        if n < 12 {
            let is_minimal = naive::removable(problem, &board).is_empty();
            prop_assert!(is_minimal || picks.is_some());
            prop_assert_eq!(tally.goal_game, is_minimal.then_some(game));
        }
    }
}
