//! Opaque pixels, and the three ways of painting on them. Rectangles are x, y, width and height.

use std::ops::Range;

use tiny_skia::{FillRule, Mask, Paint, Path, PixmapMut, Transform};

use crate::view::{Colour, Point};

/// The pixels, and the part of them that may be painted.
#[derive(Default)]
pub(super) struct Framebuffer {
    pixels: Vec<[u8; 4]>,
    size: [u32; 2],
    clip: [Range<i32>; 2],
}

impl Framebuffer {
    pub fn resize(&mut self, size: [u32; 2]) {
        self.size = size;
        self.pixels.resize(size[0] as usize * size[1] as usize, [255; 4]);
        self.clip_to(None);
    }

    pub fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    pub fn clip_to(&mut self, rect: Option<[i32; 4]>) {
        self.clip = self.size.map(|pixels| 0..pixels as i32);
        if let Some(rect) = rect {
            self.clip = self.clipped(rect).map(|range| range.start as i32..range.end as i32);
        }
    }

    /// The columns and the rows of a rectangle that may be painted.
    fn clipped(&self, [x, y, w, h]: [i32; 4]) -> [Range<usize>; 2] {
        [(x, w, &self.clip[0]), (y, h, &self.clip[1])].map(|(start, len, clip)| {
            let start_inside = start.clamp(clip.start, clip.end);
            start_inside as usize..(start + len).clamp(start_inside, clip.end) as usize
        })
    }

    fn row(&mut self, row: usize) -> &mut [[u8; 4]] {
        &mut self.pixels[row * self.size[0] as usize..]
    }

    pub fn fill(&mut self, rect: [i32; 4], colour: Colour) {
        let [cols, rows] = self.clipped(rect);
        for row in rows {
            let pixels = &mut self.row(row)[cols.clone()];
            if colour.0[3] == 255 {
                pixels.fill(colour.0);
            } else {
                pixels.iter_mut().for_each(|pixel| blend(pixel, colour, 255));
            }
        }
    }

    pub fn stamp(&mut self, coverage: &Mask, [x, y]: [i32; 2], colour: Colour) {
        let [cols, rows] = self.clipped([x, y, coverage.width() as i32, coverage.height() as i32]);
        for row in rows.filter(|_| !cols.is_empty()) {
            let start = (row as i32 - y) * coverage.width() as i32 + cols.start as i32 - x;
            for (pixel, &cover) in
                self.row(row)[cols.clone()].iter_mut().zip(&coverage.data()[start as usize..])
            {
                blend(pixel, colour, cover);
            }
        }
    }

    pub fn fill_path(&mut self, path: &Path, [x, y]: Point, Colour([r, g, b, a]): Colour) {
        let [width, height] = self.size;
        let [cols, rows] = self.clipped([0, 0, width as i32, height as i32]);
        // tiny-skia clips to a mask, which is needed only while the board is zoomed.
        let is_clipped = cols.len() * rows.len() < self.pixels.len();
        let mut mask = is_clipped.then(|| Mask::new(width, height)).flatten();
        for row in mask
            .iter_mut()
            .flat_map(|mask| mask.data_mut().chunks_mut(width as usize))
            .take(rows.end)
            .skip(rows.start)
        {
            row[cols.clone()].fill(255);
        }
        let mut paint = Paint::default();
        paint.set_color_rgba8(r, g, b, a);
        if let Some(mut pixmap) =
            PixmapMut::from_bytes(self.pixels.as_flattened_mut(), width, height)
        {
            pixmap.fill_path(
                path,
                &paint,
                FillRule::Winding,
                Transform::from_translate(x, y),
                mask.as_ref(),
            );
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
