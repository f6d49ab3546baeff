//! The names of the files in a report's folder, and how to recognise an earlier report.

use std::path::Path;

use crate::platform::native::files::begins_with;

pub(crate) const CLASS_PAGE: &str = "index.html";
pub(crate) const ADJUSTMENTS: &str = "adjustments.csv";
pub(super) const CONTACT_SHEET: &str = "pictures.html";
pub(super) const GRADES: &str = "grades.csv";
pub(super) const GRADEBOOK: &str = "gradebook.csv";
pub(super) const FEEDBACK_ZIP: &str = "feedback.zip";
pub(super) const FEEDBACK_FOLDER: &str = "feedback";
pub(super) const PICTURES_FOLDER: &str = "pictures";
/// This file lists the others, so that a later run knows which are Checkboard's own.
pub(super) const MANIFEST: &str = ".checkboard-report.json";

/// Everything that a report may write.
pub(crate) const ALL: [&str; 9] = [
    CLASS_PAGE,
    ADJUSTMENTS,
    CONTACT_SHEET,
    GRADES,
    GRADEBOOK,
    FEEDBACK_ZIP,
    FEEDBACK_FOLDER,
    PICTURES_FOLDER,
    MANIFEST,
];

/// Every page begins with this text, by which a later run recognises it.
pub(super) const PAGE_START: &str = "<!DOCTYPE html><html lang=\"en\"><meta charset=\"utf-8\"><meta name=\"generator\" content=\"Checkboard\">";

/// Returns whether a folder holds an earlier report, and so is no student's work.
pub(crate) fn is_report(folder: &Path) -> bool {
    folder.join(MANIFEST).is_file() || begins_with(&folder.join(CLASS_PAGE), PAGE_START)
}
