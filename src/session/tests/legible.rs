//! Text has a contrast of 4.5 to 1 in both themes, and nothing is told by colour alone.

use super::*;
use crate::app::{Action, Switch};
use crate::render::Painter;
use crate::view::Colour;

/// As the Web Content Accessibility Guidelines define it.
fn contrast(a: [u8; 4], b: [u8; 4]) -> f32 {
    let luminance = |[r, g, b, _]: [u8; 4]| {
        let [r, g, b] = [r, g, b].map(|channel| match f32::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
    };
    (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
}

impl Player {
    /// Paints all but the text, and compares each text with what lies under most of it.
    #[track_caller]
    pub(super) fn is_legible(&mut self) -> &mut Self {
        for _ in ["light", "dark"] {
            let mut picture = self.frame([]).session.picture.clone();
            let is_backdrop = |shape: &Shape| matches!(shape, Shape::Box { rect, .. } if *rect == picture.bounds());
            let layer = picture.shapes.iter().rposition(is_backdrop).unwrap();
            let texts = picture.shapes[layer..].to_vec();
            picture.shapes.retain(|shape| !matches!(shape, Shape::Text(_)));
            let mut painter = Painter::default();
            painter.paint(&picture);
            let (pixels, width) = (painter.pixels().as_chunks().0, picture.size[0] as i32);
            for shape in texts {
                let Shape::Text(text) = shape else { continue };
                let [x, y, w, h] = fit::bounds(&text).pixels(picture.scale);
                let under =
                    (y..y + h).flat_map(|y| (x..x + w).map(move |x| (y * width + x) as usize));
                let mut ratios =
                    Vec::from_iter(under.map(|at| contrast(pixels[at], text.colour.0)));
                ratios.sort_by(f32::total_cmp);
                let ratio = ratios[ratios.len() / if text.font == Font::Chess { 2 } else { 4 }];
                assert!(
                    ratio >= 4.5,
                    "{:?} has a contrast of {ratio} in {:?}",
                    text.text,
                    self.app().appearance
                );
            }
            self.session.act(Action::Toggle(Switch::DarkTheme));
        }
        self.frame([])
    }

    /// The board's shapes, all in one colour.
    fn outline_of_the_board(&mut self) -> String {
        let picture = &self.rests().session.picture;
        let start =
            picture.shapes.iter().position(|shape| matches!(shape, Shape::Clip(_))).unwrap();
        let end = picture.shapes.iter().rposition(|shape| matches!(shape, Shape::Clip(_))).unwrap();
        let mut shapes = picture.shapes[start - 1..end].to_vec();
        shapes.retain_mut(|shape| {
            match shape {
                Shape::Box { colour, .. }
                | Shape::Disc { colour, .. }
                | Shape::Line { colour, .. } => *colour = Colour([0; 4]),
                Shape::Text(text) => text.colour = Colour([0; 4]),
                Shape::Tiles { .. } | Shape::Clip(_) => return false,
            }
            true
        });
        format!("{shapes:?}")
    }
}

#[test]
fn play_and_the_dialogs_are_legible() {
    let mut player = Player::new();
    player.is_legible().click(&FOUR_SAFE).is_legible().click(&[(0, 0)]).type_in("al").is_legible();
    player
        .type_in("n8\n")
        .click(&[(0, 0)])
        .press("Solutions left")
        .press("Hint")
        .awaits("Proved")
        .is_legible();
    for keys in ["?", "e", "n", "n0\n", "2", "3", "f", "4", "s"] {
        player.type_in(keys).rests().is_legible().key(Key::Escape);
    }
    let (mut player, _folder) = checker::with_checker(&checker::blind_to_rising_diagonals());
    player.press("Test my checker").awaits("Test failed").is_legible();
    player.press("Step through").awaits("VARIABLES").awaits("returns").is_legible();
}

#[test]
fn watch_is_legible() {
    let mut player = Player::new();
    for keys in ["w", "j46\n", "n8\nj5000\n", "v", "v", "2wpj300\n", "v", "3wj40\n", "4wg"] {
        player.type_in(keys).rests().is_legible();
    }
    player.awaits("GAME 1,000").press("Options").press("Published row").is_legible();
    player.press("Close").is_legible();
}

#[test]
fn every_state_of_a_board_has_a_shape_of_its_own() {
    let marks = |text: &str, keys: &str| {
        let outline = Player::new().paste(text).type_in(keys).outline_of_the_board();
        ["Box", "Disc", "Line", "Text("].map(|shape| outline.matches(shape).count())
    };
    let safe = marks("Q...\n..Q.\n....\n....", "");
    assert_ne!(safe, marks("Q...\n.Q..\n....\n....", ""), "an attack");
    assert_ne!(safe, marks("Q...\n..Q.\n....\n....", "a"), "attacked squares");
    assert_ne!(marks("//.\n...\n...", ""), marks("/\\.\n...\n...", ""), "a touch");
    let cover = |rows: &str| marks(&format!("# checkboard: puzzle=queen-cover n=3\n{rows}"), "a");
    assert_ne!(cover("Q..\n...\n..."), cover("...\n.Q.\n..."), "squares that are not covered");
    assert_ne!(cover("Q..\n..Q\n..."), cover("Q..\n.Q.\n..."), "a piece that could be removed");

    let frame = |player: &mut Player| {
        player.outline_of_the_board().split("Disc").next().unwrap().to_owned()
    };
    let mut player = Player::new();
    assert_ne!(
        frame(player.click(&FOUR_SAFE[..3])),
        frame(player.click(&FOUR_SAFE[3..])),
        "a success"
    );
}
