use super::*;
use crate::app::{Action, ClickTarget, ScreenshotKind};
use crate::rules::Puzzle;
use crate::student::Reply;
use crate::view::Rect;

#[test]
fn an_attack_ends_the_game_until_a_queen_is_taken_back() {
    let mut user = User::new();
    user.sees("Place 4 queens safely")
        .press("Larger")
        .press("Larger")
        .click(&[(1, 3)])
        .sees("No attack yet");
    user.click(&[(4, 0)])
        .sees("(1, 3) and (4, 0) share a rising diagonal")
        .sees("r1 + c1 == r2 + c2")
        .sees("1 + 3 == 4 + 0");
    assert!(user.shows_the_end());
    user.click(&[(5, 5)]).sees("The game is over");
    assert_eq!(user.app().scene().play.board().piece_count(), 2);
    assert!(!user.click(&[(1, 3)]).shows_the_end());
    assert!(user.press("Undo").shows_the_end());
    assert_eq!(
        user.press("Keep playing").click(&[(5, 5)]).app().scene().play.board().piece_count(),
        3
    );
    assert!(!user.press("Restart").shows_the_end());
}

#[test]
fn the_end_is_the_result_of_the_frames_call() {
    let mut user = User::new();
    let session = &mut user.click(&[(0, 0)]).session;
    session.act(Action::Click { target: ClickTarget::Square(Square::new(1, 1)), backwards: false });
    assert!(!session.app.is_the_end(), "nothing has called check_board on this board yet");
    assert!(user.frame([]).shows_the_end());
    // Only a call that really judges the board again puts a false answer right.
    for _ in 0..3 {
        let board = user.app().scene().play.position().board.clone();
        user.session.app.record_reply(board, Reply::Answer(true).into());
        assert!(!user.app().is_the_end());
        let before = user.app().check_board_calls;
        assert!(user.frame([]).shows_the_end());
        assert_eq!(user.app().check_board_calls, before + 1);
    }
}

#[test]
fn undo_and_redo_cover_restart_and_size() {
    let mut user = User::new();
    user.click(&FOUR_SAFE).sees("Solved");
    let solved = user.rows();
    user.press("Restart").type_in("n12\n").sees("12 × 12");
    assert_eq!(user.press("Undo").press("Undo").rows(), solved);
    user.key(Key::Command('y')).key(Key::Command('y')).sees("12 × 12");
    user.type_in("n1001\n").sees("from 4 to 1,000").sees("12 × 12");
}

#[test]
fn clicks_in_one_frame_all_count_and_stop_at_the_end() {
    let mut user = User::new();
    let clicks = [(0, 1), (1, 3), (1, 3), (2, 0), (2, 2), (3, 3)]
        .map(|(row, col)| user.click_on(Mouse::Left, row, col));
    assert_eq!(user.frame(clicks.concat()).rows(), ".Q..|....|Q.Q.|....");
}

#[test]
fn the_last_pixel_is_the_last_square_and_the_next_is_nothing() {
    for (is_classic, size) in [(false, [1280, 800]), (false, [641, 487]), (true, [500, 500])] {
        for n in [4, 7, 23, 100] {
            let mut user = User::with(Options { is_classic, ..OPTIONS });
            user.size = size;
            user.type_in(&format!("n{n}\n"));
            let picture = &user.session.picture;
            let [x, y, w, h] = picture.board.whole().pixels(picture.scale).map(|at| at as f32);
            let pixels =
                [[x + w, y], [x, y + h], [x - 1.0, y], [-5.0, 1e9], [x + w - 1.0, y + h - 1.0]];
            user.frame(pixels.map(|pixel| Input::Press(Mouse::Left, pixel)));
            assert_eq!(
                user.app().scene().play.verdict().pieces,
                [Square::new(n - 1, n - 1)],
                "{size:?} {n}"
            );
        }
    }
}

