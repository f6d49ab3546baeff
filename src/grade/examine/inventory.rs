//! Opens what one student handed in, and accounts for every file of it.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::attempts_used::AttemptsUsed;
use super::picture::SubmittedPicture;
use crate::files::{has_extension, plain_part, with_slashes};
use crate::grade::find::{FoundHandIn, IgnoreReason, IgnoredFile, is_checker_file};
use crate::grade::tree::{EntryKind, FileRole, TreeEntry, Unpacker, is_computer_fault};
use crate::student::{CodeFile, NO_CODE_IN_ZIP, Project, defines_check_board, is_clutter};
use crate::text::counted;

pub(crate) const PICTURES_ASKED_FOR: usize = 2;
const MAX_ZIPS: usize = 40;
const MAX_PICTURES_READ: usize = 24;
const MAX_PICTURES_KEPT: usize = 4;
const MAX_UNOPENED_NAMED: usize = 3;
const MAX_OTHER_BYTES_READ: u64 = 64 << 10;

/// The code, the pictures and the other files of one hand-in.
#[derive(Default)]
pub(crate) struct Inventory {
    pub project: Project,
    /// The first few of the different pictures.
    pub pictures: Vec<SubmittedPicture>,
    pub ignored: Vec<IgnoredFile>,
    /// A sentence about each file that might have held the code, but could not be opened.
    pub unopened: Vec<String>,
    /// The name of a file that is not named as code, but defines a `check_board`.
    pub checker_in_other_file: Option<String>,
    pub attempts: AttemptsUsed,
    /// Why the hand-in was not opened to its end. What was found until then is still listed.
    pub(super) failure_reason: Option<String>,
    /// For each file of the project, its path on disk or that of the outermost zip that holds it.
    origins: BTreeMap<PathBuf, PathBuf>,
    picture_hashes: HashSet<u64>,
    pictures_seen: usize,
    zips_seen: usize,
    unpacker: Unpacker,
}

/// Where an entry lies within the hand-in.
#[derive(Clone, Copy)]
struct EntryLocation<'a> {
    /// The folder of the project that the entry goes in. A zip counts as a folder.
    folder: &'a Path,
    outermost_zip: Option<&'a Path>,
}

impl EntryLocation<'_> {
    fn top() -> Self {
        Self { folder: Path::new(""), outermost_zip: None }
    }
}

impl Inventory {
    /// Fails only for a fault of this computer.
    pub fn of(hand_in: &FoundHandIn) -> Result<Self> {
        let inventory = Self::back_to(hand_in, Self::has_checker)?;
        if inventory.has_checker() || hand_in.attempts.len() < 2 {
            return Ok(inventory);
        }
        // The function may have another name, and the latest code is then the place to look.
        Self::back_to(hand_in, |inventory| !inventory.project.is_empty())
    }

    fn back_to(hand_in: &FoundHandIn, has_work: fn(&Self) -> bool) -> Result<Self> {
        let mut inventory = Self::default();
        match inventory.add_attempts(hand_in, has_work) {
            Ok(()) => {}
            Err(error) if is_computer_fault(&error) => return Err(error),
            Err(error) => inventory.failure_reason = Some(format!("{error:#}")),
        }
        Ok(inventory)
    }

    /// Returns whether there is a `check_board`, or something unreadable that may hold one.
    fn has_checker(&self) -> bool {
        let may_define_it = |file: &CodeFile| file.definition.is_definition() || file.code.is_err();
        !self.unopened.is_empty() || self.project.files().iter().any(may_define_it)
    }

