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
    GitHubClassroom,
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
            Self::GitHubClassroom => "GitHub Classroom",
            Self::Plain => "plain",
        }
    }

    pub fn in_words(self) -> String {
        match self {
            Self::Canvas
            | Self::Moodle
            | Self::Blackboard
            | Self::Brightspace
            | Self::Gradescope
            | Self::GitHubClassroom => {
                format!("a {} download", self.name())
            }
            Self::Plain => "plain folders, zips or files".into(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Student {
    pub name: String,
    pub id: Option<String>,
    /// Only a Canvas download says that work is late.
    pub is_late: bool,
    /// Whether the id is one of Canvas's for anonymous grading, which no gradebook has.
    pub is_anonymous: bool,
    /// The text that the id was taken from the end of, if it is not certain where the id begins.
    pub text_ending_in_id: Option<String>,
    /// The name of the team that handed in for this student.
    pub team: Option<String>,
}

impl Student {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

/// All that one student handed in.
#[derive(Clone)]
pub(crate) struct FoundHandIn {
    pub layout: DownloadLayout,
    pub student: Option<Student>,
    pub path: PathBuf,
    /// Whether this is a file on its own, with which no pictures are expected.
    pub is_bare_file: bool,
    /// The file to run, where the other files are known to be only its helpers.
    pub main: Option<PathBuf>,
    /// The latest attempt comes first, as far as their order is known.
    pub attempts: Vec<Attempt>,
    pub is_order_known: bool,
    /// The name by which the course system takes a file of feedback back, if it takes one.
    pub feedback_name: Option<String>,
}

/// The files and folders that a student handed in at one time.
#[derive(Clone)]
pub(crate) struct Attempt {
    pub entries: Vec<TreeEntry>,
    /// Whether the student typed a text or a link into the course system.
    pub has_text: bool,
}

impl FoundHandIn {
    /// Makes a hand-in with no files.
    pub fn empty(layout: DownloadLayout, student: Option<Student>, path: PathBuf) -> Self {
        Self {
            layout,
            student,
            path,
            is_bare_file: false,
            main: None,
            attempts: Vec::new(),
            is_order_known: true,
            feedback_name: None,
        }
    }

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