#[test]
fn the_end_hides_no_attacking_queen() {
    let mut user = User::new();
    let mut on_board = 0;
    for board in naive::all_boards(Puzzle::Queens, 4)
        .filter(|board| board.piece_count() <= 3 || board.piece_count() >= 15)
    {
        user.paste(&board.rows().join("\n"));
        let picture = &user.session.picture;
        let play = user.app().scene().play.position();
        assert_eq!(user.shows_the_end(), !play.verdict.valid);
        let is_text = |shape: &Shape| matches!(shape, Shape::Text(text) if text.text == "The End");
        let Some(at) = picture.shapes.iter().position(is_text) else { continue };
        let Shape::Box { rect: banner, .. } = picture.shapes[at - 1] else { panic!("no banner") };
        let reach = picture.board.cell * 0.34;
        for queen in play.verdict.findings.in_conflict() {
            assert!(
                !banner.inset(-reach, -reach).contains(picture.board.centre_of(queen)),
                "{board:?}"
            );
        }
        on_board += usize::from(picture.board.rect.contains(banner.centre()));
        assert!(
            board.piece_count() > 3 || picture.board.rect.contains(banner.centre()),
            "{board:?}"
        );
    }
    assert!(on_board > 600);
}

#[test]
fn a_huge_board_zooms_pans_and_takes_exact_clicks() {
    let mut user = User::new();
    user.type_in("n1000\n").click(&[(700, 300)]);
    assert!(
        user.app().scene().camera.is_zoomed()
            && user.app().scene().play.verdict().pieces.is_empty()
    );
    assert_eq!(
        user.click(&[(702, 301)]).app().scene().play.verdict().pieces,
        [Square::new(702, 301)]
    );

    let before = user.app().scene().camera;
    let Rect { x, y, .. } = user.session.picture.board.rect;
    let cell = user.session.picture.board.cell;
    let [from, to] = [[x + 200.0, y + 200.0], [x + 200.0 - 3.0 * cell, y + 200.0]]
        .map(|point| user.pixel(point));
    user.frame([Input::Press(Mouse::Left, from), Input::Move(to), Input::Release]);
    assert!((user.app().scene().camera.corner[0] - before.corner[0] - 3.0).abs() < 0.1);
    assert_eq!(user.app().scene().play.board().piece_count(), 1);
    assert!(user.frame([Input::Wheel(-1.0)]).app().scene().camera.span > before.span);
    assert!(!user.press("Whole board").app().scene().camera.is_zoomed());
}

#[test]
fn the_list_of_lists_follows_the_board() {
    let mut user = User::new();
    user.press("List of lists").click(&[(1, 3)]);
    user.sees("[[ False, False, False, False ], [ False, False, False, True ],");
    user.size = [1024, 768];
    user.type_in("n8\n").sees("THE BOARD AS A LIST OF LISTS").fits();
    assert_eq!(user.words().matches("False").count(), 64);
}

#[test]
fn the_hand_in_is_made_by_keyboard_alone() {
    let mut user = User::new();
    user.type_in("z").awaits("still needs a screenshot");
    let down = Key::Arrow(1, 0);
    let right = Key::Arrow(0, 1);
    let left = Key::Arrow(0, -1);
    for moves in
        [&[right][..], &[down, right, right], &[down, left, left, left], &[down, right, right]]
    {
        user.frame(moves.iter().map(|&key| Input::Key(key))).type_in(" ");
    }
    user.sees("Solved").type_in("s").saves("queens-4x4-four-safe-queens.png");
    assert!(
        user.app().hand_in.has(ScreenshotKind::FourSafeQueens)
            && !user.app().hand_in.has(ScreenshotKind::TheEnd)
    );
    user.key(right).type_in(" sz").awaits("and no code").type_in("z").saves("n-queens-hand-in.zip");
    let expected = ["queens-4x4-four-safe-queens.png", "queens-4x4-the-end.png"]
        .map(|name| (name.to_owned(), user.saved(name)));
    assert!(user.zip_entries() == expected);
    user.type_in("s").saves("queens-4x4-the-end-2.png");
}

#[test]
fn tab_reaches_every_enabled_button_and_enter_presses_it() {
    let mut user = User::new();
    let enabled =
        user.session.picture.buttons.iter().filter(|button| button.action.is_some()).count();
    let pictures: Vec<_> =
        (0..=enabled).map(|_| user.key(Key::Tab).session.picture.clone()).collect();
    assert_eq!(pictures[enabled], pictures[0]);
    assert!((1..enabled).all(|index| !pictures[..index].contains(&pictures[index])));
    user.key(Key::Tab).key(Key::Enter).sees("0 OF 6 DIAGONALS");
}

