//! The window's advice names no command-line flag, and works when it is followed.

use std::fs;
use std::path::{Path, PathBuf};

use super::{OPTIONS, User};
use crate::app::{Action, Event};
use crate::platform::native::Platform;
use crate::rules::Puzzle;

const QUEENS: &str = ".Q..\n...Q\nQ...\n..Q.";

impl User {
    fn in_scene(puzzle: Puzzle) -> Self {
        let mut user = Self::new();
        user.session.act(Action::Scene(puzzle));
        user.frame([]);
        user
    }

    fn notice_text(&self) -> String {
        self.app().notices.current().map(|notice| notice.text.clone()).unwrap_or_default()
    }

    /// Checks that the notice has these words on screen, and names no flag.
    #[track_caller]
    fn is_advised(&mut self, advice: &str) -> &mut Self {
        assert_names_no_flag(&self.notice_text());
        self.sees(advice)
    }

    /// Checks the puzzle and the board on screen.
    #[track_caller]
    fn has_board(&mut self, puzzle: Puzzle, rows: &str) -> &mut Self {
        assert_eq!(self.app().scene().puzzle(), puzzle, "{}", self.notice_text());
        assert_eq!(self.rows(), rows, "{}", self.notice_text());
        self
    }
}

#[track_caller]
fn assert_names_no_flag(message: &str) {
    let is_flag = |word: &str| {
        word.starts_with('-') && word.trim_start_matches('-').starts_with(char::is_alphabetic)
    };
    assert!(!message.is_empty());
    assert!(!message.split_whitespace().any(is_flag), "{message}");
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path));
        } else {
            files.push(path);
        }
    }
    files
}

fn sample_files() -> Vec<PathBuf> {
    let files = files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/boards"));
    assert!(files.len() > 75);
    files
}

#[test]
fn no_pasted_sample_is_answered_with_a_flag() {
    let mut texts = Vec::new();
    for path in sample_files() {
        texts.push(fs::read_to_string(path).unwrap());
    }
    // Each case of this file is a title, what is expected, and a text.
    for case in include_str!("../../../tests/boards/kinds.txt").split("\n=== ").skip(1) {
        texts.push(case.splitn(3, '\n').last().unwrap().to_owned());
    }
    for puzzle in Puzzle::ALL {
        let mut user = User::new();
        for text in &texts {
            user.session.act(Action::Scene(puzzle));
            user.paste(text);
            assert_names_no_flag(&user.notice_text());
        }
    }
}

#[test]
fn no_opened_sample_is_answered_with_a_flag() {
    for puzzle in [Puzzle::Queens, Puzzle::Diagonals] {
        for path in sample_files() {
            let mut user = User::in_scene(puzzle);
            user.session.receive([Event::Dropped(vec![path])]);
            user.until(|user| {
                let notice = user.notice_text();
                notice.starts_with("Read as") || notice.starts_with("Cannot open")
            });
            assert_names_no_flag(&user.notice_text());
        }
    }
}

#[test]
fn a_grid_settles_a_guess_and_is_suggested_once() {
    let mut user = User::new();
    user.paste("(2, 1) (4, 2) (1, 3) (3, 4)").is_advised("write it as a grid of . and Q");
    assert_eq!(user.notice_text().matches("Note:").count(), 2);
    assert_eq!(user.notice_text().matches("as a grid").count(), 1);
    user.paste(QUEENS).has_board(Puzzle::Queens, ".Q..|...Q|Q...|..Q.");
    assert!(!user.notice_text().contains("Note"));

    user.paste("[0, 4, 1, 2]").is_advised("correct it, or write the board as a grid");
    user.paste(&QUEENS.replace('Q', "N")).has_board(Puzzle::Knights, ".N..|...N|N...|..N.");
}

#[test]
fn known_symbols_settle_a_grid_that_was_refused() {
    let mut user = User::new();
    user.paste(".Q..\n...R\nQ...\n..Q.").is_advised("write . for an empty square");
    user.paste(QUEENS).has_board(Puzzle::Queens, ".Q..|...Q|Q...|..Q.");
}

