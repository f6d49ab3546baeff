//! Turns a [`Picture`](crate::view::Picture) into pixels, or into a PNG, SVG or GIF file.
//!
//! The window and the exported images are painted by the same code. `flatten` breaks the picture's
//! shapes down into primitives, `damage` finds where those differ from the previous picture's, and
//! the [`Painter`] paints just those areas.

mod area;
mod bitmap;
mod damage;
mod flatten;
mod gif;
mod image_format;
mod outline;
mod painter;
mod primitive;
mod raster_cache;
mod round_line;
mod subpixels;
mod svg;

pub(crate) use self::area::PixelRect;
pub(crate) use self::gif::gif;
pub(crate) use self::painter::Painter;
pub(crate) use crate::app::ImageFormat;
