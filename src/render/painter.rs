//! Paints a picture into pixels, and of the next picture only the parts that differ.

use super::bitmap::{Area, Framebuffer};
use super::damage::Damage;
use super::flatten;
use super::raster_cache::Stamps;
use crate::view::Picture;

/// Each area is painted by a pass over all primitives. Past this many looks, one area is quicker.
const MAX_LOOKS: usize = 1_000_000;

#[derive(Default)]
pub(crate) struct Painter {
    framebuffer: Framebuffer,
    stamps: Stamps,
    damage: Damage,
}

impl Painter {
    /// Brings the pixels up to date, and returns the areas that had to be painted.
    pub fn paint(&mut self, picture: &Picture) -> Vec<Area> {
        self.framebuffer.resize(picture.size);
        self.stamps.trim();
        let primitives = flatten::of(picture, &mut self.stamps);
        let mut areas = self.damage.since_last_time(picture.size, &primitives);
        if areas.len() * primitives.len() > MAX_LOOKS {
            areas = Vec::from_iter(areas.into_iter().reduce(Area::hull));
        }
        for &area in &areas {
            for primitive in &primitives {
                primitive.paint(&mut self.framebuffer, area);
            }
        }
        areas
    }

    /// Opaque RGBA, top row first.
    pub fn pixels(&self) -> &[u8] {
        self.framebuffer.bytes()
    }

    /// The same for one area.
    pub fn pixels_in(&self, area: Area) -> Vec<u8> {
        self.framebuffer.copy_of(area)
    }
}
