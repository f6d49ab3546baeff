//! The assignment by itself, the starter, and typing in a page's editor.

use std::fs;

use super::checker::{CORRECT, blind_to_rising_diagonals};
use super::device::page_of;
use super::*;
use crate::app::{Action, BINDINGS, Chrome, Dialog, Event, SHIPPED};
use crate::student::Starter;
use crate::view::{MarkedLine, Role, screenshot};

const ASSIGNMENT: Options = Options { is_assignment_only: true, has_solvers: false, ..OPTIONS };
pub(super) const IN_A_PAGE: Options =
    Options { is_in_browser: true, has_editor: true, ..ASSIGNMENT };

/// The desktop's Python runs the code. It is found by opening a file, which is then closed.
fn in_a_page_with_python() -> User {
    let mut user = User::with(IN_A_PAGE);
    user.has_device(page_of([1280.0, 800.0]));
    user.opens("Open your Python file", "n_queens_sa.py", Starter::Queens.text())
        .awaits("Make it return True");
    user
}

impl User {
    pub(super) fn types_code(&mut self, text: &str) -> &mut Self {
        let revision = self.app().own_file().unwrap().editor.as_ref().unwrap().revision;
        self.session.receive([Event::Edited(revision, text.into())]);
        self.frame([])
    }

    fn marked_line(&self) -> Option<MarkedLine> {
        self.session.picture.elements.iter().find_map(|element| match &element.role {
            Role::Editor(look) => look.marked_line,
            _ => None,
        })
    }
}

#[test]
fn the_assignment_has_few_controls_and_no_key_leads_out_of_it() {
    let mut user = User::with(ASSIGNMENT);
    user.sees("Write check_board").fits().is_legible();
    assert!(user.session.picture.buttons.len() <= 13);
    user.press("The task").sees("list of N rows").sees("4. No rising diagonal").fits().is_legible();
    user.press("Close").press("Help").fits();
    for absent in ["Watch", "puzzle", "Present", "Export", "Hint"] {
        assert!(!user.words().contains(absent), "{absent}");
    }
    let is_file_dialog = |action| matches!(action, Action::File(_) | Action::Transfer(_));
    for &(key, action) in BINDINGS.iter().flat_map(|binding| binding.keys) {
        if !is_file_dialog(action) {
            user.key(Key::Escape).key(key);
            let app = user.app();
            assert!(app.chrome() == Chrome::Assignment && app.screen().is_assignment(), "{key:?}");
            assert!(matches!(app.dialog, None | Some(Dialog::Help | Dialog::Number { .. })));
        }
    }
    user.key(Key::Escape)
        .paste("N.N\n...\n.N.")
        .sees("a board of Knights, and only the assignment");
    user.opens_text(SHIPPED[0].text).awaits("it is a lesson, and only the assignment");
}

#[test]
fn a_desktop_saves_the_starter_follows_it_and_replaces_nothing() {
    for options in [OPTIONS, ASSIGNMENT] {
        let mut user = User::with(options);
        user.press("Start a new file")
            .awaits("Open this new file in your editor")
            .sees("Open folder");
        assert_eq!(user.saved("n_queens_sa.py"), Starter::Queens.text().as_bytes());
        user.key(Key::Escape).awaits("Make it return True").fits().click(&[(0, 0), (0, 1), (0, 2)]);
        user.until(|user| user.rows() == "QQQ.|....|....|....");
        assert!(!user.awaits("Make it return True").shows_the_end());

        fs::write(user.folder.path().join("out/n_queens_sa.py"), CORRECT).unwrap();
        user.awaits("the rules agree").fits().press("Close file").press("Start a new file");
        user.saves("n_queens_sa-2.py");
        assert_eq!(user.saved("n_queens_sa.py"), CORRECT.as_bytes());
    }
}

#[test]
fn typing_is_judged_after_a_pause_and_the_line_is_marked() {
    let mut user = in_a_page_with_python();
    user.types_code("def check_board(board):\n    x = 1\n    if x\n").frame([]);
    assert!(user.marked_line().is_none() && user.words().contains("Make it return True"));
    user.awaits("Python cannot read line 3 yet");
    assert_eq!(user.marked_line(), Some(MarkedLine::Error(3)));

    user.types_code("").awaits("The file is empty").sees("def check_board(board):");
    user.types_code("def check_board(board):\n    x = 1\n    return x / 0").awaits("ZeroDivision");
    assert_eq!(user.marked_line(), Some(MarkedLine::Error(3)));
    user.types_code("def check_board(board):\n    x = 1\n    return True").awaits("rules agree");
    assert_eq!(user.marked_line(), Some(MarkedLine::Answer(3)));
    user.press("Step through").until(|user| user.marked_line() == Some(MarkedLine::Step(2)));
}

#[test]
fn only_a_true_end_locks_a_drafts_board() {
    let mut user = in_a_page_with_python();
    user.types_code("def check_board(board):\n    x = 1").awaits("It returns None");
    user.click(&[(0, 0), (0, 1)]).awaits("the rules agree").click(&[(3, 3)]);
    assert_eq!(user.sees("The game is over").rows(), "QQ..|....|....|....");
    user.types_code("def check_board(board").awaits("cannot read").click(&[(3, 3)]);
    assert_eq!(user.rows(), "QQ..|....|....|...Q");
}

#[test]
fn the_test_takes_what_was_typed_a_moment_ago() {
    let mut user = in_a_page_with_python();
    user.types_code(&blind_to_rising_diagonals()).press("Test my checker");
    user.awaits("it misses rising diagonals").fits().is_legible();
    user.types_code(CORRECT).press("Test my checker").awaits("Test passed").fits();
}

#[test]
fn edits_are_not_replaced_without_a_question() {
    let mut user = in_a_page_with_python();
    let text = |user: &User| user.app().own_file().map(|file| file.latest_code().main_text());
    user.types_code("mine = 1");
    for button in ["Start a new file", "Close file"] {
        user.press(button).sees("forget those edits").fits().key(Key::Escape);
    }
    user.opens("Open", "other.py", CORRECT).awaits("Opening other.py").press("Close");
    assert_eq!(text(&user).unwrap(), "mine = 1");

    user.press("Start a new file").key(Key::Enter).awaits("Check that you have").fits();
    user.press("Discard edits").sees("Started n_queens_sa.py");
    assert_eq!(user.saved("n_queens_sa.py"), b"mine = 1");
    assert_eq!(text(&user).unwrap(), Starter::Queens.text());
    // A download may have been cancelled, so it does not do away with the question.
    user.types_code("mine = 2").press("Download").saves("n_queens_sa-2.py");
    user.press("Close file").sees("Check that you have").press("Discard edits");
    assert_eq!(text(&user), None);
}

#[test]
fn the_screenshot_button_is_beside_its_step_and_the_picture_holds_no_checklist() {
    let mut user = in_a_page_with_python();
    let is_beside = |user: &User, words: &str| {
        let button = user.session.picture.button("Screenshot").unwrap().rect;
        let step = user.texts().find(|text| text.text.contains(words)).unwrap();
        (button.y..button.bottom()).contains(&step.anchor[1])
    };
    assert!(is_beside(user.types_code(CORRECT).awaits("the rules agree"), "Four safe queens"));
    user.click(&[(0, 0), (0, 1)]).until(User::shows_the_end);
    assert!(is_beside(&user, "An attack on"));

    user.session.picture = screenshot(user.app(), user.size);
    user.sees("The End").sees("share a row").sees("n_queens_sa.py");
    for absent in ["Four safe queens", "Save zip", "def check_board"] {
        assert!(!user.words().contains(absent), "{absent}");
    }
}
