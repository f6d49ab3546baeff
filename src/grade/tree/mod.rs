//! Folders on disk and in zips as one kind of tree, so that a download reads alike, zipped or not.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, bail, ensure};
use zip::ZipArchive;

use crate::files::{entry_name, has_any_extension, has_extension, name_parts, read_at_most};
use crate::student::{
    MAX_SOURCE_BYTES, SOURCE_TOO_LONG, VENV_MARK, is_clutter, is_code, is_cs1lib, main_file,
};

const MAX_ENTRIES: usize = 1_000_000;
const MAX_LINKED_ENTRIES: usize = 100_000;
const MAX_DEPTH: usize = 40;
const MAX_NESTING: usize = 5;
const PICTURES: [&str; 9] = ["png", "jpg", "jpeg", "gif", "bmp", "tif", "tiff", "webp", "heic"];
const OTHER_ARCHIVES: [&str; 8] = ["rar", "7z", "tar", "gz", "tgz", "bz2", "xz", "zipx"];

#[derive(Clone)]
pub(crate) struct TreeEntry {
    /// Without a course system's prefix, once that has been read.
    pub name: String,
    /// In a zip, this goes on from the zip's own path.
    pub path: PathBuf,
    pub kind: EntryKind,
}

#[derive(Clone)]
pub(crate) enum EntryKind {
    Folder(Arc<[TreeEntry]>),
    OnDisk,
    Zipped(Arc<Archive>, usize),
    /// Why, in words that can follow its name.
    Unreadable(String),
    /// An entry whose path leads out of its zip.
    Escaping,
    /// Nobody's work, and so never opened.
    Clutter,
}

/// What a node is to a grader.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FileRole {
    Folder,
    Zip,
    Code,
    Picture,
    /// It may be somebody's work, but cannot be read.
    Closed,
    Clutter,
    Other,
}

trait Stream: Read + Seek + Send {}
impl<T: Read + Seek + Send> Stream for T {}

pub(crate) struct Archive {
    zip: Mutex<ZipArchive<BufReader<Box<dyn Stream>>>>,
    /// How many zips it lies in.
    nesting: usize,
}

/// The inside of a folder or a zip.
pub(crate) struct FolderListing {
    pub children: Arc<[TreeEntry]>,
    /// The file that the window ran, if the window made this zip.
    pub main: Option<PathBuf>,
}

impl TreeEntry {
    /// A folder is listed to its full depth, through links.
    pub fn on_disk(path: &Path) -> Self {
        DiskWalker { above: Vec::new(), linked_room: None }.visit(path)
    }

    pub fn role(&self) -> FileRole {
        let name = Path::new(&self.name);
        let is_one_of = |extensions: &[&str]| has_any_extension(name, extensions);
        match self.kind {
            EntryKind::Folder(_) => FileRole::Folder,
            EntryKind::Unreadable(_) | EntryKind::Escaping => FileRole::Closed,
            EntryKind::Clutter => FileRole::Clutter,
            _ if is_cs1lib(name) => FileRole::Clutter,
            _ if is_code(name) => FileRole::Code,
            _ if has_extension(name, "zip") => FileRole::Zip,
            _ if is_one_of(&PICTURES) => FileRole::Picture,
            _ if is_one_of(&OTHER_ARCHIVES) => FileRole::Closed,
            _ => FileRole::Other,
        }
    }

    /// The name without its extension, or both of `.py.txt`.
    pub fn stem(&self) -> &str {
        fn without_extension(name: &str) -> &str {
            name.rsplit_once('.').map_or(name, |(stem, _)| stem)
        }
        let stem = without_extension(&self.name);
        match self.kind {
            EntryKind::Folder(_) => &self.name,
            _ if ["py", "tar"].iter().any(|e| has_extension(Path::new(stem), e)) => {
                without_extension(stem)
            }
            _ => stem,
        }
    }

    pub fn children(&self) -> &[Self] {
        if let EntryKind::Folder(children) = &self.kind { children } else { &[] }
    }

