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
use super::names::is_personal;
use super::{plain, shape};
use crate::grade::report_files::is_report;
use crate::grade::tree::{EntryKind, FileRole, FolderListing, TreeEntry, read_tree};

const MAX_HAND_INS: usize = 50_000;

/// Finds every hand-in at `paths`. `python_modules` are the names that Python can import by itself.
pub(crate) fn find_hand_ins(paths: &[PathBuf], python_modules: &HashSet<String>) -> Result<Class> {
    let mut finder = Finder { python_modules, class: Class::default(), lms_files: BTreeMap::new() };
    for path in paths {
        fs::symlink_metadata(path).with_context(|| format!("cannot read {}", path.display()))?;
        let entry = read_tree(path);
        // A shell's `*` names each student's folder, but a folder that is named alone is the class.
        let may_be_a_student = paths.len() > 1 && is_personal(&entry.name);
        finder.add_named(&entry, may_be_a_student)?;
    }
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

struct Finder<'a> {
    python_modules: &'a HashSet<String>,
    class: Class,
    /// The files that a course system named, by their student's key. They are gathered across all
    /// the paths, because a late download may add to the first.
    lms_files: BTreeMap<(DownloadLayout, String), Vec<LmsFile>>,
}

/// A folder or a zip of a few files, which may be a tutor's group or one student's versions.
struct SmallGroup<'a> {
    entry: &'a TreeEntry,
    listing: FolderListing,
}

impl Finder<'_> {
    /// Adds a path that was named on the command line.
    fn add_named(&mut self, entry: &TreeEntry, may_be_a_student: bool) -> Result<()> {
        if let Some(name) = LmsFileName::of(entry) {
            self.add_lms_file(name, entry);
        } else if entry.role() == FileRole::Folder && !may_be_a_student {
            self.add_class(entry.children())?;
        } else if let Some(listing) = shape::open_as_class(entry) {
            self.add_class(&listing.children)?;
        } else {
            let helpers = self.helpers_on_disk(entry);
            self.class.hand_ins.push(plain::hand_in_of(&[entry], helpers));
        }
        Ok(())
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
        let mut small_groups = Vec::new();
        for entry in entries.iter().filter(|entry| !gradescope::is_metadata(entry)) {
            let partners = submitters.remove(&entry.name);
            if let Some(partners) = partners {
                self.add_for_each_partner(partners, entry);
            } else if let Some(name) = LmsFileName::of(entry) {
                self.add_lms_file(name, entry);
            } else if is_report(&entry.path) {
                self.class.ignored.push(IgnoredFile::new(entry, IgnoreReason::EarlierReport));
            } else {
                match shape::open_as_class(entry) {
                    Some(listing) if shape::may_be_one_student(entry, &listing) => {
                        small_groups.push(SmallGroup { entry, listing });
                    }
                    Some(listing) => self.add_class(&listing.children)?,
                    None => plain_entries.push(entry),
                }
            }
        }

        // Small groups are students if at least as many students' folders stand beside them.
        let students_folders = plain_entries
            .iter()
            .filter(|entry| entry.is_folder_or_zip() && is_personal(entry.stem()));
        if students_folders.count() >= small_groups.len() {
            plain_entries.extend(small_groups.into_iter().map(|group| group.entry));
        } else {
            for group in small_groups {
                self.add_class(&group.listing.children)?;
            }
        }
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
