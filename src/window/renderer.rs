//! Shows the picture as one texture, and uploads only the parts of it that have changed.

use macroquad::miniquad::window::screen_size;
use macroquad::prelude::{
    DrawTextureParams, FilterMode, Image, Texture2D, WHITE, draw_texture_ex, screen_dpi_scale, vec2,
};

use crate::render::{Painter, PixelRect};
use crate::view::Picture;

/// No graphics driver is sure to take a larger texture.
const MAX_SIDE: u32 = 16_384;

/// Returns the window's size in physical pixels.
pub(super) fn window_size() -> [u32; 2] {
    let (width, height) = screen_size();
    [(width as u32).clamp(1, MAX_SIDE), (height as u32).clamp(1, MAX_SIDE)]
}

#[derive(Default)]
pub(super) struct Renderer {
    painter: Painter,
    /// The picture that the texture holds.
    painted: Picture,
    texture: Option<Texture2D>,
    /// The size of the window when the texture was last drawn on it.
    drawn_size: [u32; 2],
}

impl Renderer {
    /// Fills the window with `picture`, and returns whether it differs from the previous one.
    pub fn paint(&mut self, picture: &Picture) -> bool {
        let is_new = self.painted != *picture;
        if is_new {
            let changed_areas = self.painter.paint(picture);
            self.upload(&changed_areas, picture.size);
            self.painted.clone_from(picture);
        }
        // A page's canvas keeps its pixels until it is resized, which leaves the processor to Python.
        let keeps_pixels = cfg!(target_family = "wasm") && self.drawn_size == window_size();
        if let Some(texture) = &self.texture
            && (is_new || !keeps_pixels)
        {
            draw(texture, picture.size);
            self.drawn_size = window_size();
        }
        is_new
    }

    /// Copies the painter's changed pixels to the texture. A new size needs a new texture.
    fn upload(&mut self, changed_areas: &[PixelRect], size: [u32; 2]) {
        let [width, height] = size;
        if let Some(texture) = &self.texture
            && self.painted.size == size
        {
            if changed_areas == [PixelRect::of_size(size)] {
                texture.update_from_bytes(width, height, self.painter.pixels());
            } else {
                for &area in changed_areas {
                    self.upload_area(texture, area);
                }
            }
        } else {
            let texture = Texture2D::from_rgba8(width as u16, height as u16, self.painter.pixels());
            texture.set_filter(FilterMode::Nearest);
            self.texture = Some(texture);
        }
    }

    fn upload_area(&self, texture: &Texture2D, area: PixelRect) {
        let [left, top, width, height] = area.as_array();
        let bytes = self.painter.pixels_in(area);
        let image = Image { bytes, width: width as u16, height: height as u16 };
        texture.update_part(&image, left, top, width, height);
    }
}

/// Draws each pixel of `texture` on one physical pixel. macroquad itself counts logical pixels.
fn draw(texture: &Texture2D, [width, height]: [u32; 2]) {
    let logical_size = vec2(width as f32, height as f32) / screen_dpi_scale();
    let params = DrawTextureParams { dest_size: Some(logical_size), ..Default::default() };
    draw_texture_ex(texture, 0.0, 0.0, WHITE, params);
}
