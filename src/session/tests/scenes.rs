use super::*;
use crate::rules::{Mark, Puzzle};
use crate::search::Solver;
use crate::search::walk::{Stop, Walk};
use crate::search::watch::Stepper;
use crate::search::watch::removal::Game;

fn best(puzzle: Puzzle, n: usize) -> Board {
    Solver::new(puzzle).solve(&Board::new(n), |_| true).unwrap().board.unwrap()
}

fn step(player: &Player) -> u64 {
    player.app().scene().watching().unwrap().timeline.step()
}

#[test]
fn a_cell_cycles_both_ways_and_touching_is_named() {
    let mut player = Player::new();
    player.press("Diagonals").press("6 on 3 × 3").click(&[(0, 0)]);
    assert_eq!(player.frame(player.click_on(Mouse::Right, 0, 1)).rows(), r"\/.|...|...");
    player.sees("Two diagonals touch").sees("(0, 0) and (0, 1)");
    assert_eq!(player.click(&[(0, 0), (0, 1)]).rows(), "/..|...|...");
}

#[test]
fn each_level_of_diagonals_leads_to_the_next() {
    let mut player = Player::new();
    player.press("Diagonals").press("6 on 3 × 3");
    for n in [3, 4] {
        player.lay(&best(Puzzle::Diagonals, n)).sees("Solved").press("Next level");
    }
    player.lay(&sixteen_diagonals()).sees("Solved").sees("16 diagonals and none touch");
}

#[test]
fn the_four_classic_challenges_are_recognised() {
    for (puzzle, classic, most) in [(Puzzle::Knights, 25, 32), (Puzzle::QueenCover, 10, 11)] {
        let mut player = Player::new();
        player.press(puzzle.title()).lay(&best(puzzle, 8)).sees("Solved").sees("no fewer can");

        let mut walk = Walk { problem: puzzle.into(), n: 8, seed: 1, stop: Stop::Minimal };
        walk.problem.goal = crate::Goal::Most;
        let mut batches =
            (0..).map(|batch| walk.play(batch * 500_000..(batch + 1) * 500_000, Some(classic)));
        let mut timeline = crate::search::watch::Timeline::new(Stepper::Removal(Game::new(
            walk,
            batches.find_map(|tally| tally.goal_game).unwrap(),
        )));
        timeline.seek(64, 64);
        let board = timeline.now().board();
        let spare: Vec<_> =
            board.squares().filter(|&s| board[s] == Mark::Empty).map(|s| (s.row, s.col)).collect();
        player.press("Most").press("Fill").sees("could be removed").click(&spare);
        player
            .sees(if board.count() > classic {
                "Classic record beaten"
            } else {
                "Classic challenge reached"
            })
            .sees(&if board.count() < most {
                format!("More is possible: the most is {most}")
            } else {
                "No board has more".into()
            });
    }
}

#[test]
fn the_cover_rule_is_a_switch_and_an_impossible_size_says_so() {
    let mut player = Player::new();
    player.type_in("3n3\n").sees("No solution on 3 × 3");
    player.press("Watch").sees("knights cannot attack every square");
    player
        .press("Cover empty")
        .sees("9 squares not covered")
        .lay(&naive::board("NNN|.N.|..."))
        .sees("Solved");
}

#[test]
fn backtracking_tells_each_step_and_rewinds() {
    let mut player = Player::new();
    player
        .press("Diagonals")
        .press("6 on 3 × 3")
        .press("Watch")
        .press("Step")
        .sees("Cell (0, 0): try empty")
        .sees("0 −1 −1");
    for sentence in
        ["too few", "Back up to cell (2, 1)", "It would touch the diagonal in cell (2, 1)"]
    {
        while !player.press("Step").words().contains(sentence) {
            assert!(step(&player) < 50, "{sentence}");
        }
    }
    let here = player.words();
    assert_eq!(player.press("Step").press("Back").words(), here);
    player.press("Next solution").awaits("Solved: solution 1");
    let (solution, end) = (player.rows(), step(&player));
    let slider = player.session.picture.tracks[0].rect;
    player.frame([Input::Press(Mouse::Left, player.pixel(slider.centre()))]);
    assert!(step(&player).abs_diff(end / 2) <= end / 100);
    assert_eq!(player.frame([Input::Move([1e4, 0.0]), Input::Release]).rows(), solution);
    player.press("Take into Play").sees("Solved").press("Undo").sees("0 OF 6");
}

