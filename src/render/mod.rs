//! From a [`Picture`] to pixels, PNG or SVG. The window is painted by the same code.

mod bitmap;
mod damage;
mod flatten;
mod gif;
mod outline;
mod painter;
mod raster_cache;
mod svg;

use std::path::Path;

use anyhow::{Result, bail};

pub(crate) use self::gif::gif;
pub(crate) use bitmap::Area;
pub(crate) use painter::Painter;

pub(crate) use crate::app::ImageFormat;
use crate::view::Picture;

impl ImageFormat {
    pub fn of(path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default();
        match [Self::Png, Self::Svg]
            .into_iter()
            .find(|format| extension.eq_ignore_ascii_case(format.extension()))
        {
            Some(format) => Ok(format),
            None => bail!(
                "cannot tell the format of {}; end its name with .png or .svg",
                path.display()
            ),
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
        }
    }

    pub fn encode(self, picture: &Picture) -> Result<Vec<u8>> {
        match self {
            Self::Png => png(picture),
            Self::Svg => Ok(svg::write(picture)?.into_bytes()),
        }
    }
}

/// With no alpha channel, so that no viewer can show it as see-through.
fn png(picture: &Picture) -> Result<Vec<u8>> {
    let mut painter = Painter::default();
    painter.paint(picture);
    let rgb: Vec<u8> =
        painter.pixels().as_chunks().0.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.size[0], picture.size[1]);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    writer.finish()?;
    Ok(bytes)
}
