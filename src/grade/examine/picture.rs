//! Reads a student's screenshot, and checks that it is an image.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Cursor;

use anyhow::{Context, Result};
use imagesize::ImageType;

use crate::grade::tree::TreeEntry;
use crate::student::ScreenshotNote;

const MAX_BYTES: u64 = 32 << 20;
/// Without this limit, text that begins with "BM" would be a bitmap of a billion pixels a side.
const MAX_SIDE: usize = 65_535;

pub(crate) struct SubmittedPicture {
    pub name: String,
    pub bytes: Vec<u8>,
    /// The format that the contents have, whatever the file is called.
    pub format: PictureFormat,
    pub hash: u64,
    /// Only a screenshot from Checkboard has a note.
    pub note: Option<ScreenshotNote>,
}

impl SubmittedPicture {
    pub(super) fn read(entry: &TreeEntry) -> Result<Self> {
        let bytes = entry.read(MAX_BYTES, "larger than the limit of 32 MiB for a picture")?;
        let format = PictureFormat::of(&bytes).context("named as a picture, but not an image")?;
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        let note = read_note(&bytes);
        Ok(Self { name: entry.name.clone(), bytes, format, hash: hasher.finish(), note })
    }
}

#[derive(Clone, Copy)]
pub(crate) enum PictureFormat {
    Png,
    Jpeg,
    Gif,
    Bmp,
    Webp,
    Tiff,
    Heic,
}

impl PictureFormat {
    fn of(bytes: &[u8]) -> Option<Self> {
        let size = imagesize::blob_size(bytes).ok()?;
        let plausible_sides = 1..=MAX_SIDE;
        if !plausible_sides.contains(&size.width) || !plausible_sides.contains(&size.height) {
            return None;
        }
        match imagesize::image_type(bytes).ok()? {
            ImageType::Png if has_whole_png_header(bytes) => Some(Self::Png),
            ImageType::Jpeg => Some(Self::Jpeg),
            ImageType::Gif => Some(Self::Gif),
            ImageType::Bmp => Some(Self::Bmp),
            ImageType::Webp => Some(Self::Webp),
            ImageType::Tiff => Some(Self::Tiff),
            ImageType::Heif(_) => Some(Self::Heic),
            _ => None,
        }
    }

    /// Returns the format's extension, which is also what follows `image/` in its media type.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Jpeg => "jpeg",
            Self::Gif => "gif",
            Self::Bmp => "bmp",
            Self::Webp => "webp",
            Self::Tiff => "tiff",
            Self::Heic => "heic",
        }
    }

    pub fn shows_in_a_browser(self) -> bool {
        match self {
            Self::Png | Self::Jpeg | Self::Gif | Self::Bmp | Self::Webp => true,
            Self::Tiff | Self::Heic => false,
        }
    }
}

fn has_whole_png_header(bytes: &[u8]) -> bool {
    png::Decoder::new(Cursor::new(bytes)).read_info().is_ok()
}

/// The board of a note is compressed only if it is far too large for the assignment, and such a
/// picture is left for a person to look at.
fn read_note(bytes: &[u8]) -> Option<ScreenshotNote> {
    let reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let chunks = &reader.info().uncompressed_latin1_text;
    ScreenshotNote::from_text(|key| {
        Some(chunks.iter().find(|chunk| chunk.keyword == key)?.text.clone())
    })
}
