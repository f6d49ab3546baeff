//! The opaque pixels of one area of a picture, and the three ways of painting on them.

use std::array;

use tiny_skia::Mask;

use super::area::PixelRect;
use super::round_line::RoundLine;
use crate::view::Colour;

/// Red, green, blue and an alpha that is always 255.
pub(super) type Pixel = [u8; 4];

/// Pixels are blended in runs of this many, which fill one of the processor's vector registers.
const RUN: usize = 4;
const CLEAR: u8 = 0;
const SOLID: u8 = u8::MAX;

/// Every area that is passed to a method must lie within the bitmap's own.
pub(super) struct Bitmap<'a> {
    pub area: PixelRect,
    /// The pixels of `area`, row by row.
    pub pixels: &'a mut [Pixel],
}

impl Bitmap<'_> {
    /// Returns the pixels of `area` in the picture's row `y`.
    fn row(&mut self, area: PixelRect, y: i32) -> &mut [Pixel] {
        let start = (y - self.area.top) * self.area.width() + area.left - self.area.left;
        &mut self.pixels[start as usize..][..area.width() as usize]
    }

    pub fn fill(&mut self, area: PixelRect, colour: Colour) {
        for y in area.top..area.bottom {
            let row = self.row(area, y);
            if colour.is_opaque() {
                row.fill(colour.0);
            } else {
                blend_row(row, colour, |_| [SOLID; RUN]);
            }
        }
    }

    /// Paints the part in `area` of a mask whose top left corner is at `corner`.
    pub fn mask(&mut self, area: PixelRect, mask: &Mask, corner: [i32; 2], colour: Colour) {
        let [mask_left, mask_top] = corner;
        for y in area.top..area.bottom {
            let start = (y - mask_top) * mask.width() as i32 + area.left - mask_left;
            let coverages = &mask.data()[start as usize..];
            blend_row(self.row(area, y), colour, |offset| first_run(&coverages[offset..]));
        }
    }

    /// Paints the part in `area` of a line that is too large to cache as a mask.
    pub fn line(&mut self, area: PixelRect, line: &RoundLine, colour: Colour) {
        for y in area.top..area.bottom {
            let span = line.narrow(area.in_row(y));
            if !span.is_empty() {
                let coverages = |offset| {
                    array::from_fn(|index| line.coverage(span.left + (offset + index) as i32, y))
                };
                blend_row(self.row(span, y), colour, coverages);
            }
        }
    }
}

/// Returns the first `RUN` of `coverages`, with clear ones added if there are fewer.
fn first_run(coverages: &[u8]) -> [u8; RUN] {
    match coverages.first_chunk() {
        Some(&run) => run,
        None => array::from_fn(|index| coverages.get(index).copied().unwrap_or(CLEAR)),
    }
}

/// Blends `colour` into `row`. `coverages_at` returns the coverages of the run at an offset.
#[inline]
fn blend_row(row: &mut [Pixel], colour: Colour, coverages_at: impl Fn(usize) -> [u8; RUN]) {
    let (runs, rest) = row.as_chunks_mut::<RUN>();
    for (index, run) in runs.iter_mut().enumerate() {
        blend_run(run, colour, coverages_at(index * RUN));
    }
    if !rest.is_empty() {
        for (pixel, coverage) in rest.iter_mut().zip(coverages_at(runs.len() * RUN)) {
            if coverage != CLEAR {
                let mut run = [*pixel; RUN];
                blend_run(&mut run, colour, [coverage; RUN]);
                *pixel = run[0];
            }
        }
    }
}

#[inline]
fn blend_run(run: &mut [Pixel; RUN], colour: Colour, coverages: [u8; RUN]) {
    // Most runs are all outside a shape or all inside it.
    if coverages == [CLEAR; RUN] {
        return;
    }
    if coverages == [SOLID; RUN] && colour.is_opaque() {
        *run = [colour.0; RUN];
        return;
    }
    let [red, green, blue, opacity] = colour.0;
    let overs = [[red, green, blue, u8::MAX]; RUN];
    let shares =
        coverages.map(|coverage| [(u16::from(coverage) * u16::from(opacity) / 255) as u8; 4]);
    // One loop over all the channels of the run is vectorised, and one pixel at a time is not.
    let channels =
        run.as_flattened_mut().iter_mut().zip(overs.as_flattened()).zip(shares.as_flattened());
    for ((under, &over), &share) in channels {
        let share = u16::from(share);
        *under = ((u16::from(*under) * (255 - share) + u16::from(over) * share + 127) / 255) as u8;
    }
}
