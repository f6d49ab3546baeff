//! Goes down through the named paths, and sorts what it meets into classes and hand-ins.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::attempts::gather_hand_in;
use super::gradescope::{self, Submitters};
use super::hand_in::{Class, DownloadLayout};
use super::helpers::{has_several_checkers, helpers_of};
use super::ignored::{IgnoreReason, IgnoredFile};
use super::lms_file::LmsFile;
use super::lms_file_name::LmsFileName;
use super::plain;
use super::shape::{IsStudent, find_classes};
use crate::grade::report_files::is_report;
use crate::grade::tree::{EntryKind, FileRole, TreeEntry, Unpacker, read_tree};

const MAX_HAND_INS: usize = 50_000;

/// Finds every hand-in at `paths`. `python_modules` are the names that Python can import by itself.
pub(crate) fn find_hand_ins(
    paths: &[PathBuf],
    python_modules: &HashSet<String>,
    is_student: &IsStudent,
) -> Result<Class> {
    let mut entries = Vec::new();
    for path in paths {
        fs::symlink_metadata(path).with_context(|| format!("cannot read {}", path.display()))?;
        entries.push(read_tree(path));
    }
    let class = Class::default();
    let mut finder = Finder { python_modules, is_student, class, lms_files: BTreeMap::new() };
    finder.add_named(&entries)?;
    let mut class = finder.finish();
    ensure!(
        !class.hand_ins.is_empty(),
        "found no .py, .ipynb or .zip files; name them, or a folder that holds them"
    );
    class.hand_ins.sort_by_cached_key(|hand_in| {
        let argument = paths.iter().position(|path| hand_in.path.starts_with(path));
        (argument, hand_in.path.clone())
    });
    Ok(class)
}

/// Finds the one hand-in at `paths`. A folder or a zip is one student's, whatever it holds.
pub(crate) fn find_one_hand_in(
    paths: &[PathBuf],
    python_modules: &HashSet<String>,
) -> Result<Class> {
    let class = find_hand_ins(paths, python_modules, &|_| true)?;
    let count = class.hand_ins.len();
    ensure!(
        count == 1,
        "--gradescope is for one submission, and these are {count}; name one file or folder"
    );
    Ok(class)
}

struct Finder<'a> {
    python_modules: &'a HashSet<String>,
    is_student: &'a IsStudent<'a>,
    class: Class,
    /// The files that a course system named, by their student's key. They are gathered across all
    /// the paths, because a late download may add to the first.
    lms_files: BTreeMap<(DownloadLayout, String), Vec<LmsFile>>,
}

impl Finder<'_> {
    /// Adds the paths that were named on the command line.
    fn add_named(&mut self, entries: &[TreeEntry]) -> Result<()> {
        // A shell's `*` names each student's folder, but a folder that is named alone is the class.
        if let [only] = entries
            && only.role() == FileRole::Folder
            && LmsFileName::of(only).is_none()
            && !(self.is_student)(&only.name)
        {
            return self.add_class(only.children());
        }
        let mut others = Vec::new();
        for entry in entries {
            match LmsFileName::of(entry) {
                Some(name) => self.add_lms_file(name, entry),
                None => others.push(entry),
            }
        }
        for entry in self.add_inner_classes(others, true)? {
            let helpers = self.helpers_on_disk(entry);
            self.class.hand_ins.push(plain::hand_in_of(&[entry], helpers));
        }
        Ok(())
    }

    /// Adds those of the entries that hold several students, and returns the others.
    fn add_inner_classes<'e>(
        &mut self,
        entries: Vec<&'e TreeEntry>,
        are_named: bool,
    ) -> Result<Vec<&'e TreeEntry>> {
        let are_classes = find_classes(&entries, self.is_student, are_named);
        let mut others = Vec::new();
        for (entry, is_class) in entries.into_iter().zip(are_classes) {
            if is_class {
                let listing = Unpacker::default().open(entry);
                self.add_class(
                    &listing.with_context(|| entry.path.display().to_string())?.children,
                )?;
            } else {
                others.push(entry);
            }
        }
        Ok(others)
    }

    /// Finds the helpers of a file that was named alone, whose folder has not been listed.
    fn helpers_on_disk(&self, entry: &TreeEntry) -> Vec<TreeEntry> {
        if !entry.path.is_file() || !entry.is_code() {
            return Vec::new();
        }
        let has_classmates =
            || has_several_checkers(read_tree(&entry.path.with_file_name(".")).children());
        helpers_of(entry, self.python_modules, has_classmates, |name| {
            let path = entry.path.with_file_name(name);
            path.exists().then(|| read_tree(&path))
        })
    }

    /// Adds the entries of a folder or a zip that holds a class.
    fn add_class(&mut self, entries: &[TreeEntry]) -> Result<()> {
        let metadata = entries.iter().find(|entry| gradescope::is_metadata(entry));
        let mut submitters = match metadata {
            Some(metadata) => gradescope::read_submitters(metadata)?,
            None => Submitters::new(),
        };
        let mut plain_entries = Vec::new();
        for entry in entries.iter().filter(|entry| !gradescope::is_metadata(entry)) {
            let partners = submitters.remove(&entry.name);
            if let Some(partners) = partners {
                self.add_for_each_partner(partners, entry);
            } else if let Some(name) = LmsFileName::of(entry) {
                self.add_lms_file(name, entry);
            } else if is_report(&entry.path) {
                self.class.ignored.push(IgnoredFile::new(entry, IgnoreReason::EarlierReport));
            } else {
                plain_entries.push(entry);
            }
        }
        let plain_entries = self.add_inner_classes(plain_entries, false)?;
        if let Some(metadata) = metadata {
            self.add_submitters_without_files(submitters, metadata);
        }
        plain::add_entries(&mut self.class, &plain_entries, self.python_modules);

        let found = self.class.hand_ins.len() + self.lms_files.len();
        ensure!(found <= MAX_HAND_INS, "found more than the limit of 50,000 submissions");
        Ok(())
    }

    /// Gives an empty folder to each student whom Gradescope lists without one.
    fn add_submitters_without_files(&mut self, submitters: Submitters, metadata: &TreeEntry) {
        for (name, partners) in submitters {
            let path = metadata.path.with_file_name(&name);
            let folder = TreeEntry { name, path, kind: EntryKind::empty_folder() };
            self.add_for_each_partner(partners, &folder);
        }
    }

    fn add_for_each_partner(&mut self, partners: Vec<LmsFileName>, folder: &TreeEntry) {
        for name in partners {
            self.add_lms_file(name, folder);
        }
    }

    fn add_lms_file(&mut self, name: LmsFileName, entry: &TreeEntry) {
        let files = self.lms_files.entry((name.layout, name.student_key.clone())).or_default();
        files.push(LmsFile { name, entry: entry.clone() });
    }

    fn finish(mut self) -> Class {
        for files in self.lms_files.into_values() {
            let hand_in = gather_hand_in(files, &mut self.class.ignored);
            self.class.hand_ins.push(hand_in);
        }
        self.class
    }
}