#[test]
fn a_grid_settles_a_flat_array_of_diagonals() {
    let mut user = User::in_scene(Puzzle::Diagonals);
    user.paste("[1, 0, 1, 1, 0]").is_advised(r"write it as a grid of / and \");
    user.paste("\\\\.\n...\n\\..").has_board(Puzzle::Diagonals, r"\\.|...|\..");
}

#[test]
fn a_line_above_a_list_gives_its_size() {
    let mut user = User::new();
    user.paste("a1 c2").is_advised("put a line such as “n = 10” above it");
    user.paste("n = 10\na1 c2").is_advised("10 × 10 was taken from the words above");
    assert_eq!(user.app().scene().shown().board.n(), 10);
}

#[test]
fn a_header_with_the_wrong_size_can_be_corrected() {
    let with_header = |n: usize| format!("# checkboard: puzzle=queens n={n}\n{QUEENS}");
    let mut user = User::new();
    user.paste(&with_header(5)).is_advised("line above it says n=5; correct that line");
    user.paste(&with_header(4)).has_board(Puzzle::Queens, ".Q..|...Q|Q...|..Q.");
}

#[test]
fn the_diagonals_tab_reads_digits_as_diagonals() {
    for (text, rows) in
        [("2 0 0\n0 0 0\n0 0 1", r"/..|...|..\"), ("[1, 0, -1, 0, 0]", r"\./|...|...")]
    {
        let mut user = User::new();
        user.paste(text).is_advised("choose the Diagonals tab and try again");
        user.press("Diagonals").paste(text).has_board(Puzzle::Diagonals, rows);
    }
}

#[test]
fn swapped_digits_give_the_valid_diagonals() {
    let mut user = User::in_scene(Puzzle::Diagonals);
    user.paste("1 0\n0 1").is_advised("swap the digits of the two diagonals");
    user.paste("2 0\n0 2").has_board(Puzzle::Diagonals, "/.|./");
}

#[test]
fn a_long_list_is_split_or_read_as_a_cover() {
    let text = "b4 d3 a2 c1 c4 a3 d2 b1";
    let mut user = User::new();
    user.paste(text).is_advised("choose the Knights or Queen cover tab");
    user.paste("b4 d3 a2 c1\nc4 a3 d2 b1").has_board(Puzzle::Queens, ".Q..|...Q|Q...|..Q.");
    for puzzle in [Puzzle::Knights, Puzzle::QueenCover] {
        user.press(puzzle.title()).paste(text).sees("Read as chess squares");
        assert_eq!(user.app().scene().puzzle(), puzzle);
    }
}

#[test]
fn the_other_cover_rule_is_suggested_until_it_is_chosen() {
    let text = "....\n.NN.\n.NN.\n....";
    let mut user = User::new();
    user.paste(text).is_advised("choose “Only the empty squares” for that rule");
    user.press("Cover empty").has_board(Puzzle::Knights, "....|.NN.|.NN.|....").sees("Solved");
    user.paste(text);
    assert_eq!(user.notice_text(), "Read as a grid of symbols.");
}

#[test]
fn saving_works_once_the_folder_can_be_written() {
    let mut user = User::new();
    let obstacle = user.folder.path().join("out");
    fs::write(&obstacle, "a file in the way").unwrap();
    user.type_in("s").awaits("Cannot save in").is_advised("then save again");
    fs::remove_file(obstacle).unwrap();
    user.type_in("s").saves(".png");
}

#[test]
fn a_python_that_does_not_work_is_reported_without_a_flag() {
    let folder = tempfile::tempdir().unwrap();
    let python = folder.path().join("no-python");
    let mut user = User::prepared(OPTIONS, |platform, _| {
        *platform = Platform::new(Some(folder.path().into()), Some(python));
    });
    user.opens("Open", "mine.py", "pass").awaits("Cannot open mine.py");
    user.is_advised("is not a working Python").is_advised("start Checkboard again");
}
