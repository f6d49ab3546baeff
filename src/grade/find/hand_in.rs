//! What the first stage finds: a class, and the files that each of its students handed in.

use std::path::{Path, PathBuf};

use super::ignored::IgnoredFile;
use crate::grade::tree::TreeEntry;

/// The number of versions of a checker that one hand-in may hold and have all of them tested.
pub(crate) const MAX_FILES_TESTED: usize = 8;

#[derive(Default)]
pub(crate) struct Class {
    /// The hand-ins are in the order of the paths that were named, and then in that of their own.
    pub hand_ins: Vec<FoundHandIn>,
    /// The files that belong to no hand-in.
    pub ignored: Vec<IgnoredFile>,
}

/// The course system that arranged and named a download's files, if one did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum DownloadLayout {
    Canvas,
    Moodle,
    Blackboard,
    Brightspace,
    Gradescope,
    Plain,
}

impl DownloadLayout {
    pub fn name(self) -> &'static str {
        match self {
            Self::Canvas => "Canvas",
            Self::Moodle => "Moodle",
            Self::Blackboard => "Blackboard",
            Self::Brightspace => "Brightspace",
            Self::Gradescope => "Gradescope",
            Self::Plain => "plain",
        }
    }

    pub fn in_words(self) -> String {
        match self {
            Self::Canvas
            | Self::Moodle
            | Self::Blackboard
            | Self::Brightspace
            | Self::Gradescope => {
                format!("a {} download", self.name())
            }
            Self::Plain => "plain folders, zips or files".into(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Student {
    pub name: String,
    pub id: Option<String>,
    /// Only a Canvas download says that work is late.
    pub is_late: bool,
}

/// All that one student handed in.
pub(crate) struct FoundHandIn {
    pub layout: DownloadLayout,
    pub student: Option<Student>,
    pub path: PathBuf,
    /// Whether this is a file on its own, with which no pictures are expected.
    pub is_bare_file: bool,
    /// The file to run, where the other files are known to be only its helpers.
    pub main: Option<PathBuf>,
    /// The latest attempt comes first.
    pub attempts: Vec<Attempt>,
}

/// The files and folders that a student handed in at one time.
pub(crate) struct Attempt {
    pub entries: Vec<TreeEntry>,
}

impl FoundHandIn {
    /// Returns the student's name, or else that of the first file without its extension.
    pub fn name(&self) -> &str {
        match &self.student {
            Some(student) => &student.name,
            None => self.entries().next().map_or("", TreeEntry::stem),
        }
    }

    /// Returns whether the path of any file or folder in this hand-in passes the test.
    pub fn has_path(&self, test: impl Fn(&Path) -> bool) -> bool {
        self.entries().any(|entry| entry.contains(|inner| test(&inner.path)))
    }

    fn entries(&self) -> impl Iterator<Item = &TreeEntry> {
        self.attempts.iter().flat_map(|attempt| &attempt.entries)
    }
}
