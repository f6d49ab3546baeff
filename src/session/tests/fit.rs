//! Nothing is clipped, overlapping or tiny, in any scene at any usual size.

use super::device::page_of;
use super::*;
use crate::app::{Device, NoticeKind};
use crate::view::{Picture, Rect, sentences};

const SIZES: [[u32; 2]; 6] =
    [[640, 480], [1024, 768], [1280, 800], [1920, 1080], [2560, 1600], [800, 1200]];

/// Phones held both ways, a browser at 400% and tablets, in CSS pixels.
const SCROLLING_SIZES: [[f32; 2]; 7] = [
    [320.0, 568.0],
    [390.0, 740.0],
    [568.0, 320.0],
    [844.0, 390.0],
    [316.0, 200.0],
    [768.0, 1024.0],
    [1180.0, 820.0],
];

pub(super) fn bounds(text: &Text) -> Rect {
    let (size, width) = (text.size, text.font.width(&text.text, text.size));
    Rect::new(text.left(), text.anchor[1] - size * 0.75, width, size * 0.9)
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.x < b.right() - 0.1
        && b.x < a.right() - 0.1
        && a.y < b.bottom() - 0.1
        && b.y < a.bottom() - 0.1
}

fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inset(-0.1, -0.1);
    outer.contains([inner.x, inner.y]) && outer.contains([inner.right(), inner.bottom()])
}

/// Returns the index of the shape that begins the open dialog, or 0 if none is open.
fn top_layer_start(picture: &Picture) -> usize {
    let is_backdrop =
        |shape: &Shape| matches!(shape, Shape::Box { rect, .. } if *rect == picture.bounds());
    picture.shapes.iter().rposition(is_backdrop).unwrap()
}

#[track_caller]
fn assert_texts_fit(picture: &Picture) {
    let start = top_layer_start(picture);
    let has_dialog = start > 0;
    let mut earlier: Vec<&Text> = Vec::new();
    for shape in &picture.shapes[start..] {
        let Shape::Text(text) = shape else { continue };
        if text.font == Font::Symbols {
            continue;
        }
        let rect = bounds(text);
        let context = format!("{:?} at {:?}", text.text, picture.size);
        assert!(holds(picture.bounds(), rect) && !text.text.ends_with('…'), "{context} is clipped");
        let is_on_the_board = !has_dialog && overlap(picture.board.rect, rect);
        if !is_on_the_board {
            assert!(text.size * picture.scale >= 9.99, "{context} is tiny");
            let other = earlier.iter().find(|other| overlap(bounds(other), rect));
            assert!(other.is_none(), "{context} overlaps {other:?}");
            assert!(!crosses_a_button(rect, picture), "{context} crosses a button’s edge");
        }
        earlier.push(text);
    }
}

/// The bars of a graph and the nodes of a tree have no edges that could be seen.
fn crosses_a_button(rect: Rect, picture: &Picture) -> bool {
    picture.buttons.iter().any(|button| {
        let has_edges = !button.name.starts_with("Bar") && !button.name.starts_with("Node");
        has_edges && overlap(button.rect, rect) && !holds(button.rect, rect)
    })
}

#[track_caller]
fn assert_buttons_fit(picture: &Picture) {
    let has_dialog = top_layer_start(picture) > 0;
    for (index, button) in picture.buttons.iter().enumerate() {
        let context = format!("{button:?} at {:?}", picture.size);
        assert!(holds(picture.bounds(), button.rect), "{context}");
        assert!(has_dialog || !overlap(picture.board.rect, button.rect), "{context}");
        for other in &picture.buttons[..index] {
            assert!(!overlap(other.rect, button.rect) && other.name != button.name, "{context}");
        }
    }
}

#[track_caller]
fn assert_suits_fingers(picture: &Picture, is_touch: bool) {
    for shape in &picture.shapes[top_layer_start(picture)..] {
        let Shape::Text(text) = shape else { continue };
        let context = format!("{text:?} at {:?}", picture.size);
        assert!(text.size >= 14.0 || overlap(picture.board.rect, bounds(text)), "{context}");
        let needs_more_than_fingers = ["Press S", "lick", "wheel", "Esc", "Ctrl"];
        let names_them = needs_more_than_fingers.iter().any(|word| text.text.contains(word));
        assert!(!(is_touch && names_them), "{context}");
    }
    // The nodes of a tree are a picture first, and "Go to step" does what they do.
    for button in picture.buttons.iter().filter(|button| button.is_focusable) {
        assert!(button.rect.w.min(button.rect.h) > 43.9, "{button:?} at {:?}", picture.size);
    }
}

