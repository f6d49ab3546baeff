//! Decides whether a folder or a zip holds a class, or the work of one student.

use std::collections::BTreeSet;

use super::gradescope;
use super::hand_in::MAX_FILES_TESTED;
use super::helpers::is_checker_file;
use super::lms_file_name::LmsFileName;
use super::names::{is_personal, owner_of_picture, personal_words};
use crate::grade::tree::{FileRole, FolderListing, TreeEntry, Unpacker};

/// This many zips are enough to recognise a class, and few enough that deep nesting costs little.
const MAX_ZIPS_OPENED: usize = 40;

/// Returns what is inside the entry, if it is a folder or a zip that holds a class.
pub(super) fn open_as_class(entry: &TreeEntry) -> Option<FolderListing> {
    if !entry.is_folder_or_zip() {
        return None;
    }
    let listing = Unpacker::default().open(entry).ok()?;
    let mut detector = ClassDetector { zips_left: MAX_ZIPS_OPENED, unpacker: Unpacker::default() };
    let is_class = detector.is_class(entry, &listing);
    is_class.then_some(listing)
}

/// Returns whether a seeming class is only a few files in a folder with a personal name.
///
/// That may be a tutor's group, or a student who has named each version. What stands beside the
/// folder has to tell which.
pub(super) fn may_be_one_student(entry: &TreeEntry, listing: &FolderListing) -> bool {
    if !is_personal(entry.stem()) {
        return false;
    }
    let works: Vec<&TreeEntry> =
        listing.children.iter().filter(|child| may_hold_a_checker(child)).collect();
    let is_version = |work: &TreeEntry| work.is_code() && LmsFileName::of(work).is_none();
    works.len() <= MAX_FILES_TESTED && works.into_iter().all(is_version)
}

fn may_hold_a_checker(entry: &TreeEntry) -> bool {
    entry.contains_role(&[FileRole::Zip]) || entry.contains(is_checker_file)
}

/// Returns whether an entry with no code that can be read may still be a student's hand-in.
fn may_be_work_without_code(entry: &TreeEntry) -> bool {
    match entry.role() {
        FileRole::Unopenable => !entry.leads_outside_its_zip(),
        FileRole::Folder => {
            !entry.contains(TreeEntry::is_code)
                && entry.contains_role(&[FileRole::Picture, FileRole::Unopenable])
        }
        FileRole::Zip
        | FileRole::Code
        | FileRole::Picture
        | FileRole::Clutter
        | FileRole::Other => false,
    }
}

/// Counts the different people whom the works are named after, besides the folder's own owner.
fn count_people(works: &[&TreeEntry], owner_words: &BTreeSet<String>) -> usize {
    let names = works.iter().map(|work| &personal_words(work.stem()) - owner_words);
    let people: BTreeSet<_> = names.filter(|words| !words.is_empty()).collect();
    people.len()
}

/// Looks into a folder or a zip, and opens a limited number of the zips in it.
struct ClassDetector {
    zips_left: usize,
    unpacker: Unpacker,
}

impl ClassDetector {
    fn is_class(&mut self, entry: &TreeEntry, listing: &FolderListing) -> bool {
        let is_from_the_window = listing.main.is_some();
        if is_from_the_window {
            return false;
        }
        let is_from_a_course_system = listing
            .children
            .iter()
            .any(|child| gradescope::is_metadata(child) || LmsFileName::of(child).is_some());
        if is_from_a_course_system || self.has_several_people(entry, &listing.children) {
            return true;
        }
        for child in listing.children.iter() {
            let Some(inner) = self.open(child) else { continue };
            if self.is_class(child, &inner) {
                return true;
            }
        }
        false
    }

    fn has_several_people(&mut self, folder: &TreeEntry, children: &[TreeEntry]) -> bool {
        let owner_words = personal_words(folder.stem());
        let is_anonymous = owner_words.is_empty();
        // What has no code counts only where the whole folder is not named after one person.
        let works: Vec<&TreeEntry> = children
            .iter()
            .filter(|child| {
                may_hold_a_checker(child) || (is_anonymous && may_be_work_without_code(child))
            })
            .collect();
        let belongs_to_the_folder = |child: &TreeEntry| {
            child.role() == FileRole::Picture && owner_of_picture(child, &works).is_none()
        };
        // Two or three names may be one student's versions, and more cannot.
        let has_enough_people = match count_people(&works, &owner_words) {
            4.. => true,
            _ if children.iter().any(belongs_to_the_folder) => false,
            3 => true,
            2 => is_anonymous || !works.iter().all(|work| work.is_code()),
            _ => is_anonymous && works.len() > MAX_FILES_TESTED,
        };
        has_enough_people && self.any_holds_a_checker(works)
    }

    /// Looks for a definition of `check_board`, inside zips too.
    fn any_holds_a_checker(&mut self, entries: Vec<&TreeEntry>) -> bool {
        for entry in entries {
            let holds_a_checker = match self.open(entry) {
                Some(listing) => self.any_holds_a_checker(listing.children.iter().collect()),
                None => is_checker_file(entry),
            };
            if holds_a_checker {
                return true;
            }
        }
        false
    }

    fn open(&mut self, entry: &TreeEntry) -> Option<FolderListing> {
        if !entry.is_folder_or_zip() {
            return None;
        }
        if entry.role() == FileRole::Zip {
            self.zips_left = self.zips_left.checked_sub(1)?;
        }
        self.unpacker.open(entry).ok()
    }
}
