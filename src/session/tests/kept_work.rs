//! Nothing that the user has made is lost by a slip or on the way through the window.

use std::fs;

use super::checker::{CORRECT, with_checker};
use super::*;
use crate::app::{Event, TestStatus};
use crate::rules::Goal;

impl User {
    fn gives(&mut self, stops: &str) -> &mut Self {
        let path = self.folder.path().join("lesson.txt");
        fs::write(&path, format!("checkboard lesson: 1\n{stops}")).unwrap();
        self.session.receive([Event::Dropped(vec![path])]);
        self.until(|user| user.app().lesson.is_some())
    }

    fn games_in_graph(&self) -> u64 {
        self.app().scene().watch.graph().map_or(0, |graph| graph.histogram.games())
    }

    fn finishes(&mut self) -> &mut Self {
        self.until(|user| !user.app().workspace.is_busy()).frame([])
    }

    fn double_clicks(&mut self, name: &str, across: f32) -> &mut Self {
        let rect = self.session.picture.button(name).unwrap().rect;
        let pixel = self.pixel([rect.x + across * rect.w, rect.centre()[1]]);
        let click = [Input::Press(Mouse::Left, pixel), Input::Release];
        self.frame(click).frame([]).frame([]).frame([]).frame(click)
    }
}

#[test]
fn a_double_click_on_any_button_does_only_what_that_button_does() {
    let start = |setup: &str, size| {
        let mut user = User::new();
        user.size = size;
        user.frame([]).click(&FOUR_SAFE[..2]).type_in(setup);
        user
    };
    for size in [[1280, 800], [800, 1280]] {
        for (setup, name) in [
            ("", "Watch"),
            ("w", "Play"),
            ("w", "Take into Play"),
            ("", "Present"),
            ("", "Lessons"),
            ("?", "Close"),
            ("n9", "OK"),
        ] {
            for across in [0.05, 0.5, 0.95] {
                let mut once = start(setup, size);
                let mut twice = start(setup, size);
                once.press(name);
                twice.double_clicks(name, across);
                assert!(
                    once.app().snapshot() == twice.app().snapshot(),
                    "{name} at {across} in {size:?}"
                );
                assert_eq!(once.app().scene().mode(), twice.app().scene().mode());
                assert_eq!(
                    (once.app().dialog, once.app().chrome()),
                    (twice.app().dialog, twice.app().chrome())
                );
            }
        }
    }
    let mut user = start("qA\nqB\n", [1280, 800]);
    assert_eq!(user.press("Lessons").double_clicks("Remove last stop", 0.5).captions(), ["A"]);
    assert_eq!(start("", [1280, 800]).double_clicks("Larger", 0.5).app().scene().n(), 6);
}

#[test]
fn a_graph_survives_every_change_of_its_walk() {
    let mut user = User::new();
    let board = user.type_in("3wg").finishes().rows();
    assert_eq!(user.press("Play").press("Most").press("Watch").games_in_graph(), 1000);
    assert_eq!(user.rows(), board, "the goal changes no game");

    user.press("Options").press("After picks").sees("The graph of 1,000 games is kept");
    assert_eq!(user.games_in_graph(), 0);
    assert_eq!(user.press("Until minimal").games_in_graph(), 1000);
    assert_eq!(user.press("Cover empty").press("Cover all").games_in_graph(), 1000);
    assert_eq!(user.press("Close").type_in("+-").games_in_graph(), 1000);
    assert_eq!(user.press("Play").type_in("+ww-w").games_in_graph(), 1000);
}

#[test]
fn a_record_goes_into_play_under_the_goal_that_it_meets() {
    let mut user = User::new();
    user.type_in("3wm").finishes().press("Take into Play").sees("THE MOST IS 32");
    assert_eq!(user.app().scene().play.problem().goal, Goal::Most);
    user.type_in("wu").finishes().press("Take into Play").sees("Solved");
    assert_eq!(user.app().scene().play.problem().goal, Goal::Fewest);
}

#[test]
fn a_passed_test_survives_a_lesson_unless_the_file_has_changed() {
    let (mut user, folder) = with_checker(CORRECT);
    user.press("Test my checker").awaits("Test passed").gives("stop: One");
    user.press("Leave lesson").awaits("agree").rests().sees("Test passed");

    user.gives("stop: One");
    fs::write(folder.path().join("my.py"), format!("{CORRECT}\n# Changed")).unwrap();
    user.press("Leave lesson").awaits("Reloaded my.py");
    assert!(matches!(user.app().checker_file().unwrap().test_status(), TestStatus::NotTaken));
}