    /// Opens the attempts from the latest back, until one has the work. A student may upload one
    /// file at a time, so the attempts before that one still give their helpers and pictures.
    fn add_attempts(&mut self, hand_in: &FoundHandIn, has_work: fn(&Self) -> bool) -> Result<()> {
        let mut later_names = HashSet::new();
        for attempt in &hand_in.attempts {
            let has_found_work = has_work(self);
            if !has_found_work {
                self.attempts.note_opening(attempt, &self.project);
            }
            for entry in &attempt.entries {
                if entry.role() != FileRole::Picture && later_names.contains(&entry.name) {
                    self.ignore(entry, IgnoreReason::EarlierAttempt);
                } else if has_found_work {
                    self.add_if_supplement(entry)?;
                } else if hand_in.is_bare_file && entry.path == hand_in.path {
                    // A file that was named on the command line is code, whatever it is called.
                    self.add_code(entry, EntryLocation::top())?;
                } else {
                    self.add_entry(entry, EntryLocation::top())?;
                }
            }
            later_names.extend(attempt.entries.iter().map(|entry| &entry.name));
        }
        if let Some(main) = &hand_in.main {
            self.project.main = Some(plain_part(&main.to_string_lossy()).into());
        }
        Ok(())
    }

    /// Adds an entry of an earlier attempt, if it is a helper or a picture that is still lacking.
    fn add_if_supplement(&mut self, entry: &TreeEntry) -> Result<()> {
        let is_checker = is_checker_file(entry);
        if is_checker {
            self.attempts.earlier_checker.get_or_insert_with(|| entry.name.clone());
        }
        let is_lacking_picture =
            entry.role() == FileRole::Picture && self.picture_count() < PICTURES_ASKED_FOR;
        if is_lacking_picture || (entry.is_code() && !is_checker) {
            // A helper does not change which file a later zip has named as the one to run.
            let main = self.project.main.take();
            self.add_entry(entry, EntryLocation::top())?;
            self.project.main = main;
            return Ok(());
        }
        self.ignore(entry, IgnoreReason::EarlierAttempt);
        Ok(())
    }

    fn add_entry(&mut self, entry: &TreeEntry, location: EntryLocation) -> Result<()> {
        ensure!(
            !entry.leads_outside_its_zip(),
            "the zip has a path that leads outside it: {}",
            entry.name
        );
        // A course system's prefix may have hidden the name of some clutter until now.
        let role = if is_clutter(&entry.name) { FileRole::Clutter } else { entry.role() };
        match role {
            FileRole::Folder => self.add_children(entry, location)?,
            FileRole::Zip => self.add_zip(entry, location)?,
            FileRole::Code => self.add_code(entry, location)?,
            FileRole::Picture => self.add_picture(entry),
            FileRole::Unopenable => self.unopened.push(why_unopenable(entry)),
            FileRole::Clutter => self.ignore(entry, IgnoreReason::Clutter),
            FileRole::Other => self.add_other(entry),
        }
        Ok(())
    }

    fn add_zip(&mut self, zip: &TreeEntry, location: EntryLocation) -> Result<()> {
        self.zips_seen += 1;
        ensure!(self.zips_seen <= MAX_ZIPS, "there are more than the limit of {MAX_ZIPS} zips");
        let outermost_zip = location.outermost_zip.unwrap_or(&zip.path);
        self.add_children(zip, EntryLocation { outermost_zip: Some(outermost_zip), ..location })
    }

    fn add_children(&mut self, parent: &TreeEntry, location: EntryLocation) -> Result<()> {
        let listing = match self.unpacker.open(parent) {
            Ok(listing) => listing,
            Err(error) if is_computer_fault(&error) => return Err(error),
            Err(error) => {
                self.unopened.push(format!("{} cannot be opened: {error:#}", parent.name));
                return Ok(());
            }
        };
        let had_no_code = self.project.is_empty();
        let folder = location.folder.join(plain_part(&parent.name));
        for child in listing.children.iter() {
            self.add_entry(child, EntryLocation { folder: &folder, ..location })?;
        }
        if had_no_code && let Some(main) = listing.main {
            self.project.main = Some(folder.join(main));
        }
        Ok(())
    }

    fn add_code(&mut self, entry: &TreeEntry, location: EntryLocation) -> Result<()> {
        // The main file that a zip names counts only while there is no code outside that zip.
        self.project.main = None;
        let path = location.folder.join(plain_part(&entry.name));
        let origin = location.outermost_zip.unwrap_or(&entry.path);
        self.origins.insert(path.clone(), origin.into());
        self.project.add(path, entry.read_source())
    }

