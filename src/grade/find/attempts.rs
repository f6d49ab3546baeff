//! Gathers the files that a course system named after one student into that student's attempts.

use super::hand_in::{Attempt, DownloadLayout, FoundHandIn, Student};
use super::ignored::{IgnoreReason, IgnoredFile};
use super::lms_file_name::LmsFileName;
use crate::grade::tree::{FileRole, TreeEntry};
use crate::text::decode;

/// A file or a folder, and what its course system says about it.
pub(super) struct LmsFile {
    pub name: LmsFileName,
    pub entry: TreeEntry,
}

impl LmsFile {
    /// Blackboard adds a text file to each attempt, which says who made it.
    fn is_receipt(&self) -> bool {
        self.name.layout == DownloadLayout::Blackboard && self.name.own_name.is_none()
    }

    /// Returns what the student handed in, without the system's prefix or its wrapping folder.
    fn own_entries(&self) -> Vec<TreeEntry> {
        match &self.name.own_name {
            Some(own_name) => vec![TreeEntry { name: own_name.clone(), ..self.entry.clone() }],
            None if self.entry.role() == FileRole::Folder => self.entry.children().to_vec(),
            None => vec![self.entry.clone()],
        }
    }
}

/// Makes one hand-in of a student's files, of which there is at least one.
///
/// A file that a later one has replaced is added to `ignored`.
pub(super) fn gather_hand_in(
    mut files: Vec<LmsFile>,
    ignored: &mut Vec<IgnoredFile>,
) -> FoundHandIn {
    // Reversing a stable sort puts the latest file first, and among equals the one found last.
    files.sort_by_key(|file| (file.name.attempt.clone(), file.name.version));
    files.reverse();
    let layout = files[0].name.layout;
    let path = files[0].entry.path.clone();
    let student = identify_student(&files);

    files.retain(|file| !file.is_receipt());
    let mut attempts = Vec::new();
    for same_attempt in files.chunk_by(|a, b| a.name.attempt == b.name.attempt) {
        attempts.push(gather_attempt(same_attempt, ignored));
    }
    FoundHandIn { layout, student: Some(student), path, is_bare_file: false, main: None, attempts }
}

fn identify_student(files: &[LmsFile]) -> Student {
    let mut student = files[0].name.student.clone();
    student.is_late = files.iter().any(|file| file.name.student.is_late);
    for file in files.iter().filter(|file| file.is_receipt()) {
        let receipt = file.entry.read_source().unwrap_or_default();
        if let Some((name, username)) = name_and_username(&decode(&receipt)) {
            student.name = name.into();
            student.id = Some(username.into());
        }
    }
    student
}

/// Reads a receipt's first line, which is `Name: Full Name (username)`.
fn name_and_username(receipt: &str) -> Option<(&str, &str)> {
    let (_, value) = receipt.lines().next()?.split_once(':')?;
    value.trim().strip_suffix(')')?.rsplit_once(" (")
}

/// Keeps the first file of each name, which is the latest. Pictures are all kept.
fn gather_attempt(files: &[LmsFile], ignored: &mut Vec<IgnoredFile>) -> Attempt {
    let mut entries: Vec<TreeEntry> = Vec::new();
    for entry in files.iter().flat_map(LmsFile::own_entries) {
        let is_replaced =
            entry.role() != FileRole::Picture && entries.iter().any(|kept| kept.name == entry.name);
        if is_replaced {
            ignored.push(IgnoredFile::new(&entry, IgnoreReason::Replaced));
        } else {
            entries.push(entry);
        }
    }
    entries.sort_by(|a, b| a.name.cmp(&b.name));
    Attempt { entries }
}
