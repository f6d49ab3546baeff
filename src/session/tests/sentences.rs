//! What the window says is true of what it shows.

use super::*;
use crate::app::Figure;
use crate::view::{Picture, figures, screenshot};

/// Returns a user at a challenge, which the other `lines` of its stop describe.
fn at_challenge(lines: &str) -> User {
    let mut user = User::new();
    user.opens_text(&format!("checkboard lesson: 1\nstop: Try this\nmode: challenge\n{lines}"));
    user.awaits("Try this");
    user
}

fn words_in(picture: &Picture) -> String {
    let mut words = Vec::new();
    for shape in &picture.shapes {
        if let Shape::Text(text) = shape {
            words.push(text.text.as_str());
        }
    }
    words.join(" ")
}

#[test]
fn a_challenge_speaks_of_its_own_target() {
    let mut user = at_challenge("puzzle: diagonals\nsize: 4\ntarget: 2");
    user.sees("0 OF 2 DIAGONALS").sees("The challenge is 2 diagonals or more").fits();
    user.click(&[(0, 0), (0, 1)]).sees("2 OF 2 DIAGONALS").sees("Challenge met");
    user.click(&[(0, 2)]).sees("3 DIAGONALS · THE TARGET IS 2").sees("Challenge met");

    let mut user = at_challenge("size: 4\ntarget: 2");
    user.sees("0 OF 2 QUEENS").sees("Place 2 queens safely");
    user.click(&[(0, 0)]).press("Hint").awaits("no best board keeps").fits();

    let mut user = at_challenge("puzzle: knights\ntarget: 20");
    user.sees("0 KNIGHTS · THE TARGET IS 20").sees("a cover of 20 knights or fewer").fits();
}

#[test]
fn a_classic_record_is_no_success_in_a_challenge_that_asks_for_something_else() {
    let board = "....Q...\nQ.......\n........\n...Q....\n.....Q..\n.Q......\n........\n........";
    let mut user =
        at_challenge(&format!("puzzle: queen-cover\ngoal: most\ntarget: 8\nboard:\n{board}"));
    user.sees("5 queens: none can be removed").sees("a cover of 8 queens or more").fits();
    assert!(!user.words().contains("Classic"));
}

#[test]
fn too_many_pieces_are_not_counted_as_a_part_of_the_target() {
    let mut user = User::new();
    user.click(&FOUR_SAFE).sees("4 OF 4 QUEENS").click(&[(0, 0)]).sees("5 QUEENS · ONLY 4 FIT");
    user.paste("///\n///\n///").sees("9 DIAGONALS · ONLY 6 FIT");
}

#[test]
fn a_file_that_gives_no_answer_is_not_said_to_check_the_board() {
    let cases = [
        ("def check_board(board)\n", "my.py cannot run"),
        ("x = 1\n", "my.py cannot run"),
        ("def check_board(board):\n    return board[9]\n", "my.py gives no answer"),
    ];
    for (source, reason) in cases {
        let (mut user, _folder) = checker::with_checker(source);
        assert!(!user.words().contains("Checked by"));
        user.awaits(&format!("Nothing is checking the board: {reason}"));
        user.session.app.options.is_classic = true;
        let caption = words_in(&screenshot(user.app(), [500, 500]));
        assert!(caption.contains(reason) && !caption.contains("Checked by"), "{caption}");
    }
}

#[test]
fn the_published_row_names_its_rule_beside_games_of_another() {
    const REMARK: &str = "fits games that stop after 200 picks";
    let exported = |user: &User| words_in(&figures::shown(user.app(), Figure::Graph));
    let mut user = User::new();
    user.type_in("4w").press("Options").press("Published row").press("Close");
    user.type_in("g").awaits("GAME 1,000").sees(REMARK).fits();
    assert!(exported(&user).contains(REMARK));
    user.key(Key::Function(5)).sees(REMARK).fits().key(Key::Function(5));

    user.press("Options").press("After picks").press("Close").type_in("g").awaits("GAME 1,000");
    assert!(!user.sees("The published row").words().contains(REMARK));
    assert!(!exported(&user).contains(REMARK));
}

#[test]
fn a_slide_says_the_end_even_when_the_board_has_no_room_for_it() {
    let mut user = User::new();
    user.paste(&"QQQQQQQQ\n".repeat(8)).key(Key::Function(5));
    assert!(user.fits().shows_the_end());
    assert!(user.type_in("l").fits().shows_the_end());
}
