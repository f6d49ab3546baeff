//! A run of pictures as a GIF. Each frame holds only what has changed, in colours of its own.

use std::cmp::Reverse;
use std::time::Duration;

use anyhow::{Context, Result};
use foldhash::{HashMap, HashMapExt};
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::{Area, Painter};
use crate::view::Picture;

/// Browsers slow down any frame that is shorter.
const SHORTEST: Duration = Duration::from_millis(20);
const REST_AT_THE_END: Duration = Duration::from_secs(2);

type Rgb = [u8; 3];

/// All pictures have the size of the first.
pub(crate) fn gif(pictures: impl Iterator<Item = Picture>, steps_a_second: u32) -> Result<Vec<u8>> {
    let mut pictures = pictures.peekable();
    let [width, height] = pictures.peek().context("there is no step to draw")?.size;
    let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    let (mut painter, each) =
        (Painter::default(), (Duration::from_secs(1) / steps_a_second).max(SHORTEST));
    while let Some(picture) = pictures.next() {
        let changed = painter.paint(&picture).into_iter().reduce(Area::hull);
        let area = changed.unwrap_or(Area::of_size([1, 1]));
        let [left, top, width, height] = area.as_array().map(|pixels| pixels as u16);
        let pixels = Vec::from_iter(
            painter.pixels_in(area).as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]),
        );
        let (palette, indices) = indexed(&pixels);
        let time = if pictures.peek().is_some() { each } else { REST_AT_THE_END };
        encoder.write_frame(&Frame {
            left,
            top,
            delay: (time.as_millis() / 10) as u16,
            dispose: DisposalMethod::Keep,
            ..Frame::from_palette_pixels(width, height, indices, palette.concat(), None)
        })?;
    }
    Ok(encoder.into_inner()?)
}

/// The commonest colours are kept exactly, so that flat areas match from frame to frame. The
/// others are the soft edges of shapes, and take the nearest.
fn indexed(pixels: &[Rgb]) -> (Vec<Rgb>, Vec<u8>) {
    let mut counts: HashMap<Rgb, usize> = HashMap::new();
    for run in pixels.chunk_by(Rgb::eq) {
        *counts.entry(run[0]).or_default() += run.len();
    }
    let mut palette = Vec::from_iter(counts.keys().copied());
    palette.sort_by_key(|colour| (Reverse(counts[colour]), *colour));
    palette.truncate(256);
    let nearest = |colour: Rgb| {
        let distance = |&at: &usize| {
            (0..3).map(|i| u32::from(palette[at][i].abs_diff(colour[i])).pow(2)).sum::<u32>()
        };
        (0..palette.len()).min_by_key(distance).unwrap_or(0) as u8
    };
    let index_of: HashMap<Rgb, u8> =
        counts.into_keys().map(|colour| (colour, nearest(colour))).collect();
    let indices =
        pixels.chunk_by(Rgb::eq).flat_map(|run| std::iter::repeat_n(index_of[&run[0]], run.len()));
    (palette, indices.collect())
}