impl User {
    #[track_caller]
    pub(super) fn fits(&mut self) -> &mut Self {
        for size in SIZES {
            self.size = size;
            self.frame([Input::Move([-1.0; 2])]);
            assert_texts_fit(&self.session.picture);
            assert_buttons_fit(&self.session.picture);
        }
        // A message floats over the foot of a scrolling page, so it is set aside.
        let notices = std::mem::take(&mut self.session.app.notices);
        for (index, size) in SCROLLING_SIZES.into_iter().enumerate() {
            let is_touch = index != 4;
            self.session.app.device = Device { is_touch, ..page_of(size) };
            self.session.view(self.size);
            assert_texts_fit(&self.session.picture);
            assert_buttons_fit(&self.session.picture);
            assert_suits_fingers(&self.session.picture, is_touch);
            screen_reader::assert_elements_are_whole(&self.session.picture);
        }
        self.session.app.notices = notices;
        self.session.app.device = Device::default();
        self.session.view(self.size);
        self
    }

    pub(super) fn button_places(&self) -> Vec<(String, Rect)> {
        let buttons = self.session.picture.buttons.iter();
        buttons.map(|button| (button.name.clone(), button.rect)).collect()
    }

    /// Shows a short message and a long one at each size. They must be whole, and may replace only
    /// the status or the footer.
    #[track_caller]
    fn has_room_for_messages(&mut self) -> &mut Self {
        let path = "/home/someone/Documents/courses/algorithms/week-3/screenshots/queens-4x4.png";
        let long = format!(
            "Saved the screenshot, but it does not count for the hand-in, because it shows a \
             search and not your own board. It is in the folder “screenshots”, inside “week-3”: {path}"
        );
        for size in SIZES {
            for text in ["Saved.", &long] {
                self.size = size;
                self.session.app.notices.clear();
                let before = self.frame([]).session.picture.clone();
                self.session.app.notices.show(NoticeKind::SavedFile, text.into());
                let status = sentences::of(self.app()).join(" ").to_lowercase();
                let after = &self.frame([]).session.picture;
                assert_texts_fit(after);
                assert_buttons_fit(after);
                assert_covers_only_words(&before, after, &status);
            }
        }
        self.session.app.notices.clear();
        self.frame([])
    }
}

/// Compares a picture with the same one under a message that has the button "Open folder".
#[track_caller]
fn assert_covers_only_words(before: &Picture, after: &Picture, status: &str) {
    let size = after.size;
    assert_eq!(before.buttons, after.buttons[..after.buttons.len() - 1], "at {size:?}");
    let is_new = |shape: &&Shape| !before.shapes.contains(shape);
    let Some(&Shape::Box { rect: message, .. }) = after.shapes.iter().find(is_new) else {
        panic!("no message at {size:?}");
    };
    for button in &before.buttons {
        assert!(!overlap(message, button.rect), "{button:?} is covered at {size:?}");
    }
    if top_layer_start(before) > 0 {
        return;
    }
    assert!(!overlap(message, before.board.rect), "the board is covered at {size:?}");
    for shape in &before.shapes {
        let is_covered = match shape {
            Shape::Text(text) if overlap(message, bounds(text)) => {
                !is_status_or_footer(text, before, status)
            }
            Shape::Disc { centre, .. } => message.contains(*centre),
            Shape::Line { from, to, .. } => message.contains(*from) || message.contains(*to),
            Shape::Text(_) | Shape::Box { .. } | Shape::Tiles { .. } | Shape::Clip(_) => false,
        };
        assert!(!is_covered, "{shape:?} is covered at {size:?}");
    }
}

fn is_status_or_footer(text: &Text, picture: &Picture, status: &str) -> bool {
    let is_slide = picture.button("Help").is_none();
    let is_status = !is_slide && status.contains(&text.text.replace('\u{a0}', " ").to_lowercase());
    is_status || text.anchor[1] > picture.bounds().h - 20.0
}

