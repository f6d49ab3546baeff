//! The elements of a page, the focus on them, and what is announced.

use std::collections::HashSet;

use super::device::page_of;
use super::*;
use crate::app::Event;
use crate::session::FocusRequest;
use crate::view::{Element, Picture, Role};

/// Checks that every button has its element, and that no two elements can be confused.
#[track_caller]
pub(super) fn assert_elements_are_whole(picture: &Picture) {
    let mut ids = HashSet::new();
    for element in &picture.elements {
        assert!(element.parent.is_none_or(|parent| ids.contains(&parent)), "{element:?}");
        assert!(ids.insert(element.id), "{element:?} has a twin");
    }
    for button in picture.buttons.iter().filter(|button| button.is_focusable) {
        let is_its_own = |element: &Element| {
            element.is_control()
                && element.rect == Some(button.rect)
                && element.action == button.action
        };
        assert!(picture.elements.iter().any(is_its_own), "{button:?} has no element");
    }
}

impl User {
    fn in_a_page(mut self) -> Self {
        self.has_device(page_of([1280.0, 800.0]));
        self.listens();
        self
    }

    /// Returns all that is announced in the next second.
    fn listens(&mut self) -> Vec<String> {
        let mut heard = Vec::new();
        for _ in 0..40 {
            let count = self.session.announcement().count;
            self.frame([]);
            if self.session.announcement().count != count {
                heard.push(self.session.announcement().text.clone());
            }
        }
        heard
    }

    #[track_caller]
    fn element(&self, text: &str) -> &Element {
        let elements = &self.session.picture.elements;
        let found = elements.iter().find(|element| element.text == text || element.name == text);
        let texts = || elements.iter().map(|element| &element.text).collect::<Vec<_>>();
        found.unwrap_or_else(|| panic!("no {text:?} among {:#?}", texts()))
    }

    /// Moves the focus to a control and presses it, as Tab and Enter would.
    #[track_caller]
    fn activates(&mut self, text: &str) -> &mut Self {
        let id = self.element(text).id;
        self.frame([Input::Focus(Some(id)), Input::Activate(id)])
    }

    #[track_caller]
    fn is_sent_to(&mut self, text: &str) -> &mut Self {
        let expected = FocusRequest::Element(self.element(text).id);
        assert_eq!(self.session.take_focus_request(), Some(expected));
        self
    }

    #[track_caller]
    fn list(&self, name: &str) -> Vec<&str> {
        let id = Some(self.element(name).id);
        let items = self.session.picture.elements.iter().filter(|element| element.parent == id);
        items.map(|item| item.text.as_str()).collect()
    }
}

#[test]
fn a_desktop_and_a_screenshot_have_no_elements() {
    assert_eq!(User::new().session.picture.elements, []);
    let user = User::new().in_a_page();
    assert_eq!(crate::view::screenshot(user.app(), user.size).elements, []);
}

#[test]
fn each_cell_says_its_square_and_what_the_naive_rule_finds_there() {
    let mut user = User::new().in_a_page();
    let queens = [(0, 1), (2, 0), (3, 2), (3, 3)];
    user.type_in("k").click(&queens);
    for (row, col) in (0..16).map(|index| (index / 4, index % 4)) {
        let attacks = |&(r, c): &(usize, usize)| {
            (r, c) != (row, col) && (r == row || c == col || r.abs_diff(row) == c.abs_diff(col))
        };
        let contents = match (queens.contains(&(row, col)), queens.iter().any(attacks)) {
            (false, _) => "empty",
            (true, false) => "queen",
            (true, true) => "queen, under attack",
        };
        let cell = user.element(&format!("Row {row}, column {col}: {contents}"));
        assert_eq!(cell.role, Role::Cell(Square::new(row, col)));
    }
}

#[test]
fn a_large_board_has_cells_around_its_cursor() {
    let mut user = User::new().in_a_page();
    user.type_in("n1000\n").frame([Input::Key(Key::Arrow(1, 0)); 300]);
    let cursor = user.app().scene().play.cursor;
    user.is_sent_to(&format!("Row {}, column {}: empty", cursor.row, cursor.col));
    assert!(user.session.picture.elements.len() < 400);
}

