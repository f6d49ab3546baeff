//! The steppers agree with published counts, with a plain recursion and with the fast walk.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::strategy::Strategy as _;

use super::{Strategy, *};
use crate::rules::{Board, Cover, Goal, Mark, Problem, Puzzle, Square, naive};
use crate::search::walk::{StoppingRule, Walk};

fn queens(method: Method, n: usize) -> Search {
    Search::new(Strategy::Queens(method), Board::new(n))
}

fn diagonals(n: usize, target: usize, prunes: bool) -> Search {
    Search::new(Strategy::Diagonals { target, prunes, order: Order::default() }, Board::new(n))
}

/// Runs a search to its end, and returns its solutions and its counts.
fn exhaust(mut search: Search) -> (Vec<Board>, Counts) {
    let mut solutions = Vec::new();
    while search.run_until(Until::Solution, u64::MAX) && search.state.event == SearchEvent::Solved {
        solutions.push(search.board());
    }
    (solutions, search.state.counts)
}

fn assert_distinct_solutions(puzzle: Puzzle, boards: &[Board], pieces: usize, expected: usize) {
    assert_eq!(boards.len(), expected);
    assert_eq!(boards.iter().collect::<HashSet<_>>().len(), expected);
    assert!(
        boards.iter().all(|b| b.piece_count() == pieces && naive::faults(puzzle.into(), b) == 0)
    );
}

#[test]
fn every_method_finds_the_published_counts_of_queens() {
    for (n, expected) in (1..).zip([1, 0, 0, 2, 10, 4, 40, 92, 352, 724]) {
        for method in Method::ALL.into_iter().filter(|&m| n < 8 || m != Method::BruteForce) {
            assert_distinct_solutions(Puzzle::Queens, &exhaust(queens(method, n)).0, n, expected);
        }
    }
}

