//! A student opens their own search, says how to read it, and finds its fault.

use std::fs;

use super::*;
use crate::app::OwnSearch;
use crate::student::Starter;
use crate::student::own_search::tests::right_search;

fn blind_to_one_corner() -> String {
    right_search("the lecture's array").replace("return at(r - 1, c + 1) != 2", "return True")
}

impl User {
    fn opens_search(&mut self, source: &str) -> &mut Self {
        self.opens("Open", "mine.py", source)
            .until(|user| user.app().screen().own_search().is_some());
        self.waits_for_run()
    }

    fn saves_search(&mut self, source: &str) -> &mut Self {
        fs::write(self.folder.path().join("mine.py"), source).unwrap();
        self.until(|user| user.app().own_file().unwrap().code.main_text() == source).waits_for_run()
    }

    fn waits_for_run(&mut self) -> &mut Self {
        self.until(|user| !user.own_search().is_outdated());
        self.session.app.notices = Default::default();
        self.frame([])
    }

    fn own_search(&self) -> &OwnSearch {
        self.app().screen().own_search().unwrap()
    }
}

#[test]
fn a_guess_gets_no_verdict_and_a_confirmed_reading_is_kept_through_edits() {
    let mut user = User::new();
    user.opens_search(&blind_to_one_corner())
        .sees("Is this your board?")
        .sees("1 is \\ and 2 is /");
    user.sees("3 × 3").fits().is_legible().key(Key::End);
    assert!(!user.words().contains("conflict") && user.app().shown().verdict.valid);
    user.press("Swap").waits_for_run().sees("2 is \\ and 1 is /").press("Swap").waits_for_run();

    user.press("Yes, this is my board")
        .sees("It went deeper from an illegal board")
        .press("Go to the call");
    assert_eq!(naive::faults(user.app().shown().problem, &user.app().shown().board), 1);
    assert_eq!(user.own_search().marked_line(), Some(22));
    user.sees("OPEN CALLS").fits().is_legible();

    let right = right_search("the lecture's array");
    user.saves_search(&right).sees("It reached all 28 solutions").press("Next solution");
    assert_eq!(user.rows(), r"\\\|\..|\.\");
    user.press("Printed")
        .sees("Nothing has been printed")
        .press("Step")
        .sees("[1, 1, 1, 1, 0, 0, 1, 0, 1]")
        .fits();
    user.saves_search(&format!("{right}(")).sees("Python cannot read line").fits();
    user.saves_search(&right.replace("N = 3", "N = 2"))
        .sees("2 × 2")
        .sees("It reached all 4 solutions");
    user.saves_search(&right.replace("cells", "marks")).sees("Is this your board?").sees("marks");
}

#[test]
fn a_size_that_an_edit_has_put_in_doubt_is_asked_about_again() {
    let right = right_search("a set of squares");
    let mut user = User::new();
    user.opens_search(&right)
        .press("Read as diagonals")
        .awaits("No variable is a board of diagonals");
    user.sees("6 × 6").fits();
    user.press("Yes, this is my board").sees("It reached all 4 solutions");
    user.saves_search(&right.replace("N = 6", "N = 5")).sees("Is this your board?").sees("5 × 5");
    user.press("Yes, this is my board")
        .saves_search(&right.replace("N = 6", "N = 5").replace("range(N)", "range(N - 1)"));
    user.sees("It passed over a legal move").press("Go to the call").fits().is_legible();
    user.press("Change the reading").sees("Is this your board?");
}

#[test]
fn the_search_has_the_usual_keys_and_exports() {
    let mut user = User::new();
    user.opens_search(&right_search("a generator")).press("Yes, this is my board");
    user.type_in("j7\n").sees("Step 7 of").type_in("x");
    assert_eq!(user.rows(), ".Q....|...Q..|.....Q|Q.....|..Q...|....Q.");
    user.type_in("z")
        .sees("returns")
        .press("Export")
        .fits()
        .press("Tree SVG")
        .saves("queens-6x6-tree.svg");
    user.key(Key::Home).press("Export").press("Last step").type_in("3\n").press("GIF");
    user.saves("queens-6x6-board-steps-0-3.gif").press("Next solution").press("Take into Play");
    assert!(user.app().screen().is_assignment() && user.app().shown().verdict.solved);
}

#[test]
fn the_other_screens_stay_as_they_were_and_lead_back() {
    let mut user = User::new();
    user.click(&[(0, 0)]).opens_search(&right_search("a generator"));
    user.press("Size").sees("Your program sets the size").press("Play");
    assert!(user.click(&[(1, 1)]).sees("built-in check_board").shows_the_end());
    user.press("Diagonals").fits().press("Your search").sees("Is this your board?");
    user.press("Present").fits().key(Key::Escape).press("Close file").sees("Closed mine.py.");
    assert_eq!(user.rows(), "Q...|.Q..|....|....");
}

#[test]
fn the_diagonals_scene_starts_the_file_for_the_search() {
    let mut user = User::new();
    user.press("Diagonals").press("Start a new file").awaits("Write the search").fits();
    assert_eq!(user.saved("diagonals.py"), Starter::Diagonals.text().as_bytes());
    assert_eq!(user.rows(), "...|...|...");
}

#[test]
fn a_page_runs_what_is_typed_whether_it_is_a_search_or_a_checker() {
    let mut user = User::with(Options { has_editor: true, is_in_browser: true, ..OPTIONS });
    user.opens("Open", "mine.py", "def check_board(b): return True").awaits("the rules agree");
    user.types_code(&right_search("a generator")).awaits("Is this your board?");
    user.types_code("").awaits("Write the search");
    user.types_code("def check_board(b): return False").until(User::shows_the_end);
}