#[test]
fn seventeen_is_impossible_and_pruning_shows_what_it_saves() {
    let mut player = Player::new();
    player
        .type_in("2w")
        .press("Raise target")
        .press("Next solution")
        .awaits("17 on 5 × 5 is impossible");
    player.press("Pruning").press("Next solution").awaits("is impossible");
    let [plain, pruned] =
        player.app().scene().watching().unwrap().costs.map(|cost| cost.whole_search.unwrap());
    assert!(plain > 100 * pruned);
    let [plain, pruned] = [plain, pruned].map(crate::rules::words::grouped);
    player.sees(&format!(
        "The whole search took {plain} tries without pruning, and {pruned} with it."
    ));
}

#[test]
fn queens_are_searched_at_the_chosen_speed_and_counted() {
    let mut player = Player::new();
    player.type_in("n8\nw").press("Run");
    (0..80).for_each(|_| _ = player.frame([]));
    assert!((10..=12).contains(&step(&player)), "two seconds at five steps a second");
    player
        .press("Next solution")
        .awaits("Solved: solution 1")
        .press("Next solution")
        .awaits("solution 2");
    player
        .press("Pause at solutions")
        .frame([Input::Key(Key::Arrow(-1, 0)); 12])
        .sees("Full speed");
    player.press("Run").awaits("Done: 92 solutions");
    player.type_in("n33\n").sees("up to 32 × 32");
}

#[test]
fn the_walk_grows_a_graph_whose_bars_replay_their_games() {
    let mut player = Player::new();
    player.type_in("4w").press("Play games").awaits("GAME 1,000");
    player.press("Bar 5").key(Key::End).sees("5 queens: none can be removed");
    player.key(Key::Home).sees("64 QUEENS");
    while !player.press("Step").words().contains("has to stay") {}
    player.sees("No other queen");
    player
        .press("Options")
        .press("After picks")
        .press("Published row")
        .press("Close")
        .sees("The published row");
    player.key(Key::End).sees("Stopped with");
    assert!(!player.words().contains("minimal"));
}

#[test]
fn until_the_goal_finds_it_repeatably_and_can_be_stopped() {
    let find = |seed: &str| {
        let mut player = Player::new();
        player.type_in("3w").press("Options").press("Seed").type_in(seed);
        player
            .press("Until fewest")
            .awaits("14 knights after")
            .sees("14 knights: none can be removed")
            .rows()
    };
    assert_eq!(find("7\n"), find("7\n"));
    assert_ne!(find("7\n"), find("8\n"));

    let mut player = Player::new();
    player.type_in("3n12\nw").press("Until fewest").awaits("No 28 yet").press("Until fewest");
    assert!(!player.app().scene().watching().unwrap().games.as_ref().unwrap().is_playing());
}

#[test]
fn no_solvers_hides_them_from_the_mouse_and_the_keys() {
    let mut player = Player::with(Options { has_solvers: false, ..OPTIONS });
    for scene in ["1", "2", "3", "4"] {
        player.type_in(scene).type_in("whv");
        assert!(
            ["Watch", "Hint", "Solve", "Solutions left"].iter().all(|name| player
                .session
                .picture
                .button(name)
                .is_none())
        );
        assert!(
            player.app().scene().watching().is_none() && player.app().hints.progress().is_none()
        );
    }
}

#[test]
fn the_rows_rejected_squares_stay_marked() {
    let mut player = Player::new();
    player.type_in("n6\nw");
    let mut rejected = [const { Vec::new() }; 7];
    for _ in 0..300 {
        let Stepper::Queens(search) =
            player.press("Step").app().scene().watching().unwrap().timeline.now()
        else {
            panic!("not queens")
        };
        let row = search.square.row;
        rejected[row + 1].clear();
        if search.has_current_square() {
            assert_eq!(Vec::from_iter(search.rejected_in_row()), rejected[row]);
        }
        rejected[row].extend(search.rejection().map(|attack| attack.second));
    }
}

#[test]
fn the_board_has_red_only_for_a_conflict() {
    let has_red = |player: &Player| {
        let mut painter = crate::render::Painter::default();
        painter.paint(&player.session.picture);
        painter.pixels().as_chunks().0.iter().any(|&[r, g, b, _]| r > 190 && g < 60 && b < 60)
    };
    let mut player = Player::new();
    assert!(
        !has_red(player.type_in("l").click(&FOUR_SAFE[..3]))
            && !has_red(player.click(&FOUR_SAFE[3..]))
    );
    assert!(has_red(player.click(&[(0, 0)])));
    player.type_in("3w");
    assert!((0..64).all(|_| !has_red(player.press("Step"))));
}
