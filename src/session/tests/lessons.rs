//! Present, the clicker, and lessons: giving the shipped ones, and making one's own.

use std::fs;

use super::*;
use crate::app::{Event, SHIPPED};

impl User {
    fn stop(&self) -> Option<[usize; 2]> {
        self.app().lesson.as_ref().map(|lesson| [lesson.stop_number(), lesson.stop_count()])
    }

    pub(super) fn begins(&mut self, title: &str) -> &mut Self {
        self.press("Lessons").press(title)
    }

    pub(super) fn goes_to(&mut self, caption: &str) -> &mut Self {
        while !self.words().contains(caption) {
            let before = self.stop();
            assert_ne!(self.key(Key::PageDown).stop(), before, "no stop says {caption}");
        }
        self
    }

    /// Until the stop has played what it plays by itself.
    pub(super) fn lets_it_play(&mut self) -> &mut Self {
        self.until(|user| user.app().screen().watch().is_none_or(|watch| !watch.is_busy()));
        self.frame([])
    }

    pub(super) fn opens_text(&mut self, text: &str) -> &mut Self {
        let path = self.folder.path().join("week-3.txt");
        fs::write(&path, text).unwrap();
        self.session.receive([Event::Dropped(vec![path])]);
        self
    }
}

#[test]
fn each_shipped_lesson_plays_to_its_end_with_page_down_alone() {
    for title in SHIPPED.map(|lesson| lesson.title) {
        let mut user = User::new();
        let [_, stops] = user.press("Lessons").fits().is_legible().press(title).stop().unwrap();
        assert!(stops >= 10);
        user.fits().key(Key::Function(5));
        for stop in 1..=stops {
            assert_eq!(user.lets_it_play().fits().stop(), Some([stop, stops]));
            user.size = [1024, 768];
            let caption = user.app().lesson.as_ref().unwrap().stop().caption.clone();
            assert!(user.is_legible().sees(&caption).app().notices.current().is_none());
            if user.app().scene().play.is_challenge_met() == Some(false) {
                user.type_in("v").awaits("Challenge met");
            }
            user.key(Key::PageDown);
        }
        assert_eq!(user.stop(), Some([stops, stops]));
    }
}

#[test]
fn what_the_captions_claim_is_on_the_screen() {
    let claims: [&[(&str, &str)]; 3] = [
        &[
            ("First:", "share a row"),
            ("Second:", "share a column"),
            ("Third:", "share a falling diagonal"),
            ("Fourth:", "share a rising diagonal"),
            ("they are safe", "No attack yet"),
            ("the only way", "Solved"),
            ("in the corner", "No solution keeps this queen"),
            ("Eight queens", "Solved"),
        ],
        &[
            ("reject it.", "and reject it"),
            ("leave the cell empty", "try empty"),
            ("Fifteen steps", "Step 15 of"),
            ("runs out of choices", "Back up to cell (2, 1) Cell (2, 2) has tried"),
            ("only 25 steps", "Step 25 of 522,208"),
            ("back up sooner", "and prune"),
            ("far less work", "175,462,269 choices Pruning 1,048,812"),
            ("the search ends here", "16 diagonals, and no two touch"),
            ("be 17?", "is impossible"),
        ],
        &[
            ("These 14 knights", "no fewer can"),
            ("that we pick can go", "31 knights"),
            ("This knight has to stay", "No other knight covers"),
            ("has 21 knights", "21 knights: none can be removed"),
            ("gets down to 14", "15 5 16 18 17 79 18 195 19 272 20 244"),
            ("until one leaves", "Reached 14 knights"),
            ("game 463 of", "26 knights beat the record"),
            ("32 knights.", "No board has more"),
            ("Here are 11", "11 queens and none can be removed"),
        ],
    ];
    for (title, claims) in SHIPPED.map(|lesson| lesson.title).into_iter().zip(claims) {
        let mut user = User::new();
        user.begins(title);
        for (caption, evidence) in claims {
            user.goes_to(caption).lets_it_play().awaits(evidence);
        }
    }
}

#[test]
fn a_challenge_locks_its_pieces_knows_when_it_is_met_and_keeps_the_attempt() {
    let mut user = User::new();
    user.begins("The four conditions")
        .goes_to("finish this board")
        .click(&[(0, 1)])
        .sees("is locked");
    user.drags((0, 1), (0, 0)).click(&[(3, 3)]).type_in("r+2w").key(Key::Escape);
    assert_eq!(user.rows(), ".Q..|....|....|....");
    assert_eq!(user.click(&FOUR_SAFE[1..3]).app().scene().play.is_challenge_met(), Some(false));
    user.key(Key::PageDown).key(Key::PageUp).click(&FOUR_SAFE[3..]).sees("Challenge met");
    assert!(user.app().screenshot_kind().is_none(), "a lesson's board is no hand-in");
}

#[test]
fn a_lesson_never_costs_the_user_their_boards_or_their_file() {
    let (mut user, _folder) = checker::with_checker(checker::CORRECT);
    user.awaits("agree").click(&[(0, 0)]).type_in("a2").click(&[(1, 1)]).type_in("1");
    let own = user.app().snapshot();
    for title in SHIPPED.map(|lesson| lesson.title) {
        user.begins(title);
        for _ in 0..15 {
            assert!(user.click(&[(2, 2)]).type_in("al").key(Key::PageDown).app().snapshot() == own);
        }
        assert!(user.press("Leave lesson").awaits("agree").app().snapshot() == own);
    }
    user.begins("Backtracking").paste("..Q.\n....\n....\n....").press("Undo");
    assert_eq!((user.stop(), user.rows().as_str()), (None, "Q...|....|....|...."));
}