    /// Whether it or anything in its folders passes the test.
    pub fn holds(&self, test: &mut dyn FnMut(&Self) -> bool) -> bool {
        test(self) || self.children().iter().any(|child| child.holds(test))
    }

    pub fn source(&self) -> Result<Vec<u8>> {
        self.read(MAX_SOURCE_BYTES, SOURCE_TOO_LONG)
    }

    pub fn read(&self, limit: u64, too_long: &'static str) -> Result<Vec<u8>> {
        self.with_reader(|reader| read_at_most(reader, limit, too_long))
    }

    fn with_reader<T>(&self, read: impl FnOnce(&mut dyn Read) -> Result<T>) -> Result<T> {
        let EntryKind::Zipped(archive, index) = &self.kind else {
            return read(&mut File::open(&self.path)?);
        };
        read(&mut archive.zip.lock().unwrap_or_else(PoisonError::into_inner).by_index(*index)?)
    }

    /// A zip in a zip is copied out first, and takes its size from `room`.
    pub fn open(&self, room: &mut u64) -> Result<FolderListing> {
        let (stream, nesting): (Box<dyn Stream>, _) = match &self.kind {
            EntryKind::Folder(children) => {
                return Ok(FolderListing { children: children.clone(), main: None });
            }
            EntryKind::Zipped(outer, _) if outer.nesting + 1 >= MAX_NESTING => {
                bail!("zips are nested more than {MAX_NESTING} deep")
            }
            EntryKind::Zipped(outer, _) => (self.copy_out(room)?, outer.nesting + 1),
            _ => (Box::new(File::open(&self.path)?), 0),
        };
        let zip = ZipArchive::new(BufReader::new(stream)).context("not a readable zip")?;
        ensure!(zip.len() <= MAX_ENTRIES, "it has more than the limit of 1,000,000 entries");
        let main = main_file(&zip);
        let names = (0..zip.len())
            .map(|index| Ok((entry_name(&zip, index)?, zip.by_index_data(index)?.is_symlink())));
        let names: Vec<(String, bool)> = names.collect::<Result<_>>()?;
        let archive = Arc::new(Archive { zip: Mutex::new(zip), nesting });
        let entries = names.iter().enumerate().filter_map(|(index, (name, is_link))| {
            let Some(parts) = name_parts(name) else {
                return Some((vec![&name[..]], EntryKind::Escaping));
            };
            let kind = match name.ends_with(['/', '\\']) {
                _ if *is_link => {
                    EntryKind::Unreadable("is a link, which a zip cannot follow".into())
                }
                true => EntryKind::Folder([].into()),
                false => EntryKind::Zipped(archive.clone(), index),
            };
            (!parts.is_empty()).then_some((parts, kind))
        });
        Ok(FolderListing { children: branches(&self.path, 0, entries.collect()), main })
    }

    fn copy_out(&self, room: &mut u64) -> Result<Box<dyn Stream>> {
        let mut copy = tempfile::spooled_tempfile(4 << 20);
        let size = self.with_reader(|zip| Ok(io::copy(&mut zip.take(*room + 1), &mut copy)?))?;
        let is_within = size <= *room;
        *room = room.saturating_sub(size);
        ensure!(is_within, "the zips within zips are larger than the limit of 1 GiB");
        Ok(Box::new(copy))
    }
}