#[test]
fn a_move_is_announced_once_with_the_end_and_its_reason() {
    let mut user = User::new().in_a_page();
    let heard = user.click(&[(0, 1)]).listens();
    assert!(heard.len() == 1 && heard[0].starts_with("Row 0, column 1: queen."), "{heard:?}");
    assert_eq!(user.click(&[(3, 2)]).listens(), ["Row 3, column 2: queen. 2 of 4 queens."]);
    let heard = user.click(&[(1, 0)]).listens().concat();
    assert!(
        heard.starts_with("Row 1, column 0: queen. The End. 2 pairs of queens attack"),
        "{heard}"
    );
    assert!(heard.contains("(0, 1) and (1, 0) share a rising diagonal"), "{heard}");
    assert_eq!(user.type_in("?").listens(), [""; 0]);
}

#[test]
fn a_running_search_is_announced_when_it_starts_and_when_it_stops() {
    let mut user = User::new().in_a_page();
    user.type_in("n12\nw").listens();
    let heard = user.key(Key::Arrow(0, 1)).listens().concat();
    assert!(heard.starts_with("Step 1"), "{heard}");
    user.type_in(" ");
    assert_eq!([user.listens(), user.listens(), user.listens()].concat(), ["Running."]);
    assert_eq!(user.type_in(" ").listens().len(), 1);
}

#[test]
fn a_test_and_a_step_are_announced() {
    let (user, _folder) = checker::with_checker(&checker::blind_to_rising_diagonals());
    let mut user = user.in_a_page();
    let heard = user.activates("Test my checker").awaits("but these").listens().concat();
    assert!(heard.contains("Test failed: it misses rising diagonals"), "{heard}");

    user.activates("Step through").is_sent_to("Step").awaits("The answer came").listens();
    let heard = user.activates("Step").listens().concat();
    let is_current = |element: &&Element| element.role == Role::ListItem { is_current: true };
    let line = user.session.picture.elements.iter().find(is_current).unwrap();
    let (number, code) = line.text.split_once(' ').unwrap();
    assert!(heard.starts_with(&format!("Line {number}: {}", code.trim())), "{heard}");
}

#[test]
fn a_dialog_takes_the_focus_and_gives_it_back() {
    let mut user = User::new().in_a_page();
    user.activates("Help").is_sent_to("Keys and settings");
    assert_eq!(user.session.picture.elements[0].role, Role::Dialog);
    user.key(Key::Escape).is_sent_to("Help");

    user.activates("4 × 4").is_sent_to("Size. From 4 to 1,000");
    user.session.receive([Event::Typed("6x".into())]);
    user.frame([]).sees("“6x” is not a whole number");
    user.session.receive([Event::Typed("6".into())]);
    user.key(Key::Enter).is_sent_to("6 × 6");
    user.activates("Lessons").activates("Backtracking").is_sent_to("Next");
}

#[test]
fn the_arrows_move_over_the_board_and_among_radio_buttons() {
    let mut user = User::new().in_a_page();
    let start = user.element("Row 2, column 2: empty").id;
    user.frame([Input::Focus(Some(start)), Input::Key(Key::Arrow(0, 1)), Input::Key(Key::Enter)]);
    user.is_sent_to("Row 2, column 3: queen");

    user.type_in("3").activates("Only the empty squares").key(Key::Arrow(1, 0));
    user.is_sent_to("Every square, occupied ones too");
    assert_eq!(
        user.element("Every square, occupied ones too").role,
        Role::Radio { is_checked: true }
    );
}

#[test]
fn the_tree_and_the_graphs_have_words() {
    let mut user = User::new().in_a_page();
    user.type_in("w").frame([Input::Key(Key::Arrow(0, 1)); 4]);
    let levels = [
        "Row 0: column 0 at step 1, on the path.",
        "Row 1: column 0 at step 2, rejected; column 1 at step 3, rejected; \
         column 2 at step 4, on the path.",
    ];
    assert_eq!(user.list("The search tree"), levels);
    user.activates("Costs").until(|user| !user.words().contains("counting"));
    assert!(user.list("THE WHOLE SEARCH").contains(&"Brute force: 256 boards"));

    user.type_in("4wg").awaits("GAME 1,000").until(|user| !user.app().workspace.is_busy());
    let bars =
        user.session.picture.elements.iter().filter_map(|bar| bar.text.split_once(" left: "));
    let count = |(_, games): (&str, &str)| games.split(' ').next().unwrap().parse::<u64>().unwrap();
    assert_eq!(bars.map(count).sum::<u64>(), 1000);
}

#[test]
fn the_hidden_controls_of_present_can_still_be_reached() {
    let mut user = User::new().in_a_page();
    user.activates("Present");
    assert_eq!(user.session.take_focus_request(), Some(FocusRequest::Page));
    assert_eq!(user.element("End Present").rect, None);
    let id = user.element("End Present").id;
    user.frame([Input::Focus(Some(id))]).sees("End Present");
}
