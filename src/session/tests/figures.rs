//! Export: the tree, the costs, and a run of steps as a GIF.

use super::*;
use crate::app::{Figure, Film};
use crate::render::Painter;
use crate::search::watch::{Method, StepRange, Strategy, Subject};
use crate::view::figures;

/// Each frame as a viewer shows it, in RGBA, with its delay.
fn frames_of(bytes: &[u8]) -> Vec<(Vec<u8>, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(bytes).unwrap();
    let width = usize::from(decoder.width());
    let mut screen = vec![0; 4 * width * usize::from(decoder.height())];
    let show = |frame: gif::Frame| {
        for (row, pixels) in
            (usize::from(frame.top)..).zip(frame.buffer.chunks(4 * usize::from(frame.width)))
        {
            screen[4 * (row * width + usize::from(frame.left))..][..pixels.len()]
                .copy_from_slice(pixels);
        }
        (screen.clone(), frame.delay)
    };
    decoder.into_iter().map(Result::unwrap).map(show).collect()
}

#[test]
fn a_gif_shows_each_chosen_step_as_it_is_painted() {
    for (button, figure) in [("GIF", Figure::Board), ("Tree GIF", Figure::Tree)] {
        let mut player = Player::new();
        player.type_in("we").fits().sees("From 0 To 75").press("First step").type_in("20\n");
        let name = format!("queens-4x4-{}-steps-20-30.gif", figure.name());
        let frames = frames_of(
            &player.press("Last step").type_in("30\n").press(button).saves(&name).saved(&name),
        );
        assert_eq!(
            Vec::from_iter(frames.iter().map(|frame| frame.1)),
            [[20; 10].as_slice(), &[200]].concat()
        );

        let from = Subject::Search(Strategy::Queens(Method::Backtracking), Board::new(4)).start(0);
        let film = Film { reel: StepRange { from, steps: 20..=30 }, figure, speed: 5 };
        for ((shown, _), picture) in frames.iter().zip(figures::frames(&film)) {
            let mut painter = Painter::default();
            painter.paint(&picture);
            let wrong = shown.iter().zip(painter.pixels()).filter(|(a, b)| a.abs_diff(**b) > 40);
            assert!(wrong.count() < 50);
        }
    }
}

#[test]
fn the_tree_and_the_costs_are_saved_as_they_are_shown() {
    let svg = |player: &mut Player, button: &str, name: &str| {
        String::from_utf8(player.press("Export").fits().press(button).saves(name).saved(name))
            .unwrap()
    };
    let mut player = Player::new();
    let tree = svg(player.type_in("w").key(Key::End), "Tree SVG", "queens-4x4-tree.svg");
    let strokes = tree.lines().filter(|line| line.contains("<path") && line.contains("#cc2929"));
    assert_eq!(strokes.count(), 2 * (44 + 1), "a cross for each rejection, and one in the legend");
    player.type_in("n8\n").press("Costs").awaits("1,299,852");
    assert!(svg(&mut player, "Costs SVG", "queens-8x8-costs.svg").contains(">876 squares<"));
}
