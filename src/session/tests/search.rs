//! Watching a search: its sentences, its pseudocode, its tree, and the ways to move through it.

use super::*;
use crate::search::watch::{Search, SearchEvent};
use crate::text::grouped;

impl User {
    pub(super) fn search(&self) -> &Search {
        self.app().screen().watch().unwrap().stepper().as_search().unwrap()
    }

    pub(super) fn step(&self) -> u64 {
        self.app().screen().watch().unwrap().playhead().step
    }

    fn nodes(&self) -> Vec<String> {
        let names = self.session.picture.buttons.iter().map(|button| button.name.clone());
        names.filter(|name| name.starts_with("Node")).collect()
    }

    /// The lines of code and the calls that lie on a highlight.
    fn marked(&self) -> Vec<&str> {
        let bars = self.session.picture.shapes.iter().filter_map(|shape| match shape {
            Shape::Box { rect, .. } if rect.w == 4.0 && rect.h > 17.5 => Some(*rect),
            _ => None,
        });
        let beside = |bar: crate::view::Rect| {
            let place = crate::view::Rect { w: 20.0, ..bar };
            self.texts().find(|text| text.font == Font::Mono && place.contains(text.anchor))
        };
        bars.filter_map(beside).map(|text| text.text.trim()).collect()
    }
}

