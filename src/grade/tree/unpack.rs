//! Opens zips, and zips within zips, and arranges their entries as folders.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use tempfile::SpooledTempFile;
use zip::ZipArchive;

use super::archive::{SharedZip, ZipReader, ZipStream};
use super::entry::{EntryKind, MAX_DEPTH, TreeEntry, finish_folder};
use crate::files::{entry_name, name_parts};
use crate::student::{is_clutter, main_file};

const MAX_ENTRIES: usize = 1_000_000;
const MAX_NESTING: usize = 5;
/// The limit on the total size of the zips that one [`Unpacker`] copies out of other zips.
const MAX_COPIED_BYTES: u64 = 1 << 30;
/// A larger copy is kept in a temporary file.
const MAX_COPY_IN_MEMORY: usize = 4 << 20;

/// The entries of a folder or a zip.
pub(crate) struct FolderListing {
    pub children: Arc<[TreeEntry]>,
    /// The file that the window ran, if the window made this zip.
    pub main: Option<PathBuf>,
}

/// Opens folders and zips, within one limit on the size of all the zips within zips.
pub(crate) struct Unpacker {
    bytes_left: u64,
}

impl Default for Unpacker {
    fn default() -> Self {
        Self { bytes_left: MAX_COPIED_BYTES }
    }
}

impl Unpacker {
    /// Lists a folder, or else reads the entry as a zip.
    pub fn open(&mut self, entry: &TreeEntry) -> Result<FolderListing> {
        if let EntryKind::Folder(children) = &entry.kind {
            return Ok(FolderListing { children: children.clone(), main: None });
        }
        let EntryKind::FileInZip { zip: outer, index } = &entry.kind else {
            return list_zip(&entry.path, Box::new(File::open(&entry.path)?), 0);
        };
        let nesting = outer.nesting + 1;
        ensure!(nesting < MAX_NESTING, "zips are nested more than {MAX_NESTING} deep");
        let copy = self.copy_out(outer, *index)?;
        list_zip(&entry.path, copy, nesting)
    }

    /// Copies a zip out of another, because reading it needs a stream that can seek.
    fn copy_out(&mut self, outer: &SharedZip, index: usize) -> Result<Box<dyn ZipStream>> {
        let limit = self.bytes_left;
        let mut copy = TemporaryCopy(tempfile::spooled_tempfile(MAX_COPY_IN_MEMORY));
        let size =
            outer.with_entry(index, |zip| Ok(io::copy(&mut zip.take(limit + 1), &mut copy)?))?;
        self.bytes_left = limit.saturating_sub(size);
        ensure!(size <= limit, "the zips within zips are larger than the limit of 1 GiB");
        Ok(Box::new(copy.0))
    }
}

/// The temporary folder could not take a copy, which says nothing about the student's zip.
#[derive(Debug, thiserror::Error)]
#[error("cannot write in the temporary folder: {0}")]
struct TemporaryFolderError(io::Error);

/// A temporary file whose errors can be told from those of the zip that is copied into it.
struct TemporaryCopy(SpooledTempFile);

impl Write for TemporaryCopy {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).map_err(|error| io::Error::other(TemporaryFolderError(error)))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Returns whether a zip could not be opened because of this computer, and not for what it holds.
pub(crate) fn is_computer_fault(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>().and_then(io::Error::get_ref);
    cause.is_some_and(|cause| cause.is::<TemporaryFolderError>())
}

/// What a zip's directory says about one entry.
struct EntryHeader {
    name: String,
    is_link: bool,
}

/// An entry of a zip, before it has been put in its folder.
struct FlatEntry<'a> {
    /// The names of the folders that the entry lies in, and then its own.
    parts: Vec<&'a str>,
    kind: EntryKind,
}

fn list_zip(path: &Path, stream: Box<dyn ZipStream>, nesting: usize) -> Result<FolderListing> {
    let zip = ZipArchive::new(BufReader::new(stream)).context("not a readable zip")?;
    ensure!(zip.len() <= MAX_ENTRIES, "it has more than the limit of 1,000,000 entries");
    let main = main_file(&zip);
    let headers = read_headers(&zip)?;
    let zip = Arc::new(SharedZip::new(zip, nesting));
    let entries = headers.iter().enumerate().map(|(index, header)| flat_entry(header, &zip, index));
    Ok(FolderListing { children: build_folder(path, 0, entries.collect()), main })
}

fn read_headers(zip: &ZipReader) -> Result<Vec<EntryHeader>> {
    let mut headers = Vec::new();
    for index in 0..zip.len() {
        let name = entry_name(zip, index)?;
        let is_link = zip.by_index_data(index)?.is_symlink();
        headers.push(EntryHeader { name, is_link });
    }
    Ok(headers)
}

fn flat_entry<'a>(header: &'a EntryHeader, zip: &Arc<SharedZip>, index: usize) -> FlatEntry<'a> {
    let Some(parts) = name_parts(&header.name) else {
        return FlatEntry { parts: vec![&header.name], kind: EntryKind::OutsideZip };
    };
    let kind = if header.is_link {
        EntryKind::Unreadable("is a link, which a zip cannot follow".into())
    } else if header.name.ends_with(['/', '\\']) {
        EntryKind::empty_folder()
    } else {
        EntryKind::FileInZip { zip: zip.clone(), index }
    };
    FlatEntry { parts, kind }
}

/// Builds the folder at `path`, which is `depth` folders down in its zip, from all that lies in it.
fn build_folder(path: &Path, depth: usize, entries: Vec<FlatEntry>) -> Arc<[TreeEntry]> {
    let child = |name: &str, kind| TreeEntry {
        name: name.into(),
        path: path.join(name.trim_start_matches(['/', '\\'])),
        kind,
    };
    let mut children = Vec::new();
    let mut subfolders: BTreeMap<&str, Vec<FlatEntry>> = BTreeMap::new();
    for entry in entries {
        match (&entry.parts[depth..], &entry.kind) {
            // This is the zip's entry for the folder itself.
            ([], _) => {}
            (&[name], EntryKind::OutsideZip) => children.push(child(name, entry.kind)),
            (&[name], EntryKind::Folder(_)) | (&[name, _, ..], _) => {
                subfolders.entry(name).or_default().push(entry);
            }
            (&[name], _) if is_clutter(name) => children.push(child(name, EntryKind::Clutter)),
            (&[name], _) => children.push(child(name, entry.kind)),
        }
    }
    for (name, entries) in subfolders {
        let kind = if is_clutter(name) {
            EntryKind::Clutter
        } else if depth == MAX_DEPTH {
            EntryKind::too_deep()
        } else {
            EntryKind::Folder(build_folder(&path.join(name), depth + 1, entries))
        };
        children.push(child(name, kind));
    }
    finish_folder(children)
}
