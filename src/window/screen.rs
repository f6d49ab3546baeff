//! Shows the picture as one texture, which is painted again only when the picture changes.

use macroquad::miniquad::window::screen_size;
use macroquad::prelude::{
    DrawTextureParams, FilterMode, Texture2D, WHITE, draw_texture_ex, screen_dpi_scale,
    set_fullscreen, vec2,
};

use crate::render::Painter;
use crate::view::Picture;

/// No graphics driver is sure to take a larger texture.
const MAX_SIDE: u32 = 16_384;

/// The window's size in physical pixels.
pub(super) fn size() -> [u32; 2] {
    <[f32; 2]>::from(screen_size()).map(|pixels| (pixels as u32).clamp(1, MAX_SIDE))
}

#[derive(Default)]
pub(super) struct Screen {
    painter: Painter,
    painted: Picture,
    texture: Option<Texture2D>,
    is_full_screen: bool,
}

impl Screen {
    /// Returns whether the picture differs from the last one.
    pub fn paint(&mut self, picture: &Picture, is_full_screen: bool) -> bool {
        if std::mem::replace(&mut self.is_full_screen, is_full_screen) != is_full_screen {
            set_fullscreen(is_full_screen);
        }
        let [width, height] = picture.size;
        let is_new = self.painted != *picture;
        if is_new {
            let pixels = self.painter.paint(picture);
            match &self.texture {
                Some(texture) if self.painted.size == picture.size => {
                    texture.update_from_bytes(width, height, pixels)
                }
                _ => self
                    .texture
                    .insert(Texture2D::from_rgba8(width as u16, height as u16, pixels))
                    .set_filter(FilterMode::Nearest),
            }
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
}
