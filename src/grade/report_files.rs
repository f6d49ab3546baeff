//! The names of the files in a report's folder, and how to recognise an earlier report.

use std::path::Path;

use crate::platform::native::files::begins_with;

pub(crate) const CLASS_PAGE: &str = "index.html";
pub(super) const GRADES: &str = "grades.csv";
pub(super) const GRADEBOOK: &str = "gradebook.csv";
pub(super) const FEEDBACK_FOLDER: &str = "feedback";
pub(super) const PICTURES_FOLDER: &str = "pictures";

/// Everything that a report may write, in the order in which it is put in place.
pub(crate) const ALL: [&str; 5] = [PICTURES_FOLDER, FEEDBACK_FOLDER, GRADES, GRADEBOOK, CLASS_PAGE];

/// Every page begins with this text, by which a later run recognises it.
pub(super) const PAGE_START: &str = "<!DOCTYPE html><html lang=\"en\"><meta charset=\"utf-8\"><meta name=\"generator\" content=\"Checkboard\">";

/// Returns whether a folder holds an earlier report, and so is no student's work.
pub(crate) fn is_report(folder: &Path) -> bool {
    begins_with(&folder.join(CLASS_PAGE), PAGE_START)
}