#[test]
fn the_three_methods_cost_what_the_textbooks_say_on_8_by_8() {
    let costs = Method::ALL.map(|method| {
        let Counts { tries, tries_to_first, .. } = exhaust(queens(method, 8)).1;
        assert!(queens(method, 8).plan.boards().is_none_or(|boards| boards == tries));
        (tries_to_first.unwrap(), tries)
    });
    assert_eq!(costs, [(876, 15_720), (2843, 40_320), (1_299_852, 16_777_216)]);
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
fn an_estimate_is_within_a_factor_of_two() {
    for search in
        [queens(Method::Backtracking, 10), diagonals(4, 10, false), diagonals(5, 16, true)]
    {
        let ratio = search.plan.estimate() / exhaust(search).1.tries as f64;
        assert!((0.5..2.0).contains(&ratio), "{ratio}");
    }
}

#[test]
fn two_hundred_million_steps_keep_few_nodes_and_checkpoints() {
    let mut stepper = Stepper::Search(diagonals(5, 17, false));
    let mut timeline = Timeline::new(stepper.clone());
    while !stepper.run_until(Until::END, 100_000) {
        assert!(stepper.as_search().unwrap().state.nodes.len() <= 3 * 25);
        timeline.move_to(stepper.clone());
    }
    assert_eq!(stepper.step(), 233_949_692);
    assert!(timeline.checkpoints() <= 256);
    assert!(
        (1..230)
            .map(|millions| millions * 1_000_000)
            .all(|step| step - timeline.nearest_before(step).step() < 2_000_000)
    );
}

/// The search as a student would write it, which records all that it does.
struct Recursion {
    strategy: Strategy,
    steps: Vec<(SearchEvent, Board)>,
    /// The nodes, each before its children, with the size of its branch.
    tree: Vec<Branch>,
    solutions: u64,
}

impl Recursion {
    fn of(strategy: Strategy, given: &Board) -> Self {
        let is_open = |square: &Square| match strategy {
            Strategy::Queens(_) => square.col == 0 && given.occupied().all(|q| q.row != square.row),
            Strategy::Diagonals { .. } => given[*square] == Mark::Empty,
        };
        let mut run = Self { strategy, steps: Vec::new(), tree: Vec::new(), solutions: 0 };
        let open: Vec<Square> = given.squares().filter(is_open).collect();
        run.place(given, &open, 0);
        run.steps.push((SearchEvent::Exhausted, given.clone()));
        run
    }

    fn place(&mut self, board: &Board, open: &[Square], level: u16) {
        let n = board.n();
        let row = open[0].row;
        let left = open.len() - 1;
        let (choices, target, prunes): (Vec<_>, _, _) = match self.strategy {
            Strategy::Queens(_) => {
                ((0..n).map(|col| (Square::new(row, col), Mark::Queen)).collect(), n, false)
            }
            Strategy::Diagonals { target, prunes, order } => {
                (order.marks().map(|mark| (open[0], mark)).into(), target, prunes)
            }
        };
        let is_whole = self.strategy.tests_whole_boards();
        for (index, (square, mark)) in (0..).zip(choices) {
            if self.strategy.method() == Method::Permutations
                && board.occupied().any(|q| q.col == square.col)
            {
                continue;
            }
            let next = board.changed(square, mark);
            let event = match next.piece_count() {
                _ if is_whole && left > 0 => SearchEvent::Accepted,
                _ if naive::faults(self.strategy.puzzle().into(), &next) > 0 => {
                    SearchEvent::Rejected
                }
                pieces if pieces == target => SearchEvent::Solved,
                _ if left == 0 => SearchEvent::TooFew,
                pieces if prunes && pieces + left < target => SearchEvent::Pruned,
                _ => SearchEvent::Accepted,
            };
            let at = self.tree.len();
            let before = self.steps.len() as u64;
            let node = SearchNode {
                step: before + 1,
                solutions_before: self.solutions,
                level,
                index,
                event,
            };
            self.tree.push(Branch { node, steps: 0, solutions: 0 });
            if event == SearchEvent::Solved {
                self.solutions += 1;
            }
            match event {
                SearchEvent::Accepted if is_whole => self.place(&next, &open[1..], level + 1),
                SearchEvent::Accepted => {
                    self.steps.push((event, next.clone()));
                    self.place(&next, &open[1..], level + 1);
                    self.steps.push((SearchEvent::BackedUp, board.clone()));
                }
                SearchEvent::Rejected if !is_whole => self.steps.push((event, board.clone())),
                _ => self.steps.push((event, next)),
            }
            self.tree[at].steps = self.steps.len() as u64 - before;
            self.tree[at].solutions = self.solutions - node.solutions_before;
        }
    }
}

fn any_search() -> impl proptest::strategy::Strategy<Value = (Strategy, Board)> {
    let method = prop::sample::select(Method::ALL.to_vec());
    let order = prop::sample::select(Order::ALL.to_vec());
    let cells = (1..8_usize, any::<bool>(), order);
    let strategy = prop_oneof![
        (method.prop_map(Strategy::Queens), 1..6_usize),
        (
            cells.prop_map(|(target, prunes, order)| Strategy::Diagonals { target, prunes, order }),
            1..4_usize
        ),
    ];
    let pieces = prop::collection::vec((0..25_usize, 0..2_usize), 0..3);
    let with_pieces = (strategy, pieces).prop_map(|((strategy, n), pieces)| {
        let marks = &strategy.puzzle().marks()[1..];
        let piece = |(at, mark)| (Square::from_index(at % (n * n), n), marks[mark % marks.len()]);
        (strategy, Board::with_pieces(n, pieces.into_iter().map(piece)))
    });
    with_pieces.prop_filter("can be watched", |(strategy, given)| {
        Subject::Search(*strategy, given.clone()).refusal_reason().is_none()
    })
}

proptest! {
    #![proptest_config(naive::seeded(150))]

    #[test]
    fn each_step_and_each_branch_is_that_of_a_plain_recursion((strategy, given) in any_search()) {
        let expected = Recursion::of(strategy, &given);
        let mut search = Search::new(strategy, given);
        let nodes: Vec<SearchNode> = expected.tree.iter().map(|branch| branch.node).collect();
        prop_assert_eq!(search.whole_tree(), (expected.steps.len() <= 400).then_some(nodes));
        let finished: HashSet<String> = expected.tree.iter().map(|branch| format!("{branch:?}")).collect();
        for (event, board) in &expected.steps {
            search.run(1, |_| true);
            prop_assert_eq!((search.state.event, &search.board()), (*event, board));
            prop_assert_eq!(search.conflict().is_some(), *event == SearchEvent::Rejected && !strategy.tests_whole_boards());
            for (level, branches) in search.branches().into_iter().enumerate() {
                let is_open = level < search.depth() && !(level + 1 == search.depth() && *event != SearchEvent::Accepted);
                let closed = if is_open { branches.len() - 1 } else { branches.len() };
                for branch in &branches[..closed] {
                    prop_assert!(finished.contains(&format!("{branch:?}")), "{:?}", branch);
                }
            }
        }
        let is_a_try = |(event, _): &&(SearchEvent, Board)| !matches!(event, SearchEvent::BackedUp | SearchEvent::Exhausted);
        let tries = || expected.steps.iter().filter(is_a_try);
        prop_assert_eq!(search.state.counts, Counts {
            steps: expected.steps.len() as u64,
            tries: tries().count() as u64,
            tries_to_first: tries().position(|(event, _)| *event == SearchEvent::Solved).map(|at| at as u64 + 1),
            solutions: expected.solutions,
        });
    }

    #[test]
    fn seeking_equals_a_fresh_replay(kind in 0..3_usize, steps in prop::collection::vec(0..300_000_u64, 1..6)) {
        let walk = Walk { problem: Puzzle::Knights.into(), n: 6, seed: 3, stop: StoppingRule::Picks(90_000) };
        let start = [
            Stepper::Search(queens(Method::Backtracking, 10)),
            Stepper::Search(diagonals(4, 10, false)),
            Stepper::Removal(removal::RemovalGame::new(walk, 5)),
        ][kind].clone();
        let mut timeline = Timeline::new(start.clone());
        for step in steps {
            let mut near = timeline.nearest_before(step).clone();
            while !near.run_until(Until::Step(step), 15_000) {
                timeline.add_checkpoint(&near);
            }
            timeline.move_to(near);
            let mut fresh = start.clone();
            fresh.run_until(Until::Step(step), u64::MAX);
            prop_assert_eq!(timeline.current(), &fresh);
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
        let walk = Walk { problem, n, seed, stop: picks.map_or(StoppingRule::Minimal, StoppingRule::Picks) };
        let board = removal::RemovalGame::played(walk, game).board;
        prop_assert_eq!(naive::faults(problem, &board), 0);
        let histogram = walk.play(game..game + 1, Some(board.piece_count()));
        prop_assert_eq!(histogram.bars.keys().copied().collect::<Vec<_>>(), [board.piece_count()]);
        if n < 12 {
            let is_minimal = naive::removable(problem, &board).is_empty();
            prop_assert!(is_minimal || picks.is_some());
            prop_assert_eq!(histogram.goal_game, is_minimal.then_some(game));
        }
    }
}