#[test]
fn stops_are_added_in_the_window_saved_and_opened() {
    let mut user = User::new();
    user.click(&[(0, 1)])
        .type_in("qYour turn: 4 × 4?")
        .fits()
        .is_legible()
        .press("Add as a challenge");
    user.type_in("2wpj28\nv")
        .press("Lessons")
        .press("Add as a stop")
        .type_in("Prune.x")
        .key(Key::Backspace);
    let watched = user.key(Key::Enter).sees("has 2 stops").rows();
    user.type_in("3wg").awaits("GAME 1,000").type_in("q\n1").click(&[(1, 1)]).type_in("q");
    user.press("Add as a challenge")
        .sees("Cannot add this stop")
        .type_in("q\n")
        .sees("has 4 stops");
    user.press("Lessons").press("Remove last stop").press("Save my lesson").saves("my-lesson.txt");

    let mut reader = User::new();
    reader
        .opens_text(&String::from_utf8(user.saved("my-lesson.txt")).unwrap())
        .awaits("Your turn: 4 × 4?");
    assert_eq!(
        (reader.stop(), reader.app().scene().play.is_challenge_met()),
        (Some([1, 3]), Some(false))
    );
    assert_eq!(
        reader.press("Next stop").sees("Prune. ").sees("and prune").sees("THE ARRAY").rows(),
        watched
    );
    reader.press("Next stop").awaits("15 5");
}

#[test]
fn a_mistake_in_a_file_is_told_with_its_line_and_changes_nothing() {
    let mut user = User::new();
    user.opens_text("checkboard lesson: 1\nstop: One\nmode: wach\n");
    assert_eq!(user.awaits("Cannot open week-3.txt: line 3: “mode” cannot be “wach”").stop(), None);
    let mut user = User::with(Options { has_solvers: false, ..OPTIONS });
    assert_eq!(user.begins("Backtracking").sees("it uses Watch").stop(), None);
}

#[test]
fn the_longest_caption_and_two_panes_fit() {
    let words = "Seven queens stand safely on this wide board, which means what? ".repeat(4);
    let stop = format!("stop: {}\nnote: {}\nmode: watch\nstep: 900", &words[..100], &words[..200]);
    let mut user = User::new();
    user.opens_text(&format!(
        "checkboard lesson: 1\n{stop}\npanes: method, tree\n{stop}\npanes: costs, array"
    ));
    user.awaits("Seven").fits().press("Next stop").fits();

    for size in [[1024, 768], [1920, 1080], [800, 1200]] {
        user.size = size;
        user.frame([]);
        let lines = user.texts().filter(|text| text.text.contains("wide board"));
        let smallest = lines.map(|text| text.size).reduce(f32::min).unwrap();
        assert!(smallest >= 22.0, "the note has shrunk to {smallest} at {size:?}");
    }
}

#[test]
fn the_dialog_names_the_stop_to_remove_and_its_buttons_stay_in_place() {
    let mut user = User::new();
    let caption = "Wide words make a long caption. ".repeat(4);
    user.type_in(&format!("qOne\nq{}\n", &caption[..100])).press("Lessons");
    let before = user.sees("Stop 2 would be removed: “Wide words").fits().button_places();
    user.press("Remove last stop").sees("Stop 1 would be removed: “One”").rests();
    user.press("Remove last stop").sees("There is no stop to remove");
    assert_eq!(user.button_places(), before);
    user.press("Put it back").sees("Stop 1 would be removed");
}

#[test]
fn the_first_back_up_is_followed_by_another_as_its_note_says() {
    let mut user = User::new();
    user.begins("Backtracking").goes_to("runs out of choices").lets_it_play();
    user.sees("we back up again").press("Step").sees("Back up to cell (2, 0)");
}

#[test]
fn the_walk_lesson_explains_before_it_shows() {
    let mut user = User::new();
    user.begins("The random walk").goes_to("start with a full one").sees("A hollow knight");
    for caption in ["play a thousand", "until one leaves"] {
        let words = user.goes_to(caption).lets_it_play().words();
        assert!(!words.contains("record"), "{words}");
    }
}

#[test]
fn present_hides_the_controls_enlarges_the_rest_and_follows_a_clicker() {
    let mut user = User::new();
    let usual = user.type_in("w").session.picture.board.rect.w;
    let controls =
        |user: &User| user.session.picture.buttons.iter().filter(|it| it.is_focusable).count();
    assert_eq!(controls(user.press("Present")), 0);
    assert!(user.session.picture.board.rect.w > usual);
    assert_eq!(user.frame([Input::Key(Key::PageDown); 3]).key(Key::PageUp).step(), 2);
    for pane in ["QUEEN", "FIRST SOLUTION", "place(row):", "dead end"] {
        user.type_in("v").sees(pane).fits().is_legible();
    }
    for (blank, back) in [('b', Key::PageDown), ('.', Key::Char('.'))] {
        assert_eq!(user.key(Key::Char(blank)).session.picture.shapes.len(), 1);
        assert_eq!(user.key(back).sees("reject it").step(), 2);
    }
    for scene in ["2w", "n12\nvvv", "3w", "g", "4", "1wn9\nl"] {
        user.type_in(scene).fits();
    }
    assert!(controls(user.frame([Input::Move([1.0; 2])])) > 0);
    for _ in 0..4 {
        user.rests();
    }
    assert_eq!(controls(&user), 0);
    assert!(controls(user.key(Key::Tab)) > 0);
    user.key(Key::Escape).sees("Screenshot");
}
