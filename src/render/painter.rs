//! Paints the parts of a picture that differ from the previous picture.

use std::cell::OnceCell;

use super::area::{PixelRect, cell_count};
use super::bitmap::{Bitmap, Pixel};
use super::damage::CellHashes;
use super::flatten::flatten;
use super::primitive::Primitive;
use super::raster_cache::RasterCache;
use crate::view::Picture;

/// Holds the latest picture as primitives, and paints any area of it on request.
///
/// There is no frame buffer. A changed area is painted straight into the buffer that is uploaded,
/// while that is still in the processor's cache.
#[derive(Default)]
pub(crate) struct Painter {
    size: [u32; 2],
    primitives: Vec<Primitive>,
    /// For each row of cells, the primitives that touch it, from back to front.
    primitives_by_row: Vec<Vec<RowEntry>>,
    hashes: CellHashes,
    cache: RasterCache,
    all_pixels: OnceCell<Vec<u8>>,
}

/// A primitive's index and its two sides. Most primitives of a row lie beside the area that is being
/// painted, and this lets them be passed over without being fetched from memory.
#[derive(Clone, Copy)]
struct RowEntry {
    index: u32,
    left: i32,
    right: i32,
}

impl Painter {
    /// Moves on to `picture`, and returns the areas in which it differs from the previous one.
    pub fn paint(&mut self, picture: &Picture) -> Vec<PixelRect> {
        self.cache.clear_if_full();
        self.size = picture.size;
        flatten(picture, &mut self.cache, &mut self.primitives);
        self.index_by_row();
        self.all_pixels = OnceCell::new();

        let hashes = CellHashes::new(picture.size, &self.primitives);
        let changes = hashes.changes_since(&self.hashes);
        self.hashes = hashes;
        changes
    }

    fn index_by_row(&mut self) {
        self.primitives_by_row.resize_with(cell_count(self.size[1]), Vec::new);
        for row in &mut self.primitives_by_row {
            row.clear();
        }
        for (index, primitive) in self.primitives.iter().enumerate() {
            let PixelRect { left, right, .. } = primitive.area;
            for row in primitive.area.cell_rows() {
                self.primitives_by_row[row].push(RowEntry { index: index as u32, left, right });
            }
        }
    }

    /// Returns the whole picture as opaque RGBA, with the top row first.
    pub fn pixels(&self) -> &[u8] {
        self.all_pixels.get_or_init(|| self.pixels_in(PixelRect::of_size(self.size)))
    }

    /// Returns one area of the picture as opaque RGBA, with the top row first.
    pub fn pixels_in(&self, area: PixelRect) -> Vec<u8> {
        self.rasterise(area).into_flattened()
    }

    /// Returns one area of the picture without the alpha channel.
    pub(super) fn rgb_pixels_in(&self, area: PixelRect) -> Vec<[u8; 3]> {
        self.rasterise(area).iter().map(|&[red, green, blue, _]| [red, green, blue]).collect()
    }

    fn rasterise(&self, area: PixelRect) -> Vec<Pixel> {
        let mut pixels = Vec::with_capacity((area.width() * area.height()) as usize);
        let mut touching: Vec<&Primitive> = Vec::new();
        for row in area.cell_rows() {
            let strip = area.in_cell_row(row);
            touching.clear();
            for entry in &self.primitives_by_row[row] {
                if entry.left < strip.right && entry.right > strip.left {
                    touching.push(&self.primitives[entry.index as usize]);
                }
            }
            // The strip starts in the colour of its last opaque fill, which hides all before it.
            let last_fill = touching.iter().rposition(|primitive| primitive.hides(strip));
            let (background, visible) = match last_fill {
                Some(at) => (touching[at].colour.0, &touching[at + 1..]),
                None => ([u8::MAX; 4], &touching[..]),
            };

            let start = pixels.len();
            pixels.resize(start + (strip.width() * strip.height()) as usize, background);
            let mut bitmap = Bitmap { area: strip, pixels: &mut pixels[start..] };
            for primitive in visible {
                primitive.paint(&mut bitmap);
            }
        }
        pixels
    }
}