#[test]
fn play_fits() {
    let mut user = User::new();
    user.fits().click(&FOUR_SAFE).fits().click(&[(0, 0)]).type_in("al").fits();
    user.press("Hint").awaits("Take back").fits();
    user.paste(&"QQQQQQQQ\n".repeat(8)).fits().press("Hint").awaits("Take back").fits();
    user.paste("[(997, 999), (999, 997)]")
        .key(Key::Escape)
        .fits()
        .type_in("iiiii")
        .fits()
        .press("Hint")
        .awaits("Take back")
        .fits();
    user.type_in("2")
        .fits()
        .type_in("n5\n")
        .click(&[(0, 0), (1, 1)])
        .press("Hint")
        .awaits("Take back")
        .fits();
    user.press("6 on 3 × 3").press("Solve").awaits("Solved").fits().type_in("n99\n").fits();
    for scene in ["3", "4"] {
        user.type_in(scene)
            .fits()
            .press("Solve")
            .awaits("Solved")
            .fits()
            .press("Most")
            .fits()
            .press("Fill")
            .fits();
        user.press("Hint").awaits("Take back").fits().type_in("n100\n").fits().press("Fill").fits();
        user.type_in("n1\n").fits();
    }
}

#[test]
fn watch_fits() {
    let mut user = User::new();
    for setup in ["1w", "n32\n", "2w", "n12\n", "3w", "n32\n", "4w"] {
        user.type_in(setup).fits();
        for _ in 0..12 {
            user.frame([Input::Key(Key::Arrow(0, 1)); 13]).fits();
        }
    }
    user.type_in("g")
        .awaits("GAME 1,000")
        .fits()
        .press("Until fewest")
        .awaits("queens after")
        .fits();
    user.press("Options")
        .press("Published row")
        .press("After picks")
        .fits()
        .press("Close")
        .type_in("g")
        .awaits("GAME 1,000")
        .fits();
    user.type_in("3g").awaits("GAME 1,000").fits().type_in("n8\ng").awaits("GAME 1,000").fits();
    user.press("Until most").awaits("Reached 25").fits();
    user.type_in("2n5\n")
        .press("Next solution")
        .awaits("Solved")
        .press("Pruning")
        .press("Next solution")
        .awaits("Solved")
        .fits();
    user.press("Raise target").press("Next solution").awaits("impossible").fits();
}

#[test]
fn dialogs_fit() {
    for is_classic in [false, true] {
        let mut user = User::with(Options { is_classic, ..OPTIONS });
        for keys in ["?", "e", "n1000"] {
            user.type_in(keys).fits().key(Key::Escape);
        }
    }
    User::new()
        .type_in("3w")
        .press("Options")
        .press("Seed")
        .type_in(&"9".repeat(30))
        .fits()
        .type_in("\n")
        .press("Options")
        .fits();
}

#[test]
fn the_checkers_card_fits() {
    let (mut user, _folder) = checker::with_checker(&checker::blind_to_rising_diagonals());
    user.awaits("agree")
        .fits()
        .press("Test my checker")
        .fits()
        .awaits("Test failed")
        .awaits("but these")
        .fits();
    user.click(&[(0, 0)]).until(User::shows_the_end).press("Hint").awaits("Take back").fits();
    let (mut user, _folder) =
        checker::with_checker("def check_board(board):\n    return board[0][0] + 'a'\n");
    user.press("Test my checker").awaits("Test failed").awaits("It raises").fits();
}

#[test]
fn play_and_watch_stay_in_place_when_the_mode_changes() {
    let place_of_modes = |user: &mut User| {
        let picture = &user.frame([]).session.picture;
        ["Play", "Watch"].map(|name| picture.button(name).unwrap().rect.pixels(picture.scale))
    };
    let (with_file, _folder) = checker::with_checker(checker::CORRECT);
    for mut user in [User::new(), with_file] {
        for size in [[640, 480], [1000, 990], [1280, 1024], [1280, 800], [1920, 1080], [3440, 1000]]
        {
            user.size = size;
            for puzzle in ["1", "2", "3", "4"] {
                let in_play = place_of_modes(user.type_in(puzzle));
                assert_eq!(place_of_modes(user.type_in("w")), in_play, "at {size:?}");
                user.type_in("w");
            }
        }
    }
}

#[test]
fn a_message_covers_and_moves_nothing_that_is_in_use() {
    let mut user = User::new();
    for keys in ["", "?", "?wj46\n", "e", "e2", "wj300\n", "3"] {
        user.type_in(keys).rests().has_room_for_messages();
    }
    user.type_in("wg").awaits("GAME 1,000").lets_it_play().rests().has_room_for_messages();
    user.press("Lessons").has_room_for_messages();
    user.press("Backtracking").goes_to("Fifteen steps").rests().has_room_for_messages();
    user.key(Key::Function(5)).rests().has_room_for_messages();

    let (mut user, _folder) = checker::with_checker(checker::CORRECT);
    user.awaits("agree").has_room_for_messages();
    user.press("Step through").awaits("The answer came").has_room_for_messages();
}
