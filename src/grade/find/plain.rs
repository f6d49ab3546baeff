//! Sorts a folder that no course system made: students' own folders, zips and loose files.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use super::hand_in::{Attempt, Class, DownloadLayout, FoundHandIn, Student};
use super::helpers::{has_several_checkers, helpers_of};
use super::ignored::{IgnoreReason, IgnoredFile};
use super::picture_owner::owner_of_picture;
use crate::grade::tree::{FileRole, TreeEntry};

/// The helpers of each loose file of code, by that file's path.
type HelpersByFile<'a> = BTreeMap<&'a Path, Vec<TreeEntry>>;

/// The entries of each student, by the stem that they share. So `ann.zip` and the folder `ann` that
/// it was unpacked to are one student's.
type EntriesByStudent<'a> = BTreeMap<&'a str, Vec<&'a TreeEntry>>;

/// Adds `entries` to the class. They lie side by side, and none of them is itself a class.
pub(super) fn add_entries(
    class: &mut Class,
    entries: &[&TreeEntry],
    python_modules: &HashSet<String>,
) {
    let helpers = find_helpers(entries, python_modules);
    let helper_paths = paths_without_a_row(&helpers);
    let students_have_folders = entries.iter().any(|entry| is_zip_or_folder_of_code(entry));

    let mut students = EntriesByStudent::new();
    let mut pictures = Vec::new();
    for &entry in entries {
        if helper_paths.contains(entry.path.as_path()) {
            class.ignored.push(IgnoredFile::new(entry, IgnoreReason::HelperModule));
            continue;
        }
        match entry.role() {
            FileRole::Folder if !students_have_folders && is_folder_for_pictures(entry) => {
                pictures.push(entry);
            }
            FileRole::Folder | FileRole::Zip | FileRole::Code | FileRole::Unopenable => {
                students.entry(entry.stem()).or_default().push(entry);
            }
            FileRole::Picture => pictures.push(entry),
            FileRole::Clutter => class.ignored.push(IgnoredFile::new(entry, IgnoreReason::Clutter)),
            FileRole::Other => {
                class.ignored.push(IgnoredFile::new(entry, IgnoreReason::NotASubmission));
            }
        }
    }
    assign_pictures(&pictures, &mut students, &mut class.ignored);

    for own_entries in students.into_values() {
        let own_helpers = helpers.get(own_entries[0].path.as_path()).cloned().unwrap_or_default();
        class.hand_ins.push(hand_in_of(&own_entries, own_helpers));
    }
}

fn find_helpers<'a>(
    entries: &[&'a TreeEntry],
    python_modules: &HashSet<String>,
) -> HelpersByFile<'a> {
    let by_name: BTreeMap<&str, &TreeEntry> =
        entries.iter().map(|&entry| (entry.name.as_str(), entry)).collect();
    let find_neighbour = |name: &str| by_name.get(name).map(|&entry| entry.clone());
    let has_classmates = || has_several_checkers(entries.iter().copied());
    let mut helpers = HelpersByFile::new();
    for entry in entries.iter().filter(|entry| entry.is_code()) {
        let found = helpers_of(entry, python_modules, has_classmates, find_neighbour);
        helpers.insert(&entry.path, found);
    }
    helpers
}

/// Returns the paths of the helpers of every file that is not itself a helper.
///
/// Two files that only import each other help nobody else, and must not both lose their rows.
fn paths_without_a_row<'a>(helpers: &'a HelpersByFile) -> HashSet<&'a Path> {
    let imported: HashSet<&Path> =
        helpers.values().flatten().map(|helper| helper.path.as_path()).collect();
    helpers
        .iter()
        .filter(|(importer, _)| !imported.contains(*importer))
        .flat_map(|(_, its_helpers)| its_helpers)
        .map(|helper| helper.path.as_path())
        .collect()
}

fn is_zip_or_folder_of_code(entry: &TreeEntry) -> bool {
    let is_folder_of_code = entry.role() == FileRole::Folder && entry.contains(TreeEntry::is_code);
    is_folder_of_code || entry.role() == FileRole::Zip
}

fn is_folder_for_pictures(folder: &TreeEntry) -> bool {
    !folder.contains_role(&[FileRole::Code, FileRole::Zip, FileRole::Unopenable])
}

/// Gives each picture to the only file of code, or else to the student whom it is named after.
fn assign_pictures<'a>(
    pictures: &[&'a TreeEntry],
    students: &mut EntriesByStudent<'a>,
    ignored: &mut Vec<IgnoredFile>,
) {
    let works: Vec<&TreeEntry> = students.values().map(|entries| entries[0]).collect();
    for &picture in pictures {
        let owner = match works[..] {
            [only] if only.is_code() => Some(only),
            _ => owner_of_picture(picture, &works),
        };
        match owner {
            Some(owner) => students.entry(owner.stem()).or_default().push(picture),
            None => ignored.push(IgnoredFile::new(picture, IgnoreReason::PictureWithoutOwner)),
        }
    }
}

/// Makes one hand-in of a student's entries, of which the first gives it its name.
pub(super) fn hand_in_of(own_entries: &[&TreeEntry], helpers: Vec<TreeEntry>) -> FoundHandIn {
    let first = own_entries[0];
    let student = (!is_loose_file(first)).then(|| Student::named(first.stem()));

    let code_files = own_entries.iter().filter(|entry| entry.is_code()).count();
    let has_only_files =
        own_entries.iter().all(|entry| is_loose_file(entry) || entry.role() == FileRole::Picture);
    let main = (has_only_files && code_files <= 1).then(|| PathBuf::from(&first.name));

    let mut entries: Vec<TreeEntry> = own_entries.iter().copied().cloned().collect();
    entries.extend(helpers);
    FoundHandIn {
        is_bare_file: own_entries.iter().all(|entry| is_loose_file(entry)),
        main,
        attempts: vec![Attempt { entries, has_text: false }],
        ..FoundHandIn::empty(DownloadLayout::Plain, student, first.path.clone())
    }
}

/// A file of any other kind counts too, as it gets this far only by being named on the command line.
fn is_loose_file(entry: &TreeEntry) -> bool {
    matches!(entry.role(), FileRole::Code | FileRole::Other)
}
