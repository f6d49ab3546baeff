use super::*;
use crate::rules::{Mark, Puzzle};
use crate::search::Solver;
use crate::search::walk::{StoppingRule, Walk};
use crate::search::watch::removal::RemovalGame;

fn best(puzzle: Puzzle, n: usize) -> Board {
    Solver::new(puzzle).solve(&Board::new(n), |_| true).unwrap().board.unwrap()
}

#[test]
fn a_cell_cycles_both_ways_and_touching_is_named() {
    let mut user = User::new();
    user.press("Diagonals").press("6 on 3 × 3").click(&[(0, 0)]);
    assert_eq!(user.frame(user.click_on(Mouse::Right, 0, 1)).rows(), r"\/.|...|...");
    user.sees("Two diagonals touch").sees("(0, 0) and (0, 1)");
    assert_eq!(user.click(&[(0, 0), (0, 1)]).rows(), "/..|...|...");
}

#[test]
fn each_level_of_diagonals_leads_to_the_next() {
    let mut user = User::new();
    user.press("Diagonals").press("6 on 3 × 3");
    for n in [3, 4] {
        user.lay(&best(Puzzle::Diagonals, n)).sees("Solved").press("Next level");
    }
    user.lay(&sixteen_diagonals()).sees("Solved").sees("16 diagonals and none touch");
}

#[test]
fn the_four_classic_challenges_are_recognised() {
    for (puzzle, classic, most) in [(Puzzle::Knights, 25, 32), (Puzzle::QueenCover, 10, 11)] {
        let mut user = User::new();
        user.press(puzzle.title()).lay(&best(puzzle, 8)).sees("Solved").sees("no fewer can");

        let mut walk = Walk { problem: puzzle.into(), n: 8, seed: 1, stop: StoppingRule::Minimal };
        walk.problem.goal = crate::Goal::Most;
        let mut batches =
            (0..).map(|batch| walk.play(batch * 500_000..(batch + 1) * 500_000, Some(classic)));
        let board =
            RemovalGame::played(walk, batches.find_map(|histogram| histogram.goal_game).unwrap())
                .board;
        let spare: Vec<_> =
            board.squares().filter(|&s| board[s] == Mark::Empty).map(|s| (s.row, s.col)).collect();
        user.press("Most").press("Fill").sees("could be removed").click(&spare);
        user.sees(if board.piece_count() > classic {
            "Classic record beaten"
        } else {
            "Classic challenge reached"
        })
        .sees(&if board.piece_count() < most {
            format!("More is possible: the most is {most}")
        } else {
            "No board has more".into()
        });
    }
}

#[test]
fn the_cover_rule_is_a_switch_and_an_impossible_size_says_so() {
    let mut user = User::new();
    user.type_in("3n3\n").sees("No solution on 3 × 3");
    user.press("Watch").sees("knights cannot attack every square");
    user.press("Cover empty")
        .sees("9 squares not covered")
        .lay(&naive::board("NNN|.N.|..."))
        .sees("Solved");
}

#[test]
fn the_walk_grows_a_graph_whose_bars_replay_their_games() {
    let mut user = User::new();
    user.type_in("4w").press("Play games").awaits("GAME 1,000");
    user.press("Bar 5").key(Key::End).sees("5 queens: none can be removed");
    user.key(Key::Home).sees("64 QUEENS");
    while !user.press("Step").words().contains("has to stay") {}
    user.sees("No other queen");
    user.press("Options")
        .press("After picks")
        .press("Published row")
        .press("Close")
        .sees("The published row");
    user.key(Key::End).sees("Stopped with");
    assert!(!user.words().contains("minimal"));
}

#[test]
fn until_the_goal_finds_it_repeatably_and_can_be_stopped() {
    let find = |seed: &str| {
        let mut user = User::new();
        user.type_in("3w").press("Options").press("Seed").type_in(seed);
        user.press("Until fewest")
            .awaits("14 knights after")
            .sees("14 knights: none can be removed")
            .rows()
    };
    assert_eq!(find("7\n"), find("7\n"));
    assert_ne!(find("7\n"), find("8\n"));

    let mut user = User::new();
    user.type_in("3n12\nw").press("Until fewest").awaits("No 28 yet").press("Until fewest");
    assert!(!user.app().screen().watch().unwrap().graph().unwrap().is_playing());
}

#[test]
fn no_solvers_hides_them_from_the_mouse_and_the_keys() {
    let mut user = User::with(Options { has_solvers: false, ..OPTIONS });
    for scene in ["1", "2", "3", "4"] {
        user.type_in(scene).type_in("whv");
        assert!(
            ["Watch", "Hint", "Solve", "Solutions left"].iter().all(|name| user
                .session
                .picture
                .button(name)
                .is_none())
        );
        assert!(
            user.app().screen().watch().is_none()
                && user.app().scene().play.hints.progress().is_none()
        );
    }
}

#[test]
fn the_board_has_red_only_for_a_conflict() {
    let has_red = |user: &User| {
        let mut painter = crate::render::Painter::default();
        painter.paint(&user.session.picture);
        painter.pixels().as_chunks().0.iter().any(|&[r, g, b, _]| r > 190 && g < 60 && b < 60)
    };
    let mut user = User::new();
    assert!(
        !has_red(user.type_in("l").click(&FOUR_SAFE[..3])) && !has_red(user.click(&FOUR_SAFE[3..]))
    );
    assert!(has_red(user.click(&[(0, 0)])));
    user.type_in("3w");
    assert!((0..64).all(|_| !has_red(user.press("Step"))));
}
