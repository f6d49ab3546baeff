//! One file or folder of a download, wherever it is stored.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use super::archive::SharedZip;
use crate::files::{has_any_extension, has_extension, read_at_most};
use crate::student::{VirtualEnvironments, is_code, is_cs1lib, source_limit};

/// Folders are listed down to this depth.
pub(super) const MAX_DEPTH: usize = 40;

const PICTURE_EXTENSIONS: [&str; 9] =
    ["png", "jpg", "jpeg", "gif", "bmp", "tif", "tiff", "webp", "heic"];
const OTHER_ARCHIVE_EXTENSIONS: [&str; 8] = ["rar", "7z", "tar", "gz", "tgz", "bz2", "xz", "zipx"];

#[derive(Clone)]
pub(crate) struct TreeEntry {
    /// The name of the file or folder. It loses a course system's prefix once that has been read.
    pub name: String,
    /// Where the entry is. Inside a zip, the path continues from the zip's own path.
    pub path: PathBuf,
    pub kind: EntryKind,
}

#[derive(Clone)]
pub(crate) enum EntryKind {
    Folder(Arc<[TreeEntry]>),
    FileOnDisk,
    FileInZip {
        zip: Arc<SharedZip>,
        index: usize,
    },
    /// The entry cannot be read. The reason is in words that can follow its name.
    Unreadable(String),
    /// The entry is in a zip, but its path leads out of it.
    OutsideZip,
    /// The entry is no student's work, and so is never opened.
    Clutter,
}

/// What an entry is to the grader.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FileRole {
    Folder,
    Zip,
    Code,
    Picture,
    /// The entry may be a student's work, but it cannot be opened.
    Unopenable,
    Clutter,
    Other,
}

impl FileRole {
    fn of_file(name: &Path) -> Self {
        if is_cs1lib(name) {
            Self::Clutter
        } else if is_code(name) {
            Self::Code
        } else if has_extension(name, "zip") {
            Self::Zip
        } else if has_any_extension(name, &PICTURE_EXTENSIONS) {
            Self::Picture
        } else if has_any_extension(name, &OTHER_ARCHIVE_EXTENSIONS) {
            Self::Unopenable
        } else {
            Self::Other
        }
    }
}

impl EntryKind {
    pub fn empty_folder() -> Self {
        Self::Folder(Arc::new([]))
    }

    pub(super) fn too_deep() -> Self {
        Self::Unreadable(format!("lies more than {MAX_DEPTH} folders deep"))
    }
}

impl TreeEntry {
    pub fn role(&self) -> FileRole {
        match self.kind {
            EntryKind::Folder(_) => FileRole::Folder,
            EntryKind::FileOnDisk | EntryKind::FileInZip { .. } => {
                FileRole::of_file(Path::new(&self.name))
            }
            EntryKind::Unreadable(_) | EntryKind::OutsideZip => FileRole::Unopenable,
            EntryKind::Clutter => FileRole::Clutter,
        }
    }

    pub fn is_code(&self) -> bool {
        self.role() == FileRole::Code
    }

    pub fn is_folder_or_zip(&self) -> bool {
        matches!(self.role(), FileRole::Folder | FileRole::Zip)
    }

    /// Returns whether this is an archive of a kind that cannot be opened, such as a .rar.
    pub fn is_other_archive(&self) -> bool {
        has_any_extension(Path::new(&self.name), &OTHER_ARCHIVE_EXTENSIONS)
    }

    pub fn leads_outside_its_zip(&self) -> bool {
        matches!(self.kind, EntryKind::OutsideZip)
    }

    /// Returns a file's name without its extension, or without both of `.py.txt` or `.tar.gz`.
    pub fn stem(&self) -> &str {
        if self.role() == FileRole::Folder {
            return &self.name;
        }
        let stem = without_extension(&self.name);
        if has_any_extension(Path::new(stem), &["py", "tar"]) {
            without_extension(stem)
        } else {
            stem
        }
    }

    /// Returns a folder's entries. A zip has none until an `Unpacker` opens it.
    pub fn children(&self) -> &[Self] {
        if let EntryKind::Folder(children) = &self.kind { children } else { &[] }
    }

    /// Returns whether this entry, or anything in its folders, passes the test.
    pub fn contains(&self, test: impl Fn(&Self) -> bool + Copy) -> bool {
        test(self) || self.children().iter().any(|child| child.contains(test))
    }

    /// Returns whether this entry, or anything in its folders, has one of the roles.
    pub fn contains_role(&self, roles: &[FileRole]) -> bool {
        self.contains(|entry| roles.contains(&entry.role()))
    }

    /// Reads the file, within the limit for source code.
    pub fn read_source(&self) -> Result<Vec<u8>> {
        let (limit, too_long) = source_limit(Path::new(&self.name));
        self.read(limit, too_long)
    }

    /// Reads the file, or fails with the message `too_long` if it has over `limit` bytes.
    pub fn read(&self, limit: u64, too_long: &'static str) -> Result<Vec<u8>> {
        if let EntryKind::FileInZip { zip, index } = &self.kind {
            zip.with_entry(*index, |entry| read_at_most(entry, limit, too_long))
        } else {
            read_at_most(File::open(&self.path)?, limit, too_long)
        }
    }
}

fn without_extension(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// Sorts a folder's entries by name. If it is a virtual environment, its own parts become clutter.
pub(super) fn finish_folder(mut entries: Vec<TreeEntry>) -> Arc<[TreeEntry]> {
    let environments =
        VirtualEnvironments::among(entries.iter().map(|entry| Path::new(&entry.name)));
    for entry in &mut entries {
        // Code and pictures at the top are the student's, whose project is its own environment.
        if environments.contains(Path::new(&entry.name))
            && matches!(entry.role(), FileRole::Folder | FileRole::Other)
        {
            entry.kind = EntryKind::Clutter;
        }
    }
    entries.sort_by(|a, b| a.name.cmp(&b.name));
    entries.into()
}
