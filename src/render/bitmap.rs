//! The opaque pixels of one area of a picture, and the three ways of painting on them.

use tiny_skia::Mask;

use super::area::Area;
use crate::view::{Colour, Point};

/// Red, green, blue and an alpha that is always 255.
pub(super) type Pixel = [u8; 4];

/// Coverage is blended in runs of so many pixels, because most runs are all clear or all solid.
const RUN: usize = 16;
const CLEAR: u8 = 0;
const SOLID: u8 = u8::MAX;

/// Every area that is passed to a method must lie within the bitmap's own.
pub(super) struct Bitmap<'a> {
    pub area: Area,
    /// The pixels of `area`, row by row.
    pub pixels: &'a mut [Pixel],
}

impl Bitmap<'_> {
    /// Returns the pixels of `area` in the picture's row `y`.
    fn row(&mut self, area: Area, y: i32) -> &mut [Pixel] {
        let start = (y - self.area.top) * self.area.width() + area.left - self.area.left;
        &mut self.pixels[start as usize..][..area.width() as usize]
    }

    pub fn fill(&mut self, area: Area, colour: Colour) {
        for y in area.top..area.bottom {
            let row = self.row(area, y);
            if colour.is_opaque() {
                row.fill(colour.0);
            } else {
                for pixel in row {
                    blend(pixel, colour, SOLID);
                }
            }
        }
    }

    /// Paints the part in `area` of a mask whose top left corner is at `corner`.
    pub fn mask(&mut self, area: Area, mask: &Mask, corner: [i32; 2], colour: Colour) {
        let [mask_left, mask_top] = corner;
        for y in area.top..area.bottom {
            let start = (y - mask_top) * mask.width() as i32 + area.left - mask_left;
            let coverages = mask.data()[start as usize..].chunks(RUN);
            for (pixels, coverages) in self.row(area, y).chunks_mut(RUN).zip(coverages) {
                blend_run(pixels, colour, coverages);
            }
        }
    }

    /// Paints the part in `area` of a line. A zoomed board's lines are too long to cache as masks.
    pub fn line(&mut self, area: Area, line: &RoundLine, colour: Colour) {
        for y in area.top..area.bottom {
            let mut left = area.left;
            for pixels in self.row(area, y).chunks_mut(RUN) {
                blend_run(pixels, colour, &line.coverages(left, y));
                left += RUN as i32;
            }
        }
    }
}

/// A line with round ends, measured in pixels.
pub(super) struct RoundLine {
    pub from: Point,
    pub to: Point,
    pub width: f32,
}

impl RoundLine {
    /// Returns how much the line covers of each pixel in a run, judged by the distance of the
    /// pixel's centre. The loop has no branches, so that it is vectorised.
    fn coverages(&self, left: i32, y: i32) -> [u8; RUN] {
        let dx = self.to[0] - self.from[0];
        let dy = self.to[1] - self.from[1];
        let per_squared_length = 1.0 / (dx * dx + dy * dy).max(f32::EPSILON);
        let max_coverage = self.width.min(1.0);
        let down = y as f32 + 0.5 - self.from[1];
        std::array::from_fn(|index| {
            let across = (left + index as i32) as f32 + 0.5 - self.from[0];
            // The nearest point of the line lies this fraction of the way along it.
            let along = ((across * dx + down * dy) * per_squared_length).clamp(0.0, 1.0);
            let distance = ((across - along * dx).powi(2) + (down - along * dy).powi(2)).sqrt();
            let coverage = (self.width / 2.0 + 0.5 - distance).clamp(0.0, max_coverage);
            (coverage * 255.0 + 0.5) as u8
        })
    }
}

#[inline]
fn blend_run(pixels: &mut [Pixel], colour: Colour, coverages: &[u8]) {
    if coverages == [SOLID; RUN] && colour.is_opaque() {
        pixels.fill(colour.0);
    } else if coverages != [CLEAR; RUN] {
        for (pixel, &coverage) in pixels.iter_mut().zip(coverages) {
            blend(pixel, colour, coverage);
        }
    }
}

#[inline]
fn blend(pixel: &mut Pixel, colour: Colour, coverage: u8) {
    let [red, green, blue, opacity] = colour.0;
    let share = u16::from(coverage) * u16::from(opacity) / 255;
    let mix = |under: u8, over: u8| {
        ((u16::from(under) * (255 - share) + u16::from(over) * share + 127) / 255) as u8
    };
    *pixel = [mix(pixel[0], red), mix(pixel[1], green), mix(pixel[2], blue), u8::MAX];
}
