//! Text has a contrast of 4.5 to 1 in both themes, and nothing is told by colour alone.

use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};

use super::*;
use crate::app::{Action, Switch};
use crate::render::Painter;
use crate::view::{Colour, Picture};

const MIN_CONTRAST: f32 = 4.5;

/// Returns the contrast ratio, as the Web Content Accessibility Guidelines define it.
fn contrast(first: Colour, second: Colour) -> f32 {
    let ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    ratio.max(1.0 / ratio)
}

fn luminance(Colour([red, green, blue, _]): Colour) -> f32 {
    let linear = |channel: u8| match f32::from(channel) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}

/// Returns the shapes of the dialog, if one is open, and otherwise all the shapes.
fn top_layer(picture: &Picture) -> &[Shape] {
    let is_backdrop =
        |shape: &Shape| matches!(shape, Shape::Box { rect, .. } if *rect == picture.bounds());
    &picture.shapes[picture.shapes.iter().rposition(is_backdrop).unwrap()..]
}

/// Returns the contrast that `text` has with most of what lies under it. `background` holds the
/// pixels of `picture` without its text.
fn contrast_with_background(text: &Text, picture: &Picture, background: &[[u8; 4]]) -> f32 {
    let [left, top, width, height] = fit::bounds(text).pixels(picture.scale);
    let mut ratios = Vec::new();
    for y in top..top + height {
        for x in left..left + width {
            let pixel = background[(y * picture.size[0] as i32 + x) as usize];
            ratios.push(contrast(Colour(pixel), text.colour));
        }
    }
    ratios.sort_by(f32::total_cmp);
    // The corners of a piece's bounds reach past its disc, so only half of them have to pass.
    let ignored = if text.font == Font::Symbols { ratios.len() / 2 } else { ratios.len() / 4 };
    ratios[ignored]
}

impl User {
    /// Checks the contrast of every text, in both themes.
    #[track_caller]
    pub(super) fn is_legible(&mut self) -> &mut Self {
        for theme in ["the first theme", "the other theme"] {
            let picture = &self.frame([]).session.picture;
            let mut without_text = picture.clone();
            without_text.shapes.retain(|shape| !matches!(shape, Shape::Text(_)));
            let mut painter = Painter::default();
            painter.paint(&without_text);
            let (background, _) = painter.pixels().as_chunks();
            for shape in top_layer(picture) {
                let Shape::Text(text) = shape else { continue };
                let ratio = contrast_with_background(text, picture, background);
                assert!(
                    ratio >= MIN_CONTRAST,
                    "{:?} has a contrast of {ratio} in {theme}",
                    text.text
                );
            }
            self.session.act(Action::Toggle(Switch::DarkTheme));
        }
        self.frame([])
    }

    /// Returns the board's border and all that stands on its squares, with the colours taken out.
    fn colourless_board(&mut self) -> Vec<Shape> {
        let shapes = &self.rests().session.picture.shapes;
        let is_clip = |shape: &Shape| matches!(shape, Shape::Clip(_));
        // The board is drawn between two clips, and its border just before them.
        let border = shapes.iter().position(is_clip).unwrap() - 1;
        let end = shapes.iter().rposition(is_clip).unwrap();
        shapes[border..end].iter().cloned().filter_map(without_colour).collect()
    }

    /// Counts the board's shapes of each kind.
    fn shape_counts(&mut self) -> HashMap<Discriminant<Shape>, usize> {
        let mut counts = HashMap::new();
        for shape in self.colourless_board() {
            *counts.entry(discriminant(&shape)).or_default() += 1;
        }
        counts
    }
}

/// Returns `None` for a shape that is nothing without its colours.
fn without_colour(mut shape: Shape) -> Option<Shape> {
    match &mut shape {
        Shape::Box { colour, .. }
        | Shape::Disc { colour, .. }
        | Shape::Line { colour, .. }
        | Shape::Text(Text { colour, .. }) => *colour = Colour([0; 4]),
        Shape::Tiles { .. } | Shape::Clip(_) => return None,
    }
    Some(shape)
}

#[test]
fn play_and_the_dialogs_are_legible() {
    let mut user = User::new();
    user.is_legible().click(&FOUR_SAFE).is_legible().click(&[(0, 0)]).type_in("al").is_legible();
    user.type_in("n8\n")
        .click(&[(0, 0)])
        .press("Solutions left")
        .press("Hint")
        .awaits("Proved")
        .is_legible();
    for keys in ["?", "e", "n", "n0\n", "2", "3", "f", "4", "s"] {
        user.type_in(keys).rests().is_legible().key(Key::Escape);
    }
    let (mut user, _folder) = checker::with_checker(&checker::blind_to_rising_diagonals());
    user.press("Test my checker").awaits("Test failed").is_legible();
    user.press("Step through").awaits("VARIABLES").awaits("returns").is_legible();
}

#[test]
fn watch_is_legible() {
    let mut user = User::new();
    for keys in ["w", "j46\n", "n8\nj5000\n", "v", "v", "2wpj300\n", "v", "3wj40\n", "4wg"] {
        user.type_in(keys).rests().is_legible();
    }
    user.awaits("GAME 1,000").press("Options").press("Published row").is_legible();
    user.press("Close").is_legible();
}

#[test]
fn every_state_of_a_board_has_a_shape_of_its_own() {
    let marks = |text: &str, keys: &str| User::new().paste(text).type_in(keys).shape_counts();
    let safe = marks("Q...\n..Q.\n....\n....", "");
    assert_ne!(safe, marks("Q...\n.Q..\n....\n....", ""), "an attack");
    assert_ne!(safe, marks("Q...\n..Q.\n....\n....", "a"), "attacked squares");
    assert_ne!(marks("//.\n...\n...", ""), marks("/\\.\n...\n...", ""), "a touch");
    let cover = |rows: &str| marks(&format!("# checkboard: puzzle=queen-cover n=3\n{rows}"), "a");
    assert_ne!(cover("Q..\n...\n..."), cover("...\n.Q.\n..."), "squares that are not covered");
    assert_ne!(cover("Q..\n..Q\n..."), cover("Q..\n.Q.\n..."), "a piece that could be removed");

    let border = |user: &mut User| user.colourless_board().remove(0);
    let mut user = User::new();
    let unsolved = border(user.click(&FOUR_SAFE[..3]));
    let solved = border(user.click(&FOUR_SAFE[3..]));
    assert_ne!(unsolved, solved, "a success");
}

#[test]
fn a_printed_chess_piece_is_not_a_question_mark() {
    let pixels_after_printing = |symbol: &str| {
        let source = format!("def check_board(board):\n    print('[{symbol}]')\n    return True\n");
        let (mut user, _folder) = checker::with_checker(&source);
        let printed = format!("[{symbol}]");
        user.awaits(&printed);
        let text = user.texts().find(|text| text.text == printed).unwrap().clone();
        let picture = Picture { shapes: vec![Shape::Text(text)], ..user.session.picture.clone() };
        let mut painter = Painter::default();
        painter.paint(&picture);
        painter.pixels().to_vec()
    };
    let [question_mark, queen, missing] = ["?", "♛", "后"].map(pixels_after_printing);
    assert!(queen != question_mark && queen != missing && missing != question_mark);
}
