//! Finds who handed in what, in the downloads, folders and files that a grader names.

mod gradescope;
mod lms_file_name;
mod names;
mod plain;
mod shape;

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::ReportFolder;
use super::examine::inventory::UNPACKING_ROOM;
use super::tree::{EntryKind, FileRole, FolderListing, TreeEntry};
use crate::text::decode;
use lms_file_name::LmsFileName;

const MAX_HAND_INS: usize = 50_000;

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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Student {
    pub name: String,
    pub id: Option<String>,
    /// Only Canvas says so.
    pub is_late: bool,
}

/// All that one student handed in.
pub(crate) struct FoundHandIn {
    pub layout: DownloadLayout,
    pub student: Option<Student>,
    pub path: PathBuf,
    /// A file on its own, of which no pictures are expected.
    pub(super) is_bare_file: bool,
    /// The file to run, where the rest are only its helpers.
    pub(super) main: Option<PathBuf>,
    /// The latest first.
    pub(super) attempts: Vec<Attempt>,
}

pub(super) struct Attempt {
    when: Vec<u64>,
    pub nodes: Vec<TreeEntry>,
}

impl FoundHandIn {
    /// The student's name, or else that of the file without its extension.
    pub fn name(&self) -> &str {
        let first = self.attempts.iter().flat_map(|attempt| &attempt.nodes).next();
        self.student.as_ref().map_or(first.map_or("", TreeEntry::stem), |student| &student.name)
    }

    /// Whether `test` says so of one of the files and folders on disk that it is made of.
    pub fn has_path(&self, test: impl Fn(&Path) -> bool) -> bool {
        let nodes = self.attempts.iter().flat_map(|attempt| &attempt.nodes);
        nodes.into_iter().any(|node| node.holds(&mut |node| test(&node.path)))
    }
}

/// A file or a folder that had no part in any mark.
#[derive(Clone, Debug)]
pub(crate) struct IgnoredFile {
    pub path: PathBuf,
    pub name: String,
    pub why: String,
}

impl IgnoredFile {
    const CLUTTER: &str = "left by an editor or a system, or a library";

    pub(super) fn new(node: &TreeEntry, why: impl Into<String>) -> Self {
        Self { path: node.path.clone(), name: node.name.clone(), why: why.into() }
    }

    pub(super) fn clutter(node: &TreeEntry) -> Self {
        Self::new(node, Self::CLUTTER)
    }

    pub fn is_clutter(&self) -> bool {
        self.why == Self::CLUTTER
    }
}

#[derive(Default)]
pub(crate) struct Class {
    /// In the order of the paths that were named, and then by path.
    pub hand_ins: Vec<FoundHandIn>,
    pub ignored: Vec<IgnoredFile>,
}

impl Class {
    /// `modules` are the names that Python can import by itself.
    pub fn find(paths: &[PathBuf], modules: &HashSet<String>) -> Result<Self> {
        let mut finder = Finder { modules, class: Self::default(), stamped: BTreeMap::new() };
        for path in paths {
            fs::symlink_metadata(path)
                .with_context(|| format!("cannot read {}", path.display()))?;
            finder.add_named(&TreeEntry::on_disk(path), paths.len() > 1)?;
        }
        let mut class = finder.finish();
        let named_as =
            |hand_in: &FoundHandIn| paths.iter().position(|path| hand_in.path.starts_with(path));
        class.hand_ins.sort_by_cached_key(|hand_in| (named_as(hand_in), hand_in.path.clone()));
        ensure!(
            !class.hand_ins.is_empty(),
            "found no .py, .ipynb or .zip files; name them, or a folder that holds them"
        );
        Ok(class)
    }
}

/// Whether a file is named as a course system names a student's.
pub(crate) fn has_lms_name(path: &Path) -> bool {
    path.file_name().is_some_and(|name| LmsFileName::of(&name.to_string_lossy()).is_some())
}

struct Finder<'a> {
    modules: &'a HashSet<String>,
    class: Class,
    /// By student, across all the paths: a late download may add to the first.
    stamped: BTreeMap<(DownloadLayout, String), Vec<(LmsFileName, TreeEntry)>>,
}

