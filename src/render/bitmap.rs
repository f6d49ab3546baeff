//! The opaque pixels of one area of a picture, and the three ways of painting on them.

use std::array;

use multiversion::multiversion;
use tiny_skia::Mask;

use super::area::PixelRect;
use super::round_line::RoundLine;
use crate::view::Colour;

/// Red, green, blue and an alpha that is always 255.
pub(super) type Pixel = [u8; 4];

/// Pixels are blended in runs of this many, which fill one of AVX2's vector registers.
const RUN: usize = 8;
const CLEAR: u8 = 0;
const SOLID: u8 = u8::MAX;

/// Every area that is passed to a method must lie within the bitmap's own.
pub(super) struct Bitmap<'a> {
    pub area: PixelRect,
    /// The pixels of `area`, row by row.
    pub pixels: &'a mut [Pixel],
}

impl Bitmap<'_> {
    /// Returns all the pixels from the left edge of `area` in the picture's row `y` onwards.
    fn pixels_from(&mut self, area: PixelRect, y: i32) -> &mut [Pixel] {
        let start = (y - self.area.top) * self.area.width() + area.left - self.area.left;
        &mut self.pixels[start as usize..]
    }

    pub fn fill(&mut self, area: PixelRect, colour: Colour) {
        for y in area.top..area.bottom {
            let width = area.width() as usize;
            let pixels = self.pixels_from(area, y);
            if colour.is_opaque() {
                pixels[..width].fill(colour.0);
            } else {
                blend_row(pixels, width, colour, |_| [SOLID; RUN]);
            }
        }
    }

    /// Paints the part in `area` of a mask whose top left corner is at `corner`.
    pub fn mask(&mut self, area: PixelRect, mask: &Mask, corner: [i32; 2], colour: Colour) {
        blend_mask(self, area, mask, corner, colour);
    }

    /// Paints the part in `area` of a line that is too large to cache as a mask.
    pub fn line(&mut self, area: PixelRect, line: &RoundLine, colour: Colour) {
        for y in area.top..area.bottom {
            let span = line.narrow(area.in_row(y));
            if !span.is_empty() {
                let coverages = |offset| {
                    array::from_fn(|index| line.coverage(span.left + (offset + index) as i32, y))
                };
                blend_row(self.pixels_from(span, y), span.width() as usize, colour, coverages);
            }
        }
    }
}

/// Most of a frame's painting is here, so it is also compiled for the wider registers of AVX2.
#[multiversion(targets("x86_64+avx2"))]
fn blend_mask(bitmap: &mut Bitmap, area: PixelRect, mask: &Mask, corner: [i32; 2], colour: Colour) {
    let [mask_left, mask_top] = corner;
    let width = area.width() as usize;
    for y in area.top..area.bottom {
        let start = (y - mask_top) * mask.width() as i32 + area.left - mask_left;
        let coverages = &mask.data()[start as usize..];
        blend_row(bitmap.pixels_from(area, y), width, colour, |offset| {
            first_run(&coverages[offset..])
        });
    }
}

/// Returns the first `RUN` of `coverages`, with clear ones added if there are fewer.
#[inline(always)]
fn first_run(coverages: &[u8]) -> [u8; RUN] {
    match coverages.first_chunk() {
        Some(&run) => run,
        None => array::from_fn(|index| coverages.get(index).copied().unwrap_or(CLEAR)),
    }
}

/// Blends `colour` into the first `width` of `pixels`. `coverages_at` returns the coverages of the
/// run at an offset.
///
/// The last run may reach past `width`. It is clear there, which leaves those pixels as they are.
#[inline(always)]
fn blend_row(
    pixels: &mut [Pixel],
    width: usize,
    colour: Colour,
    coverages_at: impl Fn(usize) -> [u8; RUN],
) {
    let mut offset = 0;
    while offset < width {
        let coverages = clear_after(coverages_at(offset), width - offset);
        let rest = &mut pixels[offset..];
        if let Some(run) = rest.first_chunk_mut() {
            blend_run(run, colour, coverages);
        } else {
            let mut run = [Pixel::default(); RUN];
            run[..rest.len()].copy_from_slice(rest);
            blend_run(&mut run, colour, coverages);
            rest.copy_from_slice(&run[..rest.len()]);
        }
        offset += RUN;
    }
}

/// Keeps the first `count` of `coverages`, which is at least one, and clears the others.
#[inline(always)]
fn clear_after(coverages: [u8; RUN], count: usize) -> [u8; RUN] {
    let kept_bits = u64::MAX >> (8 * RUN.saturating_sub(count));
    (u64::from_le_bytes(coverages) & kept_bits).to_le_bytes()
}

/// This has no branch for clear or solid runs. Along the edges of letters such a branch cannot be
/// predicted, and costs more than the arithmetic that it saves.
#[inline(always)]
fn blend_run(run: &mut [Pixel; RUN], colour: Colour, coverages: [u8; RUN]) {
    let [red, green, blue, opacity] = colour.0;
    let over = u32::from_le_bytes([red, green, blue, u8::MAX]);
    for (pixel, coverage) in run.iter_mut().zip(coverages) {
        let share = divide_pair_by_255(u32::from(coverage) * u32::from(opacity));
        let under = u32::from_le_bytes(*pixel);
        let red_and_blue = blend_pair(under, over, share);
        let green_and_alpha = blend_pair(under >> 8, over >> 8, share);
        *pixel = (red_and_blue | green_and_alpha << 8).to_le_bytes();
    }
}

/// A word holds a pair of channels in its first and its third byte, with room for each to be
/// multiplied by a byte.
const PAIR: u32 = 0x00ff_00ff;

/// Mixes a pair of channels, with `share` parts in 255 from `over`, and rounds to the nearest.
#[inline(always)]
fn blend_pair(under: u32, over: u32, share: u32) -> u32 {
    let halves = 0x007f_007f;
    divide_pair_by_255((under & PAIR) * (255 - share) + (over & PAIR) * share + halves)
}

/// Divides both halves of a word by 255, and rounds down. This is exact for halves below 65,280.
#[inline(always)]
fn divide_pair_by_255(pair: u32) -> u32 {
    let ones = 0x0001_0001;
    ((pair + ones + ((pair >> 8) & PAIR)) >> 8) & PAIR
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_is_blended_as_by_plain_arithmetic_and_no_further() {
        for (coverage, opacity) in (0..=255).flat_map(|coverage| [(coverage, 255), (coverage, 120)])
        {
            for under in 0..=255 {
                let share = u32::from(coverage) * u32::from(opacity) / 255;
                let mix = |over: u32| {
                    ((u32::from(under) * (255 - share) + over * share + 127) / 255) as u8
                };
                let before = [under, under, under, 255];
                let mut pixels = [before; 12];
                blend_row(&mut pixels, 10, Colour([0, 77, 255, opacity]), |_| [coverage; RUN]);
                assert_eq!(pixels[..10], [[mix(0), mix(77), mix(255), 255]; 10]);
                assert_eq!(pixels[10..], [before; 2]);
            }
        }
    }
}
