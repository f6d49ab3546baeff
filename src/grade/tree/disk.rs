//! Lists a folder on disk to its full depth, and follows links within limits.

use std::fs::{self, DirEntry};
use std::io;
use std::path::{Path, PathBuf};

use super::entry::{EntryKind, MAX_DEPTH, TreeEntry, finish_folder};
use crate::student::is_clutter;

/// A link could lead to the whole disk, so only this many entries are listed under one.
const MAX_ENTRIES_UNDER_A_LINK: usize = 100_000;

/// Lists the file or folder at `path`. What cannot be read becomes an entry that says why.
pub(crate) fn read_tree(path: &Path) -> TreeEntry {
    DiskWalker { open_folders: Vec::new(), entries_left: None }.visit(path)
}

struct DiskWalker {
    /// The real paths of the folders that are being listed, outermost first.
    open_folders: Vec<PathBuf>,
    /// How many more entries may be listed. There is a limit only under a link.
    entries_left: Option<usize>,
}

impl DiskWalker {
    fn visit(&mut self, path: &Path) -> TreeEntry {
        let name: String = path.file_name().unwrap_or_default().to_string_lossy().into();
        let kind = if is_clutter(&name) && !self.is_at_root() {
            EntryKind::Clutter
        } else {
            match self.read_kind(path) {
                Ok(kind) => kind,
                Err(error) => EntryKind::Unreadable(format!("cannot be read: {error}")),
            }
        };
        TreeEntry { name, path: path.into(), kind }
    }

    /// The root is the path that was asked for, and so is read whatever it is.
    fn is_at_root(&self) -> bool {
        self.open_folders.is_empty()
    }

    fn read_kind(&mut self, path: &Path) -> io::Result<EntryKind> {
        match fs::metadata(path) {
            Ok(metadata) if metadata.is_dir() => self.read_folder(path),
            Ok(metadata) if metadata.is_file() || self.is_at_root() => Ok(EntryKind::FileOnDisk),
            Ok(_) => Ok(EntryKind::Unreadable("is not an ordinary file".into())),
            Err(_) if path.is_symlink() => {
                Ok(EntryKind::Unreadable("is a link that leads nowhere".into()))
            }
            Err(error) => Err(error),
        }
    }

    fn read_folder(&mut self, path: &Path) -> io::Result<EntryKind> {
        let real_path = fs::canonicalize(path)?;
        if self.open_folders.iter().any(|open| open.starts_with(&real_path)) {
            return Ok(EntryKind::Unreadable("is a link back to a folder that holds it".into()));
        }
        if self.open_folders.len() > MAX_DEPTH {
            return Ok(EntryKind::too_deep());
        }
        let entries = fs::read_dir(path)?.collect::<io::Result<Vec<_>>>()?;

        let is_outermost_link =
            self.entries_left.is_none() && !self.is_at_root() && path.is_symlink();
        if is_outermost_link {
            self.entries_left = Some(MAX_ENTRIES_UNDER_A_LINK);
        }
        self.open_folders.push(real_path);
        let kind = self.visit_all(&entries);
        self.open_folders.pop();
        if is_outermost_link {
            self.entries_left = None;
        }
        Ok(kind)
    }

    fn visit_all(&mut self, entries: &[DirEntry]) -> EntryKind {
        if let Some(left) = &mut self.entries_left {
            *left = left.saturating_sub(entries.len());
        }
        let mut children = Vec::new();
        for entry in entries {
            if self.has_reached_limit() {
                break;
            }
            children.push(self.visit(&entry.path()));
        }
        if self.has_reached_limit() {
            EntryKind::Unreadable("is a link to more than the limit of 100,000 files".into())
        } else {
            EntryKind::Folder(finish_folder(children))
        }
    }

    fn has_reached_limit(&self) -> bool {
        self.entries_left == Some(0)
    }
}
