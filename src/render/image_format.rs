//! Chooses the format of a still image, and encodes a picture in it.

use std::path::Path;

use anyhow::{Result, bail};

use super::area::PixelRect;
use super::painter::Painter;
use super::svg;
use crate::app::ImageFormat;
use crate::view::Picture;

/// A longer text, such as a very large board, is compressed.
const MAX_UNCOMPRESSED_TEXT: usize = 4096;

impl ImageFormat {
    /// Returns the format that the extension of `path` names.
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    pub fn of(path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default();
        for format in [Self::Png, Self::Svg] {
            if extension.eq_ignore_ascii_case(format.extension()) {
                return Ok(format);
            }
        }
        bail!("cannot tell the format of {}; end its name with .png or .svg", path.display())
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
        }
    }

    pub fn encode(self, picture: &Picture) -> Result<Vec<u8>> {
        match self {
            Self::Png => encode_png(picture),
            Self::Svg => Ok(svg::encode(picture)?.into_bytes()),
        }
    }
}

/// The file has no alpha channel, so that no viewer can show it as see-through.
fn encode_png(picture: &Picture) -> Result<Vec<u8>> {
    let mut painter = Painter::default();
    painter.paint(picture);
    let pixels = painter.rgb_pixels_in(PixelRect::of_size(picture.size));

    let mut bytes = Vec::new();
    let [width, height] = picture.size;
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    for (key, value) in picture.file_text.iter().cloned() {
        if value.len() <= MAX_UNCOMPRESSED_TEXT {
            encoder.add_text_chunk(key, value)?;
        } else {
            encoder.add_ztxt_chunk(key, value)?;
        }
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_flattened())?;
    writer.finish()?;
    Ok(bytes)
}