    fn add_other(&mut self, entry: &TreeEntry) {
        self.attempts.other_file = Some(entry.name.clone());
        // A README may well quote the task.
        let is_readme = has_extension(Path::new(&entry.name), "md");
        if self.checker_in_other_file.is_none() && !is_readme {
            let text = entry.read(MAX_OTHER_BYTES_READ, "it is too large to be code");
            if text.is_ok_and(|text| defines_check_board(&text)) {
                self.checker_in_other_file = Some(entry.name.clone());
            }
        }
        self.ignore(entry, IgnoreReason::NeitherCodeNorPicture);
    }

    fn add_picture(&mut self, entry: &TreeEntry) {
        self.pictures_seen += 1;
        if self.pictures_seen > MAX_PICTURES_READ {
            self.ignore(entry, IgnoreReason::TooManyPictures { limit: MAX_PICTURES_READ });
            return;
        }
        match SubmittedPicture::read(entry) {
            Err(error) => self.ignore(entry, IgnoreReason::UnreadablePicture(format!("{error:#}"))),
            Ok(picture) if self.picture_hashes.contains(&picture.hash) => {
                self.ignore(entry, IgnoreReason::DuplicatePicture);
            }
            Ok(picture) => {
                self.picture_hashes.insert(picture.hash);
                if self.pictures.len() < MAX_PICTURES_KEPT {
                    self.pictures.push(picture);
                }
            }
        }
    }

    fn ignore(&mut self, entry: &TreeEntry, reason: IgnoreReason) {
        self.ignored.push(IgnoredFile::new(entry, reason));
    }

    /// Returns the number of different pictures, including those that were not kept.
    pub fn picture_count(&self) -> usize {
        self.picture_hashes.len()
    }

    /// Returns where a file of the project came from: its own path, or that of its outermost zip.
    pub fn origin_of(&self, path: &Path) -> Option<&Path> {
        self.origins.get(path).map(PathBuf::as_path)
    }

    /// Returns the path of a file of the project, without the folders that all the code lies in.
    pub fn short_name(&self, path: &Path) -> String {
        let holds_all = |folder: &&Path| self.origins.keys().all(|other| other.starts_with(folder));
        let shared_folder = path.ancestors().skip(1).find(holds_all).unwrap_or(Path::new(""));
        with_slashes(path.strip_prefix(shared_folder).unwrap_or(path))
    }

    pub fn why_there_is_no_code(&self) -> String {
        if let Some(reason) = &self.failure_reason {
            return reason.clone();
        }
        if !self.unopened.is_empty() {
            let named = self.unopened.len().min(MAX_UNOPENED_NAMED);
            return self.unopened[..named].join("; ");
        }
        if self.attempts.has_text || self.attempts.has_later_text {
            return "the hand-in is a text or a link, and has no .py file".into();
        }
        let mut found = Vec::new();
        if self.picture_count() > 0 {
            found.push(counted(self.picture_count(), "picture"));
        }
        let other_files = self.ignored.iter().filter(|file| !file.is_clutter()).count();
        if other_files > 0 {
            found.push(counted(other_files, "other file"));
        }
        let has_zip = self.zips_seen > 0;
        let opening = if has_zip { NO_CODE_IN_ZIP } else { "the hand-in has no .py file" };
        if !found.is_empty() {
            format!("{opening}, only {}", found.join(" and "))
        } else if has_zip {
            opening.into()
        } else {
            "the hand-in has no .py file, and is empty".into()
        }
    }
}

fn why_unopenable(entry: &TreeEntry) -> String {
    if let EntryKind::Unreadable(reason) = &entry.kind {
        format!("{} {reason}", entry.name)
    } else {
        format!("{} cannot be opened: only a .zip can, so unpack it first", entry.name)
    }
}
