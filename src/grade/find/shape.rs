//! Decides which folders and zips hold several students' work. No word in a name has any meaning
//! here, unless the gradebook has it. `docs/grading.md` states the same rule.

use std::collections::{BTreeMap, HashSet};

use super::gradescope;
use super::hand_in::{DownloadLayout, MAX_FILES_TESTED};
use super::helpers::is_checker_file;
use super::lms_file_name::LmsFileName;
use super::picture_owner::owner_of_picture;
use crate::grade::tree::{FileRole, FolderListing, TreeEntry, Unpacker};
use crate::student::STARTER_NAME;

/// This many zips are enough to recognise a class, and few enough that deep nesting costs little.
const MAX_ZIPS_OPENED: usize = 40;

/// Says whether a name is that of a student in the gradebook. Without a gradebook, none is.
pub(super) type IsStudent<'a> = dyn Fn(&str) -> bool + 'a;

/// What the contents of a file, a folder or a zip say about it.
enum Shape {
    /// It has no `check_board`.
    NoChecker,
    OneHandIn,
    /// It may be a few students, or one student's versions, and what lies beside it has to decide.
    Several {
        names: Vec<String>,
        is_class_if_named: bool,
    },
    /// It holds a course system's download, or more checkers than one student may have.
    Class,
}

/// Returns, for each of some entries that lie side by side, whether it holds several students.
///
/// An entry with a few checkers does only if all the others do too. `are_named` says that the
/// entries were named on the command line, where a class may stand beside a late student.
pub(super) fn find_classes(
    entries: &[&TreeEntry],
    is_student: &IsStudent,
    are_named: bool,
) -> Vec<bool> {
    let shapes: Vec<Shape> =
        entries.iter().map(|entry| ShapeFinder::new(is_student).of(entry)).collect();
    let mut names_seen = HashSet::new();
    let mut are_sections = true;
    for shape in &shapes {
        match shape {
            Shape::OneHandIn => are_sections = false,
            // Sections hold different students, but students give their files the same names.
            Shape::Several { names, .. } => {
                for name in names {
                    let is_new = names_seen.insert(name);
                    are_sections = are_sections && is_new;
                }
            }
            Shape::NoChecker | Shape::Class => {}
        }
    }
    let is_class = |shape: &Shape| match shape {
        Shape::NoChecker | Shape::OneHandIn => false,
        Shape::Several { is_class_if_named, .. } => {
            are_sections || (are_named && *is_class_if_named)
        }
        Shape::Class => true,
    };
    shapes.iter().map(is_class).collect()
}

/// Looks into one entry, and opens a limited number of the zips in it.
struct ShapeFinder<'a> {
    is_student: &'a IsStudent<'a>,
    zips_left: usize,
    unpacker: Unpacker,
}

impl<'a> ShapeFinder<'a> {
    fn new(is_student: &'a IsStudent<'a>) -> Self {
        Self { is_student, zips_left: MAX_ZIPS_OPENED, unpacker: Unpacker::default() }
    }

    fn of(&mut self, entry: &TreeEntry) -> Shape {
        let Some(listing) = self.open(entry) else {
            return if is_checker_file(entry) { Shape::OneHandIn } else { Shape::NoChecker };
        };
        let is_from_the_window = listing.main.is_some();
        if is_from_the_window || (self.is_student)(entry.stem()) {
            return Shape::OneHandIn;
        }
        if let Some(shape) = shape_of_download(&listing.children) {
            return shape;
        }
        // A zip and the folder that it was unpacked to have one stem, and so are one work.
        let mut works: BTreeMap<&str, (&TreeEntry, Shape)> = BTreeMap::new();
        for child in listing.children.iter() {
            match self.of(child) {
                Shape::NoChecker => {}
                Shape::Class => return Shape::Class,
                shape => _ = works.insert(child.stem(), (child, shape)),
            }
            if works.len() > MAX_FILES_TESTED {
                return Shape::Class;
            }
        }
        self.of_works(&listing.children, works.into_values().collect())
    }

    /// `works` are those of the `children` that have a checker, each with its own shape.
    fn of_works(&self, children: &[TreeEntry], mut works: Vec<(&TreeEntry, Shape)>) -> Shape {
        let entries: Vec<&TreeEntry> = works.iter().map(|(entry, _)| *entry).collect();
        if entries.iter().any(|work| (self.is_student)(work.stem())) {
            return Shape::Class;
        }
        let are_all_folders = entries.iter().all(|work| work.is_folder_or_zip());
        // A .rar beside one folder or zip of work is most likely a classmate's.
        let has_classmate = are_all_folders && children.iter().any(TreeEntry::is_other_archive);
        if works.is_empty() {
            Shape::NoChecker
        } else if works.len() == 1 && !has_classmate {
            works.remove(0).1
        } else if !are_all_folders && has_signs_of_one_student(children, &entries) {
            Shape::OneHandIn
        } else {
            let names = entries.iter().map(|work| work.stem().into()).collect();
            Shape::Several { names, is_class_if_named: are_all_folders }
        }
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

/// Returns `None` unless a course system has named most of the work among these entries.
fn shape_of_download(entries: &[TreeEntry]) -> Option<Shape> {
    if entries.iter().any(gradescope::is_metadata) {
        return Some(Shape::Class);
    }
    let names: Vec<LmsFileName> = entries.iter().filter_map(LmsFileName::of).collect();
    let is_other_work = |entry: &&TreeEntry| {
        (entry.is_code() || entry.is_folder_or_zip()) && LmsFileName::of(entry).is_none()
    };
    if names.len() <= entries.iter().filter(is_other_work).count() {
        return None;
    }
    // A student's own `cs_101_2_queens.py` looks like a Canvas download of one student.
    let key = &names[0].student_key;
    let may_be_chance =
        names.iter().all(|name| name.layout == DownloadLayout::Canvas && name.student_key == *key);
    let uncertain = Shape::Several { names: vec![key.clone()], is_class_if_named: true };
    Some(if may_be_chance { uncertain } else { Shape::Class })
}

/// A class has no file with the starter's name, and no picture that is named after nobody.
fn has_signs_of_one_student(children: &[TreeEntry], works: &[&TreeEntry]) -> bool {
    children.iter().any(|child| {
        child.name == STARTER_NAME
            || (child.role() == FileRole::Picture && owner_of_picture(child, works).is_none())
    })
}
