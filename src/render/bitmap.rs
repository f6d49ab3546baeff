//! Opaque pixels, and the three ways of painting on them.

use std::ops::Range;

use tiny_skia::Mask;

use crate::view::{Colour, Point};

/// A rectangle of pixels. `right` and `bottom` are just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub(super) fn new([x, y, w, h]: [i32; 4]) -> Self {
        Self { left: x, top: y, right: x + w, bottom: y + h }
    }

    pub fn of_size([width, height]: [u32; 2]) -> Self {
        Self::new([0, 0, width as i32, height as i32])
    }

    /// x, y, width and height.
    pub fn as_array(self) -> [i32; 4] {
        [self.left, self.top, self.right - self.left, self.bottom - self.top]
    }

    pub(super) fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    pub(super) fn within(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub(super) fn hull(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// For each row, its number and where its pixels are in a picture of this width.
    fn rows(self, width: usize) -> impl Iterator<Item = (i32, Range<usize>)> {
        (self.top..self.bottom).map(move |y| {
            let start = y as usize * width;
            (y, start + self.left as usize..start + self.right as usize)
        })
    }
}

#[derive(Default)]
pub(super) struct Framebuffer {
    pixels: Vec<[u8; 4]>,
    width: usize,
}

impl Framebuffer {
    pub fn resize(&mut self, [width, height]: [u32; 2]) {
        self.width = width as usize;
        self.pixels.resize(self.width * height as usize, [255; 4]);
    }

    pub fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    pub fn copy_of(&self, area: Area) -> Vec<u8> {
        let rows = area.rows(self.width).map(|(_, row)| self.pixels[row].as_flattened());
        rows.collect::<Vec<_>>().concat()
    }

    pub fn fill(&mut self, area: Area, colour: Colour) {
        for (_, row) in area.rows(self.width) {
            if colour.0[3] == 255 {
                self.pixels[row].fill(colour.0);
            } else {
                self.pixels[row].iter_mut().for_each(|pixel| blend(pixel, colour, 255));
            }
        }
    }

    /// The part in `area` of a stamp whose top left is at `x` and `y`.
    pub fn stamp(&mut self, area: Area, coverage: &Mask, [x, y]: [i32; 2], colour: Colour) {
        const RUN: usize = 16;
        for (at, row) in area.rows(self.width) {
            let start = ((at - y) * coverage.width() as i32 + area.left - x) as usize;
            let covers = coverage.data()[start..].chunks(RUN);
            // A large stamp is nearly all solid or all clear.
            for (pixels, covers) in self.pixels[row].chunks_mut(RUN).zip(covers) {
                if covers == [255; RUN] && colour.0[3] == 255 {
                    pixels.fill(colour.0);
                } else if covers != [0; RUN] {
                    pixels
                        .iter_mut()
                        .zip(covers)
                        .for_each(|(pixel, &cover)| blend(pixel, colour, cover));
                }
            }
        }
    }

    /// The part in `area` of a line with round ends. A zoomed board's lines are too long to stamp.
    pub fn line(
        &mut self,
        area: Area,
        [[x1, y1], [x2, y2]]: [Point; 2],
        width: f32,
        colour: Colour,
    ) {
        let (dx, dy) = (x2 - x1, y2 - y1);
        let per_length = 1.0 / (dx * dx + dy * dy).max(f32::EPSILON);
        for (y, row) in area.rows(self.width) {
            for (pixel, x) in self.pixels[row].iter_mut().zip(area.left..) {
                let (across, down) = (x as f32 + 0.5 - x1, y as f32 + 0.5 - y1);
                let along = ((across * dx + down * dy) * per_length).clamp(0.0, 1.0);
                let distance = ((across - along * dx).powi(2) + (down - along * dy).powi(2)).sqrt();
                let cover = (width / 2.0 + 0.5 - distance).clamp(0.0, width.min(1.0));
                if cover > 0.0 {
                    blend(pixel, colour, (cover * 255.0 + 0.5) as u8);
                }
            }
        }
    }
}

#[inline]
fn blend(pixel: &mut [u8; 4], Colour([r, g, b, opacity]): Colour, cover: u8) {
    let share = u16::from(cover) * u16::from(opacity) / 255;
    let mix = |under: u8, over: u8| {
        ((u16::from(under) * (255 - share) + u16::from(over) * share + 127) / 255) as u8
    };
    *pixel = [mix(pixel[0], r), mix(pixel[1], g), mix(pixel[2], b), 255];
}
