//! Step through, and the whole story of finding one's own bugs.

use std::fs;

use super::checker::with_checker;
use super::*;
use crate::student::ExamVerdict;

const LOOKS: &str = "\
def queens_on(board):
    found = []
    for r in range(len(board)):
        for c in range(len(board)):
            print('looking at', r, c)
            if board[r][c]:
                found.append((r, c))
    return found

def check_board(board):
    if len(queens_on(board)) > 2:
        return False
    return True
";

impl User {
    fn steps_through(&mut self) -> &mut Self {
        self.press("Step through")
            .until(|user| user.app().screen().debugger().unwrap().call().is_some())
    }

    fn code_line(&self) -> usize {
        self.app().screen().debugger().unwrap().step().unwrap().line
    }

    fn printed(&self) -> &str {
        self.app().screen().debugger().unwrap().printed()
    }
}

#[test]
fn a_call_plays_line_by_line_forwards_and_back() {
    let (mut user, _folder) = with_checker(LOOKS);
    user.paste(".Q..\nQ...\n....\n....")
        .steps_through()
        .sees("returns True, but these queens attack");
    // The same function, followed in Rust.
    let mut expected = vec![11, 2];
    for row in 0..4 {
        expected.push(3);
        for col in 0..4 {
            expected.extend([4, 5, 6]);
            if row + col == 1 {
                expected.push(7);
            }
        }
        expected.push(4);
    }
    expected.extend([3, 8, 8, 13, 13]);
    let mut lines = vec![user.code_line()];
    lines.extend((1..expected.len()).map(|_| user.press("Step").code_line()));
    assert_eq!(lines, expected);
    user.sees("returns True").sees(&format!("Step {0} of {0}", expected.len())).fits();

    user.key(Key::Home).frame([Input::Key(Key::Arrow(0, 1)); 21]).press("Back");
    user.sees("This line reads board[1][0]").sees("r = 1   c = 0").sees("found = [(0, 1)]").fits();
    assert_eq!((user.code_line(), user.printed().lines().count()), (6, 5));
    assert_eq!(user.press("Jump to the return").code_line(), 13);
    user.press("Run").until(|user| user.code_line() == 2).press("Run");
    user.click(&[(0, 1)]).awaits("the rules agree").sees("Step 1 of");
    assert!(user.press("Back to playing").app().screen().debugger().is_none());
}

#[test]
fn an_endless_loop_gives_its_first_steps() {
    let (mut user, _folder) = with_checker(
        "def check_board(board):\n    r = 0\n    while r < 4:\n        try: board[r][-1]\n        except: pass\n",
    );
    user.steps_through().sees("was cut off").sees("first 20,000 steps").fits();
    user.frame([Input::Key(Key::Arrow(0, 1)); 2]).sees("This line reads board[0][-1]");
}

#[test]
fn recording_changes_no_verdict() {
    let (mut user, _folder) =
        with_checker("def check_board(board):\n    return type(board[0]) is list\n");
    user.steps_through().sees("It returns True").sees("cannot be shown");

    let (mut user, _folder) = with_checker(
        "seen = set()\ndef check_board(board):\n    seen.add(type(board))\n    return len(seen) == 1\n",
    );
    user.awaits("returns True").steps_through().press("Back to playing");
    let checks = user.app().check_board_calls;
    assert!(!user.until(|user| user.app().check_board_calls > checks + 2).shows_the_end());
}

#[test]
fn a_file_that_does_not_load_has_no_steps_but_says_why() {
    let (mut user, folder) = with_checker("def check_board(board)\n");
    user.steps_through().sees("SyntaxError").type_in(" ").key(Key::End).fits();
    fs::write(folder.path().join("my.py"), LOOKS).unwrap();
    user.awaits("Step 1 of");
}

#[test]
fn a_beginner_finds_four_bugs_and_hands_in_by_clicks() {
    let mut source = include_str!("../../../tests/submissions/four_bugs.txt").to_owned();
    let mut user = User::new();
    user.sees("Place 4 queens safely").opens("Open your Python file", "queens.py", &source);
    let path = user.folder.path().join("queens.py");
    let mut mend = |old: &str, new: &str| {
        source = source.replace(old, new);
        fs::write(&path, &source).unwrap();
    };

    user.awaits("SyntaxError").sees("line 16: def check_board(board)").fits();
    mend("def check_board(board)\n", "def check_board(board):\n");

    user.awaits("It raises IndexError").sees("line 11: if board[r][c]:").sees("c = 4");
    mend("range(N + 1)", "range(N)");

    user.awaits("the rules agree").press("Test my checker").awaits("compares a queen with itself");
    user.awaits("but no queens attack").steps_through().press("Jump to the return");
    user.sees("i = 0   j = 0").press("Back to playing");
    mend("range(i, ", "range(i + 1, ");

    user.awaits("the rules agree").press("Test my checker").awaits("misses rising diagonals");
    mend("r2 - c2:", "r2 - c2 or r1 + c1 == r2 + c2:");

    user.until(User::shows_the_end).press("Test my checker").awaits("Test passed");
    user.press("Restart").click(&FOUR_SAFE).awaits("Solved").press("Take it").saves("queens.png");
    user.click(&[(0, 0)]).until(User::shows_the_end).press("Screenshot").saves("the-end.png");
    assert_eq!(user.press("Save zip").saves(".zip").graded().grade, ExamVerdict::Pass);
}