#[test]
fn other_screenshots_tick_nothing_off() {
    let mut user = User::new();
    user.click(&FOUR_SAFE[..3]).press("Screenshot").saves("queens-4x4.png");
    user.press("Larger").click(&[(0, 0), (0, 1)]).press("Screenshot").saves("queens-5x5.png");
    assert!(!user.words().contains("Save zip"));
    assert!(!ScreenshotKind::ALL.into_iter().any(|shot| user.app().hand_in.has(shot)));
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_the_game_goes_on() {
    let mut user = User::new();
    std::fs::write(user.folder.path().join("out"), "a file in the way").unwrap();
    user.click(&FOUR_SAFE).type_in("s").awaits("Cannot save in");
    assert!(!user.app().hand_in.has(ScreenshotKind::FourSafeQueens));
    assert!(user.click(&[(0, 0)]).shows_the_end());
}

#[test]
fn the_classic_look_has_no_words_but_its_screenshot_names_the_judge() {
    let mut user = User::with(Options { is_classic: true, ..OPTIONS });
    assert_eq!(user.words(), "");
    assert_eq!(user.click(&[(0, 0), (1, 1), (3, 0)]).words(), "The End");
    user.session.picture = crate::view::screenshot(user.app(), user.size);
    user.sees("built-in check_board");
}

#[test]
fn pasting_opens_the_boards_own_scene_as_one_step() {
    let mut user = User::new();
    user.paste("[1, 3, 0, 2]").sees("Solved").sees("Read as positions");
    user.paste(".Q..\n...Q\nQ..\n..Q.").sees("Cannot paste: line 3").sees("Solved");
    user.paste(&sixteen_diagonals().rows().join("\n")).sees("16 OF 16 DIAGONALS");
    user.press("Undo").sees("0 OF 6 DIAGONALS");
    user.press("Knights")
        .press("Cover empty")
        .paste("N...\n....\n....\n....")
        .sees("13 squares not covered");
}

#[test]
fn exports_are_saved_and_the_text_reads_back() {
    let mut user = User::new();
    user.click(&FOUR_SAFE).key(Key::Command('s')).saves("queens-4x4.txt");
    user.press("Export").press("SVG").saves("queens-4x4-board.svg");
    user.press("Export").press("PNG").saves("queens-4x4-board.png");
    let text = String::from_utf8(user.saved("queens-4x4.txt")).unwrap();
    user.press("Restart").paste(&text).sees("Solved");
}

#[test]
fn closing_at_once_loses_no_file() {
    let mut user = User::new();
    user.click(&FOUR_SAFE);
    let mut last_inputs = vec![Input::Key(Key::Char('s'))];
    last_inputs.extend(user.click_on(Mouse::Left, 0, 0));
    last_inputs.extend(['s', 'z'].map(|key| Input::Key(Key::Char(key))));
    user.platform.finish(&mut user.session, last_inputs);
    let entries = user.zip_entries();
    assert!(entries.len() == 2 && entries[0].1 != entries[1].1);
    assert!(entries.iter().all(|(name, png)| *png == user.saved(name)));
}

#[test]
fn an_export_holds_what_is_shown() {
    let words_of = |user: &mut User, button: &str, name: &str| {
        let svg =
            String::from_utf8(user.press("Export").fits().press(button).saves(name).saved(name))
                .unwrap();
        let svg = roxmltree::Document::parse(&svg).unwrap();
        let texts = svg.descendants().filter(|node| node.has_tag_name("text"));
        texts.filter_map(|node| node.text()).collect::<Vec<_>>().join(" ")
    };
    let mut user = User::new();
    user.type_in("n8\n").press("Solutions left").awaits("4 8 16 18 18 16 8 4");
    let board = words_of(&mut user, "SVG", "queens-8x8-board.svg");
    assert!(
        board.starts_with("4 8 16 18 18 16 8 4") && board.ends_with("0 1 2 3 4 5 6 7"),
        "{board}"
    );

    user.type_in("4wg").awaits("GAME 1,000");
    let sixes = user.app().screen().watch().unwrap().graph().unwrap().histogram.games_with(6);
    let graph = words_of(&mut user, "Graph SVG", "queen-cover-8x8-graph.svg");
    assert!(graph.starts_with("1,000 games") && graph.contains(&format!(" 6 {sixes} ")), "{graph}");
}
