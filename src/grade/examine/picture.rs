//! A student's screenshot, known to be an image.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Cursor;

use anyhow::{Context, Result};
use imagesize::ImageType;

use crate::grade::tree::TreeEntry;

pub(crate) struct SubmittedPicture {
    pub name: String,
    pub bytes: Vec<u8>,
    /// By its contents, whatever it is called.
    pub format: &'static str,
    pub hash: u64,
}

impl SubmittedPicture {
    pub(crate) fn read(node: &TreeEntry) -> Result<Self> {
        let bytes = node.read(32 << 20, "larger than the limit of 32 MiB for a picture")?;
        let format = format_of(&bytes).context("named as a picture, but not an image")?;
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        Ok(Self { name: node.name.clone(), bytes, format, hash: hasher.finish() })
    }

    pub fn shows_in_a_browser(&self) -> bool {
        !["tiff", "heic"].contains(&self.format)
    }
}

fn format_of(bytes: &[u8]) -> Option<&'static str> {
    // Text that begins with "BM" would otherwise be a bitmap of a billion pixels a side.
    let is_plausible = |side: usize| (1..1 << 16).contains(&side);
    imagesize::blob_size(bytes)
        .ok()
        .filter(|size| is_plausible(size.width) && is_plausible(size.height))?;
    Some(match imagesize::image_type(bytes).ok()? {
        ImageType::Png => png::Decoder::new(Cursor::new(bytes)).read_info().ok().map(|_| "png")?,
        ImageType::Jpeg => "jpeg",
        ImageType::Gif => "gif",
        ImageType::Bmp => "bmp",
        ImageType::Webp => "webp",
        ImageType::Tiff => "tiff",
        ImageType::Heif(_) => "heic",
        _ => return None,
    })
}
