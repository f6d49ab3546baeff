use std::fs;

use super::*;
use crate::app::{ScreenshotKind, TestStatus};
use crate::platform::native::python::Python;

pub(super) const CORRECT: &str = include_str!("../../../tests/submissions/starter.py");

/// A user whose checker is `my.py` in the returned folder.
pub(super) fn with_checker(source: &str) -> (User, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my.py");
    fs::write(&path, source).unwrap();
    let python = Python::find(None).unwrap();
    (
        User::prepared(OPTIONS, |platform, app| {
            platform.run_checker(python, &path, app).unwrap();
        }),
        folder,
    )
}

pub(super) fn blind_to_rising_diagonals() -> String {
    CORRECT.replace("(1, -1), ", "")
}

#[test]
fn from_a_buggy_checker_to_a_correct_zip() {
    let (mut user, folder) = with_checker(&blind_to_rising_diagonals());
    user.awaits("Checked by check_board in my.py")
        .press("Test my checker")
        .awaits("it misses rising diagonals");
    assert_eq!(user.rows(), ".Q..|Q...|....|....");
    assert!(!user.awaits("but these queens attack").shows_the_end());
    user.press("Restart")
        .click(&FOUR_SAFE)
        .awaits("the rules agree")
        .type_in("s")
        .saves("four-safe-queens.png");
    assert!(user.app().hand_in.has(ScreenshotKind::FourSafeQueens));

    let mended = format!("\u{feff}EXTRA = 1\r\n{}", CORRECT.replace('\n', "\r\n"));
    fs::write(folder.path().join("my.py"), &mended).unwrap();
    assert!(!user.awaits("take them again").app().hand_in.has(ScreenshotKind::FourSafeQueens));
    user.press("Test my checker")
        .awaits("Test passed")
        .type_in("s")
        .saves("four-safe-queens-2.png");
    user.click(&[(0, 0)]).until(User::shows_the_end).type_in("s").saves("the-end.png");
    let entries = user.press("Save zip").saves(".zip").zip_entries();
    assert_eq!((entries.len(), &entries[0]), (3, &("my.py".into(), mended.into())));
}

#[test]
fn the_students_function_decides_and_only_about_its_own_board() {
    let (mut user, _folder) = with_checker(
        "def check_board(board):\n    while board[0][0]: pass\n    return not board[3][3]\n",
    );
    user.click(&[(3, 3)]).until(User::shows_the_end).sees("returns False, but no queens attack");
    user.press("Keep playing").click(&[(0, 0)]).sees("Waiting for its answer");
    assert!(!user.shows_the_end());
    user.press("Restart").awaits("returns True");
}

#[test]
fn errors_are_shown_with_their_line() {
    let (mut user, folder) = with_checker("def check_board(board):\n    return board[9]\n");
    user.awaits("IndexError").sees("(line 2)");
    fs::write(folder.path().join("my.py"), "\n\ndef check_board(board)\n").unwrap();
    user.awaits("SyntaxError").sees("(line 3)");
    user.session.app.options.is_classic = true;
    user.key(Key::Escape)
        .sees("Your check_board does not load: SyntaxError")
        .type_in("t")
        .awaits("Test failed");
}

fn is_testing(user: &User) -> bool {
    matches!(user.app().checker_file().unwrap().test_status(), TestStatus::Running(_))
}

#[test]
fn a_finishing_test_leaves_the_user_where_they_are() {
    for elsewhere in ["t2", "tw", "t?"] {
        let (mut user, _folder) = with_checker(&blind_to_rising_diagonals());
        let place = |user: &User| {
            let scene = user.app().scene();
            (scene.puzzle(), user.app().screen().watch().is_some(), user.app().dialog, user.rows())
        };
        let before = place(user.type_in(elsewhere));
        assert_eq!(place(user.until(|user| !is_testing(user)).sees("Test failed")), before);
        user.key(Key::Escape).type_in("1").press("Play").press("Show the board");
        assert_eq!(user.rows(), ".Q..|Q...|....|....");
    }
}

#[test]
fn the_findings_are_shown_one_at_a_time_each_with_its_board() {
    let rows_only = "def check_board(board):\n    if any(sum(row) > 1 for row in board):\n        return False\n";
    let (mut user, _folder) = with_checker(rows_only);
    user.press("Test my checker").awaits("Finding 1 of 4").sees("returns None on a safe board");
    user.sees("This board should give True. It gave None.").fits();
    for (mistake, rows) in [
        ("misses columns", "Q...|Q...|....|...."),
        ("misses falling diagonals", "Q...|.Q..|....|...."),
        ("misses rising diagonals", ".Q..|Q...|....|...."),
        ("returns None", "....|....|....|...."),
    ] {
        user.press("Next finding").sees(mistake).fits();
        assert_eq!(user.rows(), rows);
    }
    user.press("Next finding").press("Restart").press("Show the board");
    assert_eq!(user.rows(), "Q...|Q...|....|....");
}

