//! Shows the picture as one texture, of which only what has changed is uploaded.

use macroquad::miniquad::window::screen_size;
use macroquad::prelude::{
    DrawTextureParams, FilterMode, Image, Texture2D, WHITE, draw_texture_ex, screen_dpi_scale, vec2,
};

use crate::render::{Area, Painter};
use crate::view::Picture;

/// No graphics driver is sure to take a larger texture.
const MAX_SIDE: u32 = 16_384;

/// The window's size in physical pixels.
pub(super) fn size() -> [u32; 2] {
    <[f32; 2]>::from(screen_size()).map(|pixels| (pixels as u32).clamp(1, MAX_SIDE))
}

#[derive(Default)]
pub(super) struct Renderer {
    painter: Painter,
    painted: Picture,
    texture: Option<Texture2D>,
    is_full_screen: bool,
}

impl Renderer {
    /// Returns whether the picture differs from the last one.
    pub fn paint(&mut self, picture: &Picture, is_full_screen: bool) -> bool {
        if std::mem::replace(&mut self.is_full_screen, is_full_screen) != is_full_screen {
            super::system::set_full_screen(is_full_screen);
        }
        let [width, height] = picture.size;
        let is_new = self.painted != *picture;
        if is_new {
            let areas = self.painter.paint(picture);
            self.upload(&areas, picture.size);
            self.painted.clone_from(picture);
        }
        if let Some(texture) = &self.texture {
            let dest_size = Some(vec2(width as f32, height as f32) / screen_dpi_scale());
            draw_texture_ex(
                texture,
                0.0,
                0.0,
                WHITE,
                DrawTextureParams { dest_size, ..Default::default() },
            );
        }
        is_new
    }

    fn upload(&mut self, areas: &[Area], size @ [width, height]: [u32; 2]) {
        match &self.texture {
            Some(texture) if self.painted.size == size && areas == [Area::of_size(size)] => {
                texture.update_from_bytes(width, height, self.painter.pixels())
            }
            Some(texture) if self.painted.size == size => {
                for &area in areas {
                    let ([x, y, w, h], bytes) = (area.as_array(), self.painter.pixels_in(area));
                    texture.update_part(
                        &Image { bytes, width: w as u16, height: h as u16 },
                        x,
                        y,
                        w,
                        h,
                    );
                }
            }
            _ => {
                let texture =
                    Texture2D::from_rgba8(width as u16, height as u16, self.painter.pixels());
                texture.set_filter(FilterMode::Nearest);
                self.texture = Some(texture);
            }
        }
    }
}
