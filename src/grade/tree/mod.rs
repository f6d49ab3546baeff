//! Folders on disk and in zips as one kind of tree, so that a download reads alike, zipped or not.

mod archive;
mod disk;
mod entry;
mod unpack;

pub(super) use disk::read_tree;
pub(super) use entry::{EntryKind, FileRole, TreeEntry};
pub(super) use unpack::{FolderListing, Unpacker, is_computer_fault};