impl Finder<'_> {
    fn add_named(&mut self, node: &TreeEntry, is_one_of_several: bool) -> Result<()> {
        // A shell's `*` names each student's folder, but a folder named alone is the class.
        let may_be_a_student = is_one_of_several && names::is_personal(&node.name);
        if let Some(stamp) = LmsFileName::of(&node.name) {
            self.add_stamped(stamp, node);
        } else if node.role() == FileRole::Folder && !may_be_a_student {
            self.add_class(node.children())?;
        } else if let Some(class) = as_class(node) {
            self.add_class(&class.children)?;
        } else {
            let beside =
                |name: &str| Some(node.path.with_file_name(name)).filter(|path| path.exists());
            let neighbour = |name: &str| beside(name).map(|path| TreeEntry::on_disk(&path));
            let is_file = node.path.is_file() && node.role() == FileRole::Code;
            let helpers = if is_file { self.helpers_of(node, &neighbour) } else { Vec::new() };
            self.add_student(&[node], helpers);
        }
        Ok(())
    }

    fn add_class(&mut self, children: &[TreeEntry]) -> Result<()> {
        let metadata = children.iter().find(|node| node.name == gradescope::METADATA);
        let read = |node: &TreeEntry| {
            let bytes = node.read(1 << 30, "it is larger than the limit of 1 GiB");
            let submitters = bytes.and_then(|bytes| gradescope::submitters(&decode(&bytes)));
            submitters.with_context(|| format!("cannot read {}", node.path.display()))
        };
        let mut submitters = metadata.map(read).transpose()?.unwrap_or_default();
        let (mut plain, mut small_groups) = (Vec::new(), Vec::new());
        for node in children.iter().filter(|node| node.name != gradescope::METADATA) {
            let stamps = submitters.remove(&node.name);
            if let Some(stamps) =
                stamps.or_else(|| LmsFileName::of(&node.name).map(|stamp| vec![stamp]))
            {
                stamps.into_iter().for_each(|stamp| self.add_stamped(stamp, node));
            } else if ReportFolder::is_report(&node.path) {
                self.class.ignored.push(IgnoredFile::new(node, "a report of Checkboard’s"));
            } else {
                match as_class(node) {
                    Some(class) if shape::may_be_one_student(node, &class) => {
                        small_groups.push((node, class))
                    }
                    Some(class) => self.add_class(&class.children)?,
                    None => plain.push(node),
                }
            }
        }
        let is_students = |node: &&&TreeEntry| {
            matches!(node.role(), FileRole::Folder | FileRole::Zip)
                && names::is_personal(node.stem())
        };
        if plain.iter().filter(is_students).count() >= small_groups.len() {
            plain.extend(small_groups.drain(..).map(|(node, _)| node));
        }
        small_groups.iter().try_for_each(|(_, class)| self.add_class(&class.children))?;
        // Whoever is listed without a folder gets an empty one.
        for (name, stamps) in submitters {
            let path = metadata.map(|node| node.path.with_file_name(&name)).unwrap_or_default();
            let node = TreeEntry { name, path, kind: EntryKind::Folder([].into()) };
            stamps.into_iter().for_each(|stamp| self.add_stamped(stamp, &node));
        }
        self.add_plain(&plain);
        let found = self.class.hand_ins.len() + self.stamped.len();
        ensure!(found <= MAX_HAND_INS, "found more than the limit of 50,000 submissions");
        Ok(())
    }

    fn add_stamped(&mut self, stamp: LmsFileName, node: &TreeEntry) {
        let files = self.stamped.entry((stamp.layout, stamp.key.clone())).or_default();
        files.push((stamp, node.clone()));
    }

    fn finish(mut self) -> Class {
        for files in self.stamped.into_values() {
            let hand_in = gathered(files, &mut self.class.ignored);
            self.class.hand_ins.push(hand_in);
        }
        self.class
    }
}

/// What is inside, if it is a folder or a zip that holds a class.
fn as_class(node: &TreeEntry) -> Option<FolderListing> {
    let can_hold = matches!(node.role(), FileRole::Folder | FileRole::Zip);
    let inside = can_hold.then(|| node.open(&mut { UNPACKING_ROOM }).ok())?;
    inside.filter(|inside| shape::is_class(node, inside))
}

/// One student's files as attempts, each file under the student's own name for it.
fn gathered(
    mut files: Vec<(LmsFileName, TreeEntry)>,
    ignored: &mut Vec<IgnoredFile>,
) -> FoundHandIn {
    files.sort_by(|(a, _), (b, _)| (&a.attempt, a.version).cmp(&(&b.attempt, b.version)));
    files.reverse();
    let (LmsFileName { layout, student, .. }, TreeEntry { path, .. }) = &files[0];
    let (layout, path, mut student) = (*layout, path.clone(), student.clone());
    let mut attempts: Vec<Attempt> = Vec::new();
    for (stamp, mut node) in files {
        student.is_late |= stamp.student.is_late;
        if layout == DownloadLayout::Blackboard && stamp.own_name.is_empty() {
            let receipt = node.source().unwrap_or_default();
            if let Some((name, username)) = lms_file_name::name_on_receipt(&decode(&receipt)) {
                (student.name, student.id) = (name.into(), Some(username.into()));
            }
            continue;
        }
        if attempts.last().is_none_or(|latest| latest.when != stamp.attempt) {
            attempts.push(Attempt { when: stamp.attempt, nodes: Vec::new() });
        }
        let Some(Attempt { nodes, .. }) = attempts.last_mut() else { continue };
        let is_wrapper = stamp.own_name.is_empty() && node.role() == FileRole::Folder;
        if !stamp.own_name.is_empty() {
            node.name = stamp.own_name;
        }
        for node in if is_wrapper { node.children() } else { std::slice::from_ref(&node) } {
            let is_replaced =
                node.role() != FileRole::Picture && nodes.iter().any(|n| n.name == node.name);
            if is_replaced {
                ignored.push(IgnoredFile::new(node, "replaced by a later file of that name"));
            } else {
                nodes.push(node.clone());
            }
        }
    }
    attempts.iter_mut().for_each(|attempt| attempt.nodes.sort_by(|a, b| a.name.cmp(&b.name)));
    FoundHandIn { layout, student: Some(student), path, is_bare_file: false, main: None, attempts }
}
