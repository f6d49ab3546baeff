//! Nothing is clipped, overlapping or tiny, in any scene at any usual size.

use super::*;
use crate::view::Rect;

const SIZES: [[u32; 2]; 6] =
    [[640, 480], [1024, 768], [1280, 800], [1920, 1080], [2560, 1600], [800, 1200]];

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

impl Player {
    #[track_caller]
    pub(super) fn fits(&mut self) -> &mut Self {
        for size in SIZES {
            self.size = size;
            self.frame([Input::Move([-1.0; 2])]);
            let picture = &self.session.picture;
            // A dialog begins with a veil over the whole picture.
            let is_backdrop = |shape: &Shape| matches!(shape, Shape::Box { rect, .. } if *rect == picture.bounds());
            let layer = picture.shapes.iter().rposition(is_backdrop).unwrap();
            let in_layer = |text: &&Text| {
                picture.shapes[layer..]
                    .iter()
                    .any(|s| matches!(s, Shape::Text(t) if std::ptr::eq(t, *text)))
            };
            let texts: Vec<&Text> = self.texts().filter(in_layer).collect();
            for (index, &text) in texts.iter().enumerate() {
                let (rect, context) = (bounds(text), format!("{:?} at {size:?}", text.text));
                assert!(
                    holds(picture.bounds(), rect) && !text.text.ends_with('…'),
                    "{context} is clipped"
                );
                if layer == 0 && overlap(picture.board.rect, rect) {
                    continue;
                }
                assert!(text.size * picture.scale >= 9.99, "{context} is tiny");
                let other = texts[..index].iter().find(|other| overlap(bounds(other), rect));
                assert!(other.is_none(), "{context} overlaps {other:?}");
                let buttons = picture.buttons.iter().filter(|button| {
                    !button.name.starts_with("Bar") && !button.name.starts_with("Node")
                });
                assert!(
                    buttons.into_iter().all(|b| !overlap(b.rect, rect) || holds(b.rect, rect)),
                    "{context} crosses a button’s edge"
                );
            }
            for (index, button) in picture.buttons.iter().enumerate() {
                assert!(holds(picture.bounds(), button.rect), "{button:?} at {size:?}");
                assert!(
                    layer > 0 || !overlap(picture.board.rect, button.rect),
                    "{button:?} at {size:?}"
                );
                assert!(
                    picture.buttons[..index]
                        .iter()
                        .all(|b| !overlap(b.rect, button.rect) && b.name != button.name),
                    "{button:?}"
                );
            }
        }
        self
    }
}

#[test]
fn play_fits() {
    let mut player = Player::new();
    player.fits().click(&FOUR_SAFE).fits().click(&[(0, 0)]).type_in("al").fits();
    player.press("Hint").awaits("Take back").fits();
    player.paste(&"QQQQQQQQ\n".repeat(8)).fits().press("Hint").awaits("Take back").fits();
    player
        .paste("[(997, 999), (999, 997)]")
        .key(Key::Escape)
        .fits()
        .type_in("iiiii")
        .fits()
        .press("Hint")
        .awaits("Take back")
        .fits();
    player
        .type_in("2")
        .fits()
        .type_in("n5\n")
        .click(&[(0, 0), (1, 1)])
        .press("Hint")
        .awaits("Take back")
        .fits();
    player.press("6 on 3 × 3").press("Solve").awaits("Solved").fits().type_in("n99\n").fits();
    for scene in ["3", "4"] {
        player
            .type_in(scene)
            .fits()
            .press("Solve")
            .awaits("Solved")
            .fits()
            .press("Most")
            .fits()
            .press("Fill")
            .fits();
        player
            .press("Hint")
            .awaits("Take back")
            .fits()
            .type_in("n100\n")
            .fits()
            .press("Fill")
            .fits();
        player.type_in("n1\n").fits();
    }
}

#[test]
fn watch_fits() {
    let mut player = Player::new();
    for setup in ["1w", "n32\n", "2w", "n12\n", "3w", "n32\n", "4w"] {
        player.type_in(setup).fits();
        for _ in 0..12 {
            player.frame([Input::Key(Key::Arrow(0, 1)); 13]).fits();
        }
    }
    player
        .type_in("g")
        .awaits("GAME 1,000")
        .fits()
        .press("Until fewest")
        .awaits("queens after")
        .fits();
    player
        .press("Options")
        .press("Published row")
        .press("After picks")
        .fits()
        .press("Close")
        .type_in("g")
        .awaits("GAME 1,000")
        .fits();
    player.type_in("3g").awaits("GAME 1,000").fits().type_in("n8\ng").awaits("GAME 1,000").fits();
    player.press("Until most").awaits("Reached 25").fits();
    player
        .type_in("2n5\n")
        .press("Next solution")
        .awaits("Solved")
        .press("Pruning")
        .press("Next solution")
        .awaits("Solved")
        .fits();
    player.press("Raise target").press("Next solution").awaits("impossible").fits();
}

#[test]
fn dialogs_fit() {
    for is_classic in [false, true] {
        let mut player = Player::with(Options { is_classic, ..OPTIONS });
        for keys in ["?", "e", "n1000"] {
            player.type_in(keys).fits().key(Key::Escape);
        }
    }
    Player::new()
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
    let (mut player, _folder) = checker::with_checker(&checker::blind_to_rising_diagonals());
    player
        .awaits("agree")
        .fits()
        .press("Test my checker")
        .fits()
        .awaits("Test failed")
        .awaits("but these")
        .fits();
    player.click(&[(0, 0)]).until(Player::shows_the_end).press("Hint").awaits("Take back").fits();
    let (mut player, _folder) =
        checker::with_checker("def check_board(board):\n    return board[0][0] + 'a'\n");
    player.press("Test my checker").awaits("Test failed").awaits("It raises").fits();
}
