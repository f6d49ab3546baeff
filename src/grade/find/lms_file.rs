//! A file or a folder of a download, and what its course system says about it.

use super::hand_in::DownloadLayout;
use super::lms_file_name::LmsFileName;
use crate::grade::tree::{FileRole, TreeEntry};

pub(super) struct LmsFile {
    pub name: LmsFileName,
    pub entry: TreeEntry,
}

impl LmsFile {
    /// Blackboard adds a text file to each attempt, which says who made it.
    pub fn is_receipt(&self) -> bool {
        self.name.layout == DownloadLayout::Blackboard && self.name.own_name.is_none()
    }

    /// Returns what the student handed in, without the system's prefix or its wrapping folder.
    pub fn own_entries(&self) -> Vec<TreeEntry> {
        match &self.name.own_name {
            Some(own_name) => vec![TreeEntry { name: own_name.clone(), ..self.entry.clone() }],
            None if self.entry.role() == FileRole::Folder => self.entry.children().to_vec(),
            None => vec![self.entry.clone()],
        }
    }
}
