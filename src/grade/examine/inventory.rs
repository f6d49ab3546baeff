//! Opens what one student handed in, and accounts for every file of it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::picture::SubmittedPicture;
use crate::files::plain_part;
use crate::grade::find::{FoundHandIn, IgnoredFile};
use crate::grade::tree::{EntryKind, FileRole, TreeEntry};
use crate::student::{NO_CODE_IN_ZIP, Project, is_clutter};
use crate::text::counted;

/// For the zips within one student's zips.
pub(crate) const UNPACKING_ROOM: u64 = 1 << 30;
pub(crate) const MAX_FILES_TESTED: usize = 8;
const MAX_ZIPS: usize = 40;
const MAX_PICTURES_READ: usize = 24;
const MAX_PICTURES_KEPT: usize = 4;

#[derive(Default)]
pub(crate) struct Inventory {
    pub project: Project,
    /// For each file of the project, its own path or that of the outermost zip that it is in.
    pub origins: BTreeMap<PathBuf, PathBuf>,
    /// The first few of the different pictures.
    pub pictures: Vec<SubmittedPicture>,
    /// The hashes of them all.
    pub different_pictures: Vec<u64>,
    pub ignored: Vec<IgnoredFile>,
    pub notes: Vec<String>,
    /// Each file that might have held the code, with why it could not be opened.
    closed: Vec<String>,
    pictures_read: usize,
    zips: usize,
    room: u64,
}

impl Inventory {
    /// The error is what keeps it from being graded. What was found until then is still there.
    pub fn of(hand_in: &FoundHandIn) -> (Self, Result<()>) {
        let mut contents = Self { room: UNPACKING_ROOM, ..Self::default() };
        let outcome = contents.take_latest(hand_in);
        (contents, outcome)
    }

    fn take_latest(&mut self, hand_in: &FoundHandIn) -> Result<()> {
        let mut attempts = hand_in.attempts.iter();
        let mut taken = 0;
        while self.project.files().is_empty()
            && self.closed.is_empty()
            && let Some(attempt) = attempts.next()
        {
            taken += 1;
            for node in &attempt.nodes {
                // A file that the grader has named is code, whatever it is called.
                if hand_in.is_bare_file && node.path == hand_in.path {
                    self.take_code(node, Path::new(""), None)?;
                } else {
                    self.take(node, Path::new(""), None)?;
                }
            }
        }
        if let Some(main) = &hand_in.main {
            self.project.main = Some(plain_part(&main.to_string_lossy()).into());
        }
        let earlier = attempts.flat_map(|attempt| &attempt.nodes);
        self.ignored
            .extend(earlier.map(|node| IgnoredFile::new(node, "part of an earlier attempt")));
        if self.project.files().is_empty() {
            bail!(self.why_there_is_no_code());
        }
        let all = hand_in.attempts.len();
        self.notes.extend((all > 1).then(|| match taken {
            1 => format!("This is the latest of {all} attempts."),
            _ => "The latest attempt has no code, so an earlier one was graded.".into(),
        }));
        self.notes.extend(self.closed.iter().map(|closed| format!("{closed}.")));
        Ok(())
    }

    fn why_there_is_no_code(&self) -> String {
        let others = self.ignored.iter().filter(|ignored| !ignored.is_clutter()).count();
        let found = [(self.different_pictures.len(), "picture"), (others, "other file")];
        let found =
            found.iter().filter(|(count, _)| *count > 0).map(|&(count, noun)| counted(count, noun));
        let found = Vec::from_iter(found).join(" and ");
        match (self.zips > 0, found.is_empty()) {
            _ if !self.closed.is_empty() => self.closed[..self.closed.len().min(3)].join("; "),
            (true, true) => NO_CODE_IN_ZIP.into(),
            (true, false) => format!("{NO_CODE_IN_ZIP}, only {found}"),
            (false, true) => "has no .py file: the hand-in is empty".into(),
            (false, false) => format!("has no .py file, only {found}"),
        }
    }

    fn take(&mut self, node: &TreeEntry, folder: &Path, zip: Option<&Path>) -> Result<()> {
        match node.role() {
            _ if matches!(node.kind, EntryKind::Escaping) => {
                bail!("the zip has a path that leads outside it: {}", node.name)
            }
            FileRole::Clutter => self.ignored.push(IgnoredFile::clutter(node)),
            // Its name was hidden behind a course system's prefix.
            _ if is_clutter(&node.name) => self.ignored.push(IgnoredFile::clutter(node)),
            FileRole::Folder | FileRole::Zip => self.take_inside(node, folder, zip)?,
            FileRole::Code => self.take_code(node, folder, zip)?,
            FileRole::Picture => self.take_picture(node),
            FileRole::Closed => self.closed.push(match &node.kind {
                EntryKind::Unreadable(why) => format!("{} {why}", node.name),
                _ => format!("{} cannot be opened: only a .zip can, so unpack it first", node.name),
            }),
            FileRole::Other => {
                self.ignored.push(IgnoredFile::new(node, "neither code nor a picture"))
            }
        }
        Ok(())
    }

    fn take_inside(&mut self, node: &TreeEntry, folder: &Path, zip: Option<&Path>) -> Result<()> {
        let is_zip = node.role() == FileRole::Zip;
        self.zips += usize::from(is_zip);
        if self.zips > MAX_ZIPS {
            bail!("there are more than the limit of {MAX_ZIPS} zips");
        }
        let inside = match node.open(&mut self.room) {
            Ok(inside) => inside,
            Err(error) => {
                self.closed.push(format!("{} cannot be opened: {error:#}", node.name));
                return Ok(());
            }
        };
        let folder = folder.join(plain_part(&node.name));
        let is_first_code = self.project.files().is_empty();
        let zip = zip.or(is_zip.then_some(&node.path));
        inside.children.iter().try_for_each(|child| self.take(child, &folder, zip))?;
        if let Some(main) = inside.main.filter(|_| is_first_code) {
            self.project.main = Some(folder.join(main));
        }
        Ok(())
    }

    fn take_code(&mut self, node: &TreeEntry, folder: &Path, zip: Option<&Path>) -> Result<()> {
        // The window's word counts only while there is no code but that of its zip.
        self.project.main = None;
        let path = folder.join(plain_part(&node.name));
        self.origins.insert(path.clone(), zip.unwrap_or(&node.path).into());
        self.project.add(path, node.source())
    }

    fn take_picture(&mut self, node: &TreeEntry) {
        self.pictures_read += 1;
        let picture =
            (self.pictures_read <= MAX_PICTURES_READ).then(|| SubmittedPicture::read(node));
        let why = match picture {
            None => format!("past the first {MAX_PICTURES_READ} pictures"),
            Some(Err(error)) => format!("{error:#}"),
            Some(Ok(picture)) if self.different_pictures.contains(&picture.hash) => {
                "the same as another picture".into()
            }
            Some(Ok(picture)) => {
                self.different_pictures.push(picture.hash);
                self.pictures.extend((self.pictures.len() < MAX_PICTURES_KEPT).then_some(picture));
                return;
            }
        };
        self.ignored.push(IgnoredFile::new(node, why));
    }

    /// A file's path without the folders that all the code lies in.
    pub fn short_name(&self, path: &Path) -> String {
        let holds_all = |folder: &&Path| self.origins.keys().all(|other| other.starts_with(folder));
        let shared = path.ancestors().skip(1).find(holds_all).unwrap_or(Path::new(""));
        let parts =
            path.strip_prefix(shared).unwrap_or(path).iter().map(|part| part.to_string_lossy());
        Vec::from_iter(parts).join("/")
    }
}