#[test]
fn diagonals_draw_at_once_tell_each_step_and_rewind() {
    let mut user = User::new();
    user.type_in("2").press("6 on 3 × 3").press("Watch").press("Array").press("Step");
    user.sees(r"Cell (0, 0): try \").sees("1 −1 −1");
    for sentence in ["It would touch the diagonal in cell", "too few", "Back up to cell (2, 1)"] {
        while !user.press("Step").words().contains(sentence) {
            assert!(user.step() < 50, "{sentence}");
        }
    }
    let here = user.words();
    assert_eq!(user.key(Key::PageDown).key(Key::PageUp).words(), here);
    user.press("Empty first").press("Step").sees("Cell (0, 0): try empty").sees("0 −1 −1");
    user.press("Next solution").awaits("Solved: solution 1");
    user.press("Take into Play").sees("Solved").press("Undo").sees("0 OF 6");
}

#[test]
fn the_pseudocode_and_the_calls_follow_each_jump() {
    let mut user = User::new();
    assert_eq!(user.type_in("w").marked(), ["place(row):"]);
    assert_eq!(user.press("Step").marked(), ["else: place(next row)", "place(0)"]);
    user.press("Next rejection").sees("Step 2 of 75");
    assert_eq!(user.marked(), ["if the square is safe:", "place(1)"]);
    user.press("Next back-up").sees("Step 9 of 75").sees("Back up to row 1");
    assert_eq!(user.marked(), ["lift the queen", "place(1)"]);
    user.press("Next solution").sees("place(0) col 1 place(1) col 3 place(2) col 0");
    assert_eq!(user.marked(), ["if no row is left: a solution", "place(3)"]);
    user.press("Go to step").type_in("75\n").sees("Done: 2 solutions");
    user.type_in("j76\n").sees("from 0 to 75");
    assert_eq!(user.type_in("3w").marked(), ["put a knight on every square"]);
    assert_eq!(user.press("Step").marked(), ["remove the knight"]);
}

#[test]
fn the_whole_4_by_4_tree_fits_and_each_node_goes_to_its_step() {
    for size in [[1024, 768], [1920, 1080]] {
        let mut user = User::new();
        user.size = size;
        let nodes = user.type_in("w").key(Key::End).nodes();
        assert_eq!(nodes.len(), 60);
        for node in nodes {
            assert_eq!(format!("Node {}", user.key(Key::End).press(&node).step()), node);
            assert!(!matches!(
                user.search().state.event,
                SearchEvent::BackedUp | SearchEvent::Exhausted
            ));
        }
    }
}

#[test]
fn a_large_tree_folds_finished_branches_into_their_sizes() {
    let mut user = User::new();
    let end = user.type_in("n8\nw").key(Key::End).step();
    let starts = user.nodes().into_iter().map(|node| node[5..].parse().unwrap());
    let starts: Vec<u64> = starts.chain([end]).collect();
    let sizes: Vec<String> =
        starts.windows(2).map(|pair| (pair[1] - pair[0]).to_string()).collect();
    assert_eq!(sizes.len(), 8);
    user.sees(&sizes.join(" ")).press(&format!("Node {}", starts[3]));
    assert_eq!(user.search().board().rows()[0], "...Q....");
}

#[test]
fn the_timeline_is_never_full_before_the_end_and_can_be_dragged() {
    let mut user = User::new();
    for size in ["n32\n", "n4\n"] {
        let watch = user.type_in("w").type_in(size).press("Step").app().screen().watch();
        assert!(watch.unwrap().playhead().timeline_length() >= 75);
        user.type_in("w");
    }
    let track = user.type_in("w").session.picture.sliders[0].rect;
    user.frame([Input::Press(Mouse::Left, user.pixel(track.centre()))]);
    assert!(user.step().abs_diff(37) <= 1);
    assert_eq!(user.frame([Input::Move([1e4, 0.0]), Input::Release]).step(), 75);
}

#[test]
fn a_search_can_start_from_the_board_in_play() {
    let mut user = User::new();
    user.click(&[(0, 0)]).press("Watch").press("Start from Play").sees("The locked queen stays");
    user.key(Key::End).sees("No solution keeps this queen");
    user.press("Play").click(&[(0, 0), (2, 0)]).press("Watch").press("Next solution");
    assert_eq!(user.rows(), ".Q..|...Q|Q...|..Q.");
    user.press("Play").click(&[(1, 0)]).press("Watch").sees("in conflict already");
    assert_eq!(
        user.key(Key::Escape).press("Start from Play").sees("cannot start").rows(),
        "....|....|....|...."
    );
}

#[test]
fn the_chart_compares_the_methods_and_pruning() {
    let mut user = User::new();
    user.type_in("n8\nw").press("Costs").awaits("1,299,852 boards").sees("2,843 boards");
    user.sees("876 squares").sees("16,777,216 boards").sees("15,720 squares").fits();
    user.press("Permutations").press("Next solution").sees("Step 2,843 of 40,321");
    user.press("Brute force").press("Next solution").awaits("Step 1,299,852 of");

    user.type_in("2n5\nw").press("Raise target").press("Pruning").press("Costs");
    let pruned = user.press("Next solution").awaits("17 on 5 × 5 is impossible").search();
    let tries = grouped(pruned.state.counts.tries);
    user.sees(&format!("Pruning {tries} choices")).awaits("No pruning 175,462,269 choices");
}

#[test]
fn queens_are_searched_at_the_chosen_speed_and_counted() {
    let mut user = User::new();
    user.type_in("n8\nw").press("Run");
    for _ in 0..80 {
        user.frame([]);
    }
    assert!((10..=12).contains(&user.step()), "two seconds at five steps a second");
    user.press("Next solution").sees("solution 1").press("Next solution").sees("solution 2");
    user.press("Pause at solutions").frame([Input::Key(Key::Arrow(-1, 0)); 12]);
    user.sees("Full speed").press("Run").awaits("Done: 92 solutions");
    user.type_in("n33\n").sees("up to 32 × 32");
}

#[test]
fn a_long_jump_is_a_job_that_says_so_and_can_be_paused_and_rewound() {
    let mut user = User::new();
    user.type_in("n32\nw").press("Next solution").sees("Full speed");
    let step = user.until(|user| user.step() > 3_000_000).press("Run").step();
    let here = user.sees("5 steps a second").rows();
    user.press("Back").until(|user| user.step() == step - 1);
    user.key(Key::Home).type_in(&format!("j{step}\n")).until(|user| user.step() == step);
    assert_eq!(user.fits().rows(), here);
}

#[test]
fn the_rows_rejected_squares_stay_marked() {
    let mut user = User::new();
    user.type_in("n6\nw");
    let mut rejected = [const { Vec::new() }; 7];
    for _ in 0..300 {
        let search = user.press("Step").search();
        let Some(choice) = search.current() else { continue };
        let row = choice.square.row;
        rejected[row + 1].clear();
        assert_eq!(search.rejected_before().collect::<Vec<_>>(), rejected[row]);
        rejected[row].extend(search.conflict().map(|_| choice));
    }
}
