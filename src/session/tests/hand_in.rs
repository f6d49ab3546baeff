//! The zip holds no surprise.

use std::fs;

use super::checker::{CORRECT, blind_to_rising_diagonals};
use super::opening::as_notebook;
use super::*;
use crate::grade::tests::{report_page_on, reports_on};
use crate::student::{ExamReport, ExamVerdict};

const ZIP: &str = "n-queens-hand-in.zip";

impl User {
    pub(super) fn takes_both_screenshots(&mut self) -> &mut Self {
        self.press("Restart").click(&FOUR_SAFE).type_in("s").saves("four-safe-queens.png");
        self.click(&[(0, 0)]).type_in("s").saves("the-end.png")
    }

    /// Waits for every file that is being saved, so that a zip on its way counts too.
    fn has_zip(&mut self) -> bool {
        self.frame([]).until(|user| !user.app().is_saving());
        self.folder.path().join("out").join(ZIP).exists()
    }

    pub(super) fn graded(&self) -> ExamReport {
        reports_on(&self.folder.path().join("out").join(ZIP)).remove(0)
    }
}

#[test]
fn a_zip_with_no_code_is_saved_only_after_saying_so() {
    let mut user = User::new();
    user.takes_both_screenshots().sees("in the folder “out”").sees("Open folder").fits();
    user.press("Save zip").sees("and no code").fits().press("Close");
    assert!(!user.frame([]).has_zip());
    user.press("Save zip").press("Save zip").saves(ZIP);
    assert_eq!(user.graded().diagnosis, "the zip holds no .py file, only 2 pictures");
}

#[test]
fn a_screenshot_says_what_it_shows_and_which_code_judged_it() {
    let captions = |user: &User| {
        let page = report_page_on(&user.folder.path().join("out").join(ZIP));
        page.split("<br>")
            .skip(1)
            .map(|rest| rest.split('<').next().unwrap().into())
            .collect::<Vec<String>>()
    };
    let mut user = User::new();
    user.opens("Open", "my.py", CORRECT).awaits("agree").takes_both_screenshots();
    user.press("Save zip").saves(ZIP);
    let expected = [
        "It shows 4 × 4 with 4 queens and no attack, without “The End”. The code that was graded judged it.",
        "and an attack, with “The End”. The code that was graded judged it.",
    ];
    let found = captions(&user);
    assert!(
        found.len() == 2 && found[0] == expected[0] && found[1].ends_with(expected[1]),
        "{found:?}"
    );

    let mut user = User::new();
    user.takes_both_screenshots().press("Save zip").press("Save zip").saves(ZIP);
    assert!(captions(&user)[1].ends_with("The built-in check_board judged it, not the student’s."));
}

#[test]
fn an_untested_function_is_tested_first_and_a_failure_is_told() {
    let mut user = User::new();
    user.opens("Open", "my.py", blind_to_rising_diagonals())
        .awaits("agree")
        .takes_both_screenshots();
    user.press("Save zip").sees("has not been tested").awaits("Grading will say the same").fits();
    assert!(!user.has_zip());
    user.sees("it misses rising diagonals").key(Key::Enter).saves(ZIP);
    assert_eq!(user.graded().diagnosis, "misses rising diagonals");
}

#[test]
fn a_zip_from_any_kind_of_file_is_graded_as_the_window_said() {
    let uses_a_helper = "from logic import *\nN = 4\nDIRECTIONS.append((1, -1))\n";
    let helper = CORRECT.replace("[(0, 1), (1, -1), (1, 0), (1, 1)]", "DIRECTIONS");
    let helper = format!("DIRECTIONS = [(0, 1), (1, 0), (1, 1)]\n{helper}");
    for (name, text) in [
        ("my.py.txt", CORRECT.into()),
        ("my.ipynb", as_notebook(CORRECT)),
        (".hidden.py", CORRECT.into()),
        ("main.py", uses_a_helper.into()),
    ] {
        let mut user = User::new();
        fs::write(user.folder.path().join("logic.py"), &helper).unwrap();
        user.opens("Open", name, text).awaits("agree").takes_both_screenshots();
        user.press("Save zip").sees("has not been tested").saves(ZIP).sees("Test passed");
        assert_eq!(user.graded().grade, ExamVerdict::Pass, "{name}");

        let mut reader = User::new();
        reader.opens("Open", ZIP, user.saved(ZIP)).awaits("the rules agree");
    }
}

#[test]
fn screenshots_judged_by_the_built_in_function_do_not_count_for_a_file() {
    let mut user = User::new();
    user.takes_both_screenshots().opens("Open", "my.py", CORRECT).awaits("take them again");
    user.type_in("z").sees("still needs a screenshot");
}

#[test]
fn a_screenshot_that_does_not_count_says_why() {
    let mut user = User::new();
    let says = |user: &mut User, reason: &str| {
        let message = user.type_in("s").saves(".png").app().message().unwrap();
        assert!(
            message.contains(&format!("not count for the hand-in, because {reason}")),
            "{message}"
        );
        user.key(Key::Escape);
    };
    says(user.click(&FOUR_SAFE[..3]), "it shows neither four safe queens nor");
    says(user.click(&FOUR_SAFE[3..]).type_in("?"), "something covers the board");
    says(user.key(Key::Escape).type_in("w"), "it shows Watch");
    says(user.type_in("w+"), "the board is not 4 × 4");
    user.press("Undo").opens("Open", "my.py", "def check_board(board):\n    return False\n");
    says(user.awaits("It returns False"), "your function is wrong about this board");
    says(
        user.opens("Open", "broken.py", "def check_board(:").awaits("Opened broken.py"),
        "your function gave no answer",
    );
    assert!(!user.app().hand_in.is_begun());
    assert!(!user.type_in("2s").saves(".png").words().contains("hand-in"));
}

#[test]
fn the_warning_about_a_zip_does_not_wait_for_a_gif() {
    let mut user = User::new();
    user.takes_both_screenshots().type_in("we").press("GIF").type_in("wz").sees("and no code");
}

#[test]
fn comments_and_spacing_keep_the_screenshots_and_other_code_does_not() {
    let mut user = User::new();
    user.opens("Open", "my.py", CORRECT).awaits("agree").takes_both_screenshots();
    let path = user.folder.path().join("my.py");
    fs::write(&path, format!("{CORRECT}\nEXTRA = 1\n")).unwrap();
    assert!(!user.awaits("take them again").app().hand_in.is_begun());

    let tidied = format!("# By me\n\n{}", CORRECT.replace("    ", "\t").replace(" = ", "="));
    fs::write(&path, &tidied).unwrap();
    user.until(|user| user.app().hand_in.is_complete()).press("Save zip").saves(ZIP);
    assert_eq!(user.zip_entries()[0].1, tidied.as_bytes());
    let page = report_page_on(&user.folder.path().join("out").join(ZIP));
    assert_eq!(page.matches("The code that was graded judged it.").count(), 2);
}
