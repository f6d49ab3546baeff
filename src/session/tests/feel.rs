//! The mouse: ghosts, dragging, presses, tips and the animation.

use super::*;
use crate::render::ImageFormat;
use crate::rules::Puzzle;

impl User {
    pub(super) fn rests(&mut self) -> &mut Self {
        for _ in 0..25 {
            self.frame([]);
        }
        self
    }

    fn over(&self, row: usize, col: usize) -> Point {
        self.pixel(self.session.picture.board.centre_of(Square::new(row, col)))
    }

    fn over_button(&self, name: &str) -> Point {
        self.pixel(self.session.picture.button(name).unwrap().rect.centre())
    }

    pub(super) fn drags(&mut self, from: (usize, usize), to: (usize, usize)) -> &mut Self {
        let from = self.over(from.0, from.1);
        let to = self.over(to.0, to.1);
        self.frame([Input::Press(Mouse::Left, from)])
            .frame([Input::Move(to)])
            .frame([Input::Release])
    }

    /// The squares on which something is drawn that is not in `before`.
    fn marked_since(&self, before: &[Shape]) -> Vec<Square> {
        let picture = &self.session.picture;
        let new = picture.shapes.iter().filter(|shape| !before.contains(shape));
        let squares = new.filter_map(|shape| match shape {
            Shape::Disc { centre, .. } => picture.board.square_at(*centre),
            _ => None,
        });
        let mut squares: Vec<Square> = squares.collect();
        squares.sort();
        squares
    }
}

#[test]
fn hovering_shows_a_ghost_and_exactly_what_it_would_attack() {
    let knights_attack = |a: Square, b: Square| a.row.abs_diff(b.row) * a.col.abs_diff(b.col) == 2;
    for (scene, attacks) in
        [("1n8\n", naive::queens_attack as fn(_, _) -> _), ("3", knights_attack)]
    {
        let mut user = User::new();
        let at = Square::new(2, 1);
        let before = user.type_in(scene).session.picture.shapes.clone();
        let marked = user.frame([Input::Move(user.over(2, 1))]).marked_since(&before);
        let expected = Board::new(8).squares().filter(|&other| other == at || attacks(at, other));
        assert_eq!(marked, expected.collect::<Vec<_>>());
        assert_eq!(user.click(&[(2, 1), (2, 1)]).rests().marked_since(&before), []);
    }
}

#[test]
fn no_ghost_stands_under_a_mouse_that_has_not_moved_since_the_last_click_or_key() {
    let shapes = |user: &mut User| user.rests().session.picture.shapes.clone();
    let mut by_mouse = User::new();
    let mut by_keys = User::new();
    let title = "The four conditions";
    let button = by_mouse.press("Lessons").session.picture.button(title).unwrap().rect;
    let pixel = by_mouse.pixel([button.x + 20.0, button.centre()[1]]);
    by_mouse.frame([Input::Move(pixel), Input::Press(Mouse::Left, pixel), Input::Release]);
    by_keys.press("Lessons").press(title);
    by_keys.frame([Input::Move([-9.0; 2])]);
    assert!(by_mouse.session.picture.board.rect.contains(by_mouse.session.picture.point_at(pixel)));
    for _ in 0..12 {
        // A stop may count solutions on another thread, which the two users finish at different times.
        assert!((0..100).any(|_| shapes(&mut by_mouse) == shapes(&mut by_keys)));
        by_mouse.key(Key::PageDown);
        by_keys.key(Key::PageDown);
    }
}

#[test]
fn a_piece_is_dragged_in_one_move_and_only_onto_an_empty_square() {
    let mut user = User::new();
    user.click(&[(0, 0), (1, 1)]).until(User::shows_the_end).drags((1, 1), (1, 3));
    assert!(user.rows() == "Q...|...Q|....|...." && !user.shows_the_end());
    assert_eq!(user.drags((1, 3), (0, 0)).drags((1, 3), (9, 9)).rows(), "Q...|...Q|....|....");
    assert_eq!(user.press("Undo").rows(), "Q...|.Q..|....|....");
    assert_eq!(
        user.type_in("2").click(&[(0, 0), (0, 0)]).drags((0, 0), (2, 1)).rows(),
        "...|...|./."
    );
}

#[test]
fn a_button_shows_its_press_and_acts_only_if_it_is_let_go_there() {
    let mut user = User::new();
    let larger = user.over_button("Larger");
    let hovered = user.frame([Input::Move(larger)]).session.picture.clone();
    user.frame([Input::Press(Mouse::Left, larger)]).sees("4 × 4");
    assert!(user.session.picture != hovered);
    user.frame([Input::Move(user.over_button("Smaller")), Input::Release]).sees("4 × 4");
    user.frame([Input::Press(Mouse::Left, larger)]).frame([Input::Release]).sees("5 × 5");
}

#[test]
fn a_button_names_its_key() {
    let mut user = User::with(Options { is_on_mac: true, ..OPTIONS });
    user.click(&[(0, 0)]);
    for (keys, button, key) in
        [("", "Undo", "Cmd+Z"), ("", "Watch", "W"), ("w", "Step", "→"), ("", "Run", "Space")]
    {
        let place = user.type_in(keys).over_button(button);
        assert!(!user.frame([Input::Move(place)]).words().contains("Key:"));
        user.rests().sees(&format!("Key: {key}"));
    }
}

#[test]
fn a_piece_grows_unless_that_is_switched_off_and_a_screenshot_never_catches_it() {
    let mut user = User::new();
    let [press, release] = user.rests().click_on(Mouse::Left, 0, 0);
    let hover = Input::Move(user.over(2, 2));
    user.frame([press, release, hover, Input::Key(Key::Char('s'))]);
    assert!(user.session.is_animating());
    user.saves("queens-4x4.png").key(Key::Escape).frame([Input::Move([-1.0; 2])]).rests();
    let mut at_rest = user.session.picture.clone();
    at_rest.file_text = user.app().screenshot_note().unwrap().to_text();
    assert!(user.saved("queens-4x4.png") == ImageFormat::Png.encode(&at_rest).unwrap());
    assert!(user.click(&[(0, 0)]).session.is_animating());
    user.press("Help").press("Animation").press("Close").rests();
    assert!(!user.click(&[(0, 0)]).session.is_animating());
}

#[test]
fn diagonals_start_at_3_by_3_and_each_level_keeps_its_attempt() {
    let mut user = User::new();
    let first = user.press(Puzzle::Diagonals.title()).sees("0 OF 6").click(&[(0, 0)]).rows();
    let second = user.press("10 on 4 × 4").sees("0 OF 10").click(&[(1, 1), (3, 0)]).rows();
    assert_eq!(user.press("16 on 5 × 5").press("6 on 3 × 3").rows(), first);
    assert_eq!(user.press("Larger").rows(), second);
    user.press("Restart").press("Smaller").press("Larger").sees("0 OF 10");
}

#[test]
fn attack_counts_can_be_switched_off() {
    let mut user = User::new();
    let on_board = |user: &User| {
        user.texts().filter(|text| user.session.picture.board.rect.contains(text.anchor)).count()
    };
    assert_eq!(on_board(user.type_in("3")), 64);
    assert_eq!(on_board(user.press("Attack counts")), 0);
    assert_eq!(on_board(user.type_in("wa")), 64);
}