#[test]
fn each_cancel_stops_its_own_job() {
    // Without the platform's turn, neither job can end by itself.
    let jobs_after = |cancel: &str| {
        let (mut user, _folder) = with_checker(CORRECT);
        let mut act = |inputs: Vec<Input>| {
            user.session.update(inputs, Vec::new(), FRAME);
            user.session.view(user.size);
            user.session.picture.clone()
        };
        let picture = act(vec![Input::Key(Key::Char('t')), Input::Key(Key::Char('v'))]);
        let pixel = picture.button(cancel).unwrap().rect.centre().map(|at| at * picture.scale);
        act(vec![Input::Press(Mouse::Left, pixel), Input::Release]);
        (user.app().scene().play.hints.progress().is_some(), is_testing(&user))
    };
    assert_eq!(jobs_after("Cancel"), (false, true));
    assert_eq!(jobs_after("Cancel test"), (true, false));

    let (mut user, _folder) = with_checker("def check_board(board):\n    while True: pass\n");
    assert!(is_testing(user.type_in("t2").key(Key::Escape)), "Esc stops only what is on screen");
}

#[test]
fn the_students_function_is_called_again_and_again_on_one_board() {
    let (mut user, _folder) = with_checker(
        "calls = []\ndef check_board(board):\n    calls.append(1)\n    return len(calls) < 30\n",
    );
    user.awaits("returns True").until(User::shows_the_end);
    assert!(user.app().check_board_calls >= 30);
}

#[test]
fn a_call_shows_what_it_printed_and_which_line_answered() {
    let (mut user, _folder) = with_checker(
        "def check_board(board):\n    for i in range(60): print('line', i, sum(board[0]))\n    return True\n",
    );
    user.awaits("line 3: return True").sees("line 0 0").click(&[(0, 0)]).awaits("line 0 1").fits();
    user.size = [1280, 800];
    assert!(!user.frame([]).words().contains("line 59"));
    let pane = user.pixel(user.session.picture.scroll_areas[0].rect.centre());
    user.frame([Input::Move(pane)]).frame([Input::Wheel(-3.0); 9]).sees("line 59 1");
    assert!(!user.key(Key::PageUp).words().contains("line 59"));
    user.click(&[(0, 0)]).awaits("line 0 0");

    let (mut user, _folder) = with_checker("def check_board(board):\n    print('x' * 10**6)\n");
    user.awaits("xxxxx")
        .frame([Input::Key(Key::PageDown); 400])
        .sees("Only the first 20,000 characters");
}

#[test]
fn an_exception_shows_its_line_its_callers_and_their_values() {
    let (mut user, _folder) = with_checker(
        "def peek(board, r, c):\n    return board[r][c + 1]\n\ndef check_board(board):\n    \
         last = len(board) - 1\n    return peek(board, 2, last)\n",
    );
    user.awaits("It raises IndexError")
        .sees("In peek: line 2: return board[r][c + 1] r = 2   c = 3");
    user.sees("called from check_board: line 6: return peek(board, 2, last) last = 3").fits();
}

#[test]
fn clicks_wait_for_the_answer_so_that_none_is_lost_or_passes_the_end() {
    let slow = CORRECT.replace(
        "    for row in range(N):",
        "    import threading; threading.Event().wait(0.05)\n    for row in range(N):",
    );
    let (mut user, _folder) = with_checker(&slow);
    let clicks = [(0, 1), (1, 3), (1, 3), (2, 0), (2, 2), (3, 3)];
    user.frame(clicks.map(|(row, col)| user.click_on(Mouse::Left, row, col)).concat());
    assert_eq!(user.awaits("The game is over").rows(), ".Q..|....|Q.Q.|....");

    let (mut user, _folder) =
        with_checker("from threading import Event\ndef check_board(board): Event().wait(25)\n");
    user.click(&[(0, 0)]).awaits("Esc drops them").key(Key::Escape).sees("have been dropped");
    assert_eq!(user.press("Larger").app().scene().play.board(), &Board::new(5));
}

#[test]
fn closing_a_stuck_file_does_not_wait_behind_clicks() {
    let (mut user, _folder) =
        with_checker("from threading import Event\ndef check_board(board): Event().wait(25)\n");
    user.click(&[(0, 0), (1, 2)]).awaits("Esc drops them").press("Close file").sees("Closed my.py");
    assert_eq!(user.rows(), "....|....|....|....");
}

#[test]
fn a_timeout_is_still_shown_after_a_visit_to_watch() {
    let (mut user, _folder) = with_checker("def check_board(board):\n    while True: pass\n");
    user.awaits("does not answer in time").sees("line 2: while True: pass");
    user.type_in("w").key(Key::Arrow(0, 1)).key(Key::Arrow(0, 1));
    user.press("Play").sees("does not answer in time");
}

#[test]
fn the_end_on_an_empty_board_asks_for_no_queen_back() {
    let (mut user, _folder) = with_checker("def check_board(board):\n    return False\n");
    user.until(User::shows_the_end).click(&[(0, 0)]).sees("rejects the empty board");
    assert!(!user.words().contains("back"), "{}", user.words());
}

#[test]
fn a_file_that_has_gone_is_reported_and_its_old_copy_decides_nothing() {
    let (mut user, folder) = with_checker(CORRECT);
    let [here, there] = ["my.py", "other.py"].map(|name| folder.path().join(name));
    user.press("Test my checker").awaits("Test passed");
    fs::rename(&here, &there).unwrap();
    user.awaits("moved, renamed or deleted").type_in("t").click(&[(0, 0), (0, 1)]).fits();
    assert!(!user.words().contains("Test passed") && !is_testing(&user) && !user.shows_the_end());
    fs::rename(&there, &here).unwrap();
    user.awaits("Reloaded").until(User::shows_the_end);
}