#[test]
fn a_watch_stop_keeps_its_step_its_switches_and_its_graph() {
    let mut user = User::new();
    user.gives(
        "stop: A\nmode: watch\nstep: 3\nstop: B\npuzzle: knights\nmode: watch\ngames: 100\nstop: C",
    );
    user.frame([Input::Key(Key::Arrow(0, 1)); 4]).key(Key::PageDown);
    // The series is left before it has ended, and goes on when the class comes back.
    user.key(Key::PageDown).type_in("a").key(Key::PageUp).finishes().type_in("g").finishes();
    assert_eq!(user.key(Key::PageUp).step(), 7);
    assert_eq!(user.key(Key::PageDown).games_in_graph(), 200);
    assert!(user.key(Key::PageDown).app().workspace.switches.attacked_squares);
}

#[test]
fn a_lesson_opens_with_its_warnings_and_a_missing_step_is_told() {
    let mut user = User::new();
    user.gives("stop: A\nmode: watch\nspeed: 0,5\nstop: B\npuzzle: diagonals\nmode: watch\npruning: yes\nstep: 9000000");
    user.sees("Line 4: “speed” takes a whole number, so “0,5” is read as 1.");
    user.key(Key::PageDown).awaits("There is no step 9,000,000. The last is");
}

#[test]
fn solve_gives_another_solution_for_a_board_that_was_solved_by_hand() {
    for first_key in ["", "h"] {
        let mut user = User::new();
        let own = user.click(&FOUR_SAFE).type_in(first_key).finishes().rows();
        assert_eq!(user.press("Solve").finishes().sees("Solved").rows(), "..Q.|Q...|...Q|.Q..");
        assert_eq!(user.press("Undo").rows(), own);
    }
}

#[test]
fn in_present_escape_stops_whatever_runs_before_it_ends_present() {
    let (mut user, _folder) = with_checker(CORRECT);
    user.click(&FOUR_SAFE).awaits("agree");
    for (keys, back) in [("w ", "w"), ("d", "d"), ("t", ""), ("4n30\nv", "1"), ("3wg", "")] {
        user.key(Key::Function(5)).type_in(keys);
        if keys == "d" {
            user.awaits("def check_board").type_in(" ");
        }
        assert!(user.app().workspace.is_busy(), "{keys}");
        assert!(
            user.key(Key::Escape).app().is_presenting && !user.app().workspace.is_busy(),
            "{keys}"
        );
        assert!(!user.key(Key::Escape).app().is_presenting);
        user.type_in(back);
    }
}

#[test]
fn a_dialogs_box_takes_a_paste_and_a_held_backspace() {
    let paste = |user: &mut User, text: &str| {
        user.session.receive([Event::PastedText(Ok(text.into()))]);
        user.frame([]);
    };
    let held = Input::KeyRepeat(Key::Backspace);
    let mut user = User::new();
    paste(user.type_in("q"), "Is 4 × 4\r\npossible?!!!");
    assert_eq!(user.frame([held; 3]).type_in("\n").captions(), ["Is 4 × 4 possible?"]);
    paste(user.type_in("q"), &"a".repeat(101));
    user.sees("the rest was left out").key(Key::Escape);

    paste(user.type_in("n"), "0,5");
    paste(user.sees("“0,5” is not a whole number"), "1,000");
    assert_eq!(user.frame([held; 2]).type_in("\n").app().scene().n(), 10);
    assert_eq!(
        user.frame([held]).app().scene().play.board().piece_count(),
        0,
        "a held key plays no move"
    );
}

#[test]
fn a_lesson_leaves_the_flag_for_playing_on_alone() {
    let mut user = User::with(Options { keeps_playing: true, ..OPTIONS });
    assert!(!user.gives("stop: A").type_in("k").app().keeps_playing());
    assert!(user.press("Leave lesson").app().keeps_playing());
}

#[test]
fn a_click_that_ends_under_a_dialog_or_on_another_board_changes_nothing() {
    let mut user = User::new();
    let [press, release] = user.click(&[(0, 0)]).click_on(Mouse::Left, 0, 0);
    assert_eq!(user.frame([press]).type_in("e").frame([release]).rows(), "Q...|....|....|....");

    let (mut user, _folder) = with_checker("def check_board(board):\n    while True: pass\n");
    user.click(&[(3, 3)]).paste(".Q..\n....\n....\n....").sees("have been dropped");
    assert!(!user.session.has_input_left());
}

#[test]
fn step_through_can_be_run_before_it_is_recorded_and_left_in_the_classic_look() {
    let (mut user, _folder) = with_checker(CORRECT);
    user.session.app.options.is_classic = true;
    user.key(Key::Function(5)).type_in("d").frame([Input::Key(Key::Arrow(-1, 0)); 9]).type_in(" ");
    let debugger = user.finishes().app().screen().debugger().unwrap();
    assert!(debugger.index() > 0 && debugger.is_at_end());
    assert!(user.key(Key::Function(5)).type_in("d").app().screen().debugger().is_none());
}
