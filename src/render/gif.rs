//! Encodes a run of pictures as a GIF. Each frame holds only what has changed, in its own palette.

use std::cmp::Reverse;
use std::iter::repeat_n;
use std::time::Duration;

use anyhow::{Context, Result};
use foldhash::HashMap;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::area::PixelRect;
use super::painter::Painter;
use crate::view::Picture;

/// Browsers slow down any frame that is shorter than this.
const MIN_DELAY: Duration = Duration::from_millis(20);
const LAST_FRAME_DELAY: Duration = Duration::from_secs(2);
const MAX_COLOURS: usize = 256;

type Rgb = [u8; 3];

/// Returns a GIF that loops. All the pictures must have the size of the first.
pub(crate) fn gif(pictures: impl Iterator<Item = Picture>, steps_a_second: u32) -> Result<Vec<u8>> {
    let mut pictures = pictures.peekable();
    let [width, height] = pictures.peek().context("there is no step to draw")?.size;
    let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;

    let step_delay = (Duration::from_secs(1) / steps_a_second).max(MIN_DELAY);
    let mut painter = Painter::default();
    while let Some(picture) = pictures.next() {
        let changes = painter.paint(&picture);
        // A frame cannot be empty, so a picture with no change repeats one pixel.
        let area =
            changes.into_iter().reduce(PixelRect::union).unwrap_or(PixelRect::of_size([1, 1]));
        let delay = if pictures.peek().is_some() { step_delay } else { LAST_FRAME_DELAY };
        encoder.write_frame(&frame(area, &painter.rgb_pixels_in(area), delay))?;
    }
    Ok(encoder.into_inner()?)
}

fn frame(area: PixelRect, pixels: &[Rgb], delay: Duration) -> Frame<'static> {
    let counts = count_colours(pixels);
    let palette = commonest_colours(&counts);
    let index_of: HashMap<Rgb, u8> =
        counts.into_keys().map(|colour| (colour, nearest_index(&palette, colour))).collect();
    let indices: Vec<u8> =
        pixels.chunk_by(Rgb::eq).flat_map(|run| repeat_n(index_of[&run[0]], run.len())).collect();

    let [left, top, width, height] = area.as_array().map(|pixels| pixels as u16);
    let hundredths = (delay.as_millis() / 10) as u16;
    Frame {
        left,
        top,
        delay: hundredths,
        dispose: DisposalMethod::Keep,
        ..Frame::from_palette_pixels(width, height, indices, palette.concat(), None)
    }
}

fn count_colours(pixels: &[Rgb]) -> HashMap<Rgb, usize> {
    let mut counts = HashMap::default();
    for run in pixels.chunk_by(Rgb::eq) {
        *counts.entry(run[0]).or_default() += run.len();
    }
    counts
}

/// The commonest colours are kept exactly, so that flat areas match from frame to frame. The
/// others belong to the soft edges of shapes, where the nearest colour will do.
fn commonest_colours(counts: &HashMap<Rgb, usize>) -> Vec<Rgb> {
    let mut colours: Vec<Rgb> = counts.keys().copied().collect();
    colours.sort_by_key(|colour| (Reverse(counts[colour]), *colour));
    colours.truncate(MAX_COLOURS);
    colours
}

fn nearest_index(palette: &[Rgb], colour: Rgb) -> u8 {
    let nearest = (0..palette.len()).min_by_key(|&index| squared_distance(palette[index], colour));
    nearest.unwrap_or(0) as u8
}

fn squared_distance(first: Rgb, second: Rgb) -> u32 {
    first.into_iter().zip(second).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