/// The nodes at one depth of a zip, from the entries that lie under them.
fn branches(path: &Path, depth: usize, entries: Vec<(Vec<&str>, EntryKind)>) -> Arc<[TreeEntry]> {
    let (mut folders, mut nodes) = (BTreeMap::<&str, Vec<_>>::new(), Vec::new());
    let node = |name: &str, kind| {
        let kind = if is_clutter(name) && !matches!(kind, EntryKind::Escaping) {
            EntryKind::Clutter
        } else {
            kind
        };
        TreeEntry { name: name.into(), path: path.join(name.trim_start_matches(['/', '\\'])), kind }
    };
    for (parts, kind) in entries {
        match parts.len() - depth {
            0 => {}
            1 if !matches!(kind, EntryKind::Folder(_)) => nodes.push(node(parts[depth], kind)),
            _ => folders.entry(parts[depth]).or_default().push((parts, kind)),
        }
    }
    nodes.extend(folders.into_iter().map(|(name, entries)| match depth {
        MAX_DEPTH => node(name, too_deep()),
        _ if is_clutter(name) => node(name, EntryKind::Clutter),
        _ => node(name, EntryKind::Folder(branches(&path.join(name), depth + 1, entries))),
    }));
    tidied(nodes)
}

fn too_deep() -> EntryKind {
    EntryKind::Unreadable(format!("lies more than {MAX_DEPTH} folders deep"))
}

/// By name, and without the insides of a virtual environment.
fn tidied(mut nodes: Vec<TreeEntry>) -> Arc<[TreeEntry]> {
    if nodes.iter().any(|node| node.name == VENV_MARK) {
        let is_installed =
            |node: &&mut TreeEntry| matches!(node.role(), FileRole::Folder | FileRole::Other);
        nodes.iter_mut().filter(is_installed).for_each(|node| node.kind = EntryKind::Clutter);
    }
    nodes.sort_by(|a, b| a.name.cmp(&b.name));
    nodes.into()
}

struct DiskWalker {
    /// The real paths of the folders that are being listed.
    above: Vec<PathBuf>,
    /// Under a link, how many more entries may be listed: it could lead to the whole disk.
    linked_room: Option<usize>,
}

impl DiskWalker {
    fn visit(&mut self, path: &Path) -> TreeEntry {
        let name: String = path.file_name().unwrap_or_default().to_string_lossy().into();
        let is_named = self.above.is_empty();
        let kind = match fs::metadata(path) {
            _ if is_clutter(&name) && !is_named => EntryKind::Clutter,
            Ok(metadata) if metadata.is_dir() => self.folder(path).unwrap_or_else(unreadable),
            Ok(metadata) if metadata.is_file() || is_named => EntryKind::OnDisk,
            Ok(_) => EntryKind::Unreadable("is not an ordinary file".into()),
            Err(_) if path.is_symlink() => {
                EntryKind::Unreadable("is a link that leads nowhere".into())
            }
            Err(error) => unreadable(error),
        };
        TreeEntry { name, path: path.into(), kind }
    }

    fn folder(&mut self, path: &Path) -> io::Result<EntryKind> {
        let real = fs::canonicalize(path)?;
        if self.above.iter().any(|above| above.starts_with(&real)) {
            return Ok(EntryKind::Unreadable("is a link back to a folder that holds it".into()));
        } else if self.above.len() > MAX_DEPTH {
            return Ok(too_deep());
        }
        let entries = fs::read_dir(path)?.collect::<io::Result<Vec<_>>>()?;
        let is_first_link =
            self.linked_room.is_none() && !self.above.is_empty() && path.is_symlink();
        let room = if is_first_link { Some(MAX_LINKED_ENTRIES) } else { self.linked_room };
        self.linked_room = room.map(|room| room.saturating_sub(entries.len()));
        self.above.push(real);
        let visit =
            |entry: &fs::DirEntry| (self.linked_room != Some(0)).then(|| self.visit(&entry.path()));
        let children: Option<Vec<TreeEntry>> = entries.iter().map(visit).collect();
        self.above.pop();
        let is_too_large = self.linked_room == Some(0);
        self.linked_room.take_if(|_| is_first_link);
        Ok(match children {
            Some(children) if !is_too_large => EntryKind::Folder(tidied(children)),
            _ => EntryKind::Unreadable("is a link to more than the limit of 100,000 files".into()),
        })
    }
}

fn unreadable(error: io::Error) -> EntryKind {
    EntryKind::Unreadable(format!("cannot be read: {error}"))
}
