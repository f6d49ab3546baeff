//! Exporting the tree, the costs, and a run of steps as a GIF.

use super::*;
use crate::app::{Figure, Gif};
use crate::render::Painter;
use crate::search::watch::{Method, StepRange, Strategy, Subject};
use crate::view::figures;

struct ShownFrame {
    /// The whole image in RGBA, as a viewer shows it once it has drawn this frame.
    pixels: Vec<u8>,
    /// The frame's duration, in hundredths of a second.
    delay: u16,
}

fn decode_gif(bytes: &[u8]) -> Vec<ShownFrame> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(bytes).unwrap();
    let width = usize::from(decoder.width());
    let mut screen = vec![0; 4 * width * usize::from(decoder.height())];
    let mut shown = Vec::new();
    for frame in decoder {
        let frame = frame.unwrap();
        for (index, row) in frame.buffer.chunks(4 * usize::from(frame.width)).enumerate() {
            let start = 4 * ((usize::from(frame.top) + index) * width + usize::from(frame.left));
            screen[start..start + row.len()].copy_from_slice(row);
        }
        shown.push(ShownFrame { pixels: screen.clone(), delay: frame.delay });
    }
    shown
}

#[test]
fn a_gif_shows_each_chosen_step_as_it_is_painted() {
    for (button, figure) in [("GIF", Figure::Board), ("Tree GIF", Figure::Tree)] {
        let mut user = User::new();
        user.type_in("we").fits().sees("From 0 To 75").press("First step").type_in("20\n");
        let name = format!("queens-4x4-{}-steps-20-30.gif", figure.name());
        user.press("Last step").type_in("30\n").press(button).saves(&name);
        let frames = decode_gif(&user.saved(&name));
        let delays: Vec<u16> = frames.iter().map(|frame| frame.delay).collect();
        assert_eq!(delays, [20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 200]);

        let from = Subject::Search(Strategy::Queens(Method::Backtracking), Board::new(4)).start(0);
        let gif = Gif {
            range: crate::app::GifRange::Watch(StepRange { from, steps: 20..=30 }),
            figure,
            speed: 5,
        };
        for (frame, picture) in frames.iter().zip(figures::frames(&gif)) {
            let mut painter = Painter::default();
            painter.paint(&picture);
            let channels = frame.pixels.iter().zip(painter.pixels());
            let wrong = channels.filter(|&(&shown, &painted)| shown.abs_diff(painted) > 40);
            assert!(wrong.count() < 50);
        }
    }
}

#[test]
fn the_tree_and_the_costs_are_saved_as_they_are_shown() {
    let svg = |user: &mut User, button: &str, name: &str| {
        user.press("Export").fits().press(button).saves(name);
        String::from_utf8(user.saved(name)).unwrap()
    };
    let mut user = User::new();
    let tree = svg(user.type_in("w").key(Key::End), "Tree SVG", "queens-4x4-tree.svg");
    let strokes = tree.lines().filter(|line| line.contains("<path") && line.contains("#cc2929"));
    assert_eq!(strokes.count(), 2 * (44 + 1), "a cross for each rejection, and one in the legend");
    user.type_in("n8\n").press("Costs").awaits("1,299,852");
    assert!(svg(&mut user, "Costs SVG", "queens-8x8-costs.svg").contains(">876 squares<"));
}
