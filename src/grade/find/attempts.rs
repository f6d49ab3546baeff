//! Gathers the files that a course system named after one student into that student's attempts.

use super::attempt_time::AttemptTime;
use super::canvas;
use super::hand_in::{Attempt, DownloadLayout, FoundHandIn, Student};
use super::ignored::{IgnoreReason, IgnoredFile};
use super::lms_file::LmsFile;
use crate::grade::tree::{FileRole, TreeEntry};
use crate::text::decode;

/// The files in which Canvas and Moodle put a text or a link.
const TEXT_PAGES: [&str; 3] = ["text.html", "link.html", "onlinetext.html"];

/// Makes one hand-in of a student's files, of which there is at least one.
///
/// A file that a later one has replaced is added to `ignored`.
pub(super) fn gather_hand_in(
    mut files: Vec<LmsFile>,
    ignored: &mut Vec<IgnoredFile>,
) -> FoundHandIn {
    if files[0].name.layout == DownloadLayout::Canvas {
        canvas::find_attempts(&mut files);
    }
    // Where names have no time, nothing says which of two downloads is the later.
    for file in files.iter_mut().filter(|file| file.name.time == AttemptTime::default()) {
        let download = file.entry.path.parent().unwrap_or(&file.entry.path);
        file.name.time = AttemptTime::unknown(&download.to_string_lossy());
    }
    // Reversing a stable sort puts the latest file first, and among equals the one found last.
    files.sort_by_key(|file| (file.name.time.clone(), file.name.file_id));
    files.reverse();
    let latest = &files[0];
    let student = identify_student(&files);
    let mut hand_in =
        FoundHandIn::empty(latest.name.layout, Some(student), latest.entry.path.clone());
    hand_in.is_order_known =
        files.iter().all(|file| file.name.time.can_be_compared_with(&latest.name.time));
    hand_in.feedback_name = files.iter().find_map(|file| file.name.feedback_name.clone());

    for same_attempt in files.chunk_by(|a, b| a.name.time == b.name.time) {
        hand_in.attempts.push(gather_attempt(same_attempt, ignored));
    }
    hand_in
}

fn identify_student(files: &[LmsFile]) -> Student {
    let mut student = files[0].name.student.clone();
    student.is_late = files.iter().any(|file| file.name.student.is_late);
    for file in files.iter().filter(|file| file.is_receipt()) {
        let receipt = file.entry.read_source().unwrap_or_default();
        if let Some((name, username)) = name_and_username(&decode(&receipt)) {
            student.name = name.into();
            student.id = Some(username.into());
            student.text_ending_in_id = None;
        }
    }
    student
}

/// Reads a receipt's first line, which is `Name: Full Name (username)`.
fn name_and_username(receipt: &str) -> Option<(&str, &str)> {
    let (_, value) = receipt.lines().next()?.split_once(':')?;
    value.trim().strip_suffix(')')?.rsplit_once(" (")
}

/// Keeps the first file of each name, which is the latest. Pictures are all kept.
fn gather_attempt(files: &[LmsFile], ignored: &mut Vec<IgnoredFile>) -> Attempt {
    let mut entries: Vec<TreeEntry> = Vec::new();
    for entry in files.iter().filter(|file| !file.is_receipt()).flat_map(LmsFile::own_entries) {
        let is_replaced =
            entry.role() != FileRole::Picture && entries.iter().any(|kept| kept.name == entry.name);
        if is_replaced {
            ignored.push(IgnoredFile::new(&entry, IgnoreReason::Replaced));
        } else {
            entries.push(entry);
        }
    }
    entries.sort_by(|a, b| a.name.cmp(&b.name));
    // Blackboard puts a typed text in the receipt.
    let has_text = files.iter().all(LmsFile::is_receipt)
        || files.iter().any(is_receipt_with_code)
        || entries.iter().any(|entry| TEXT_PAGES.contains(&entry.name.as_str()));
    Attempt { entries, has_text }
}

fn is_receipt_with_code(file: &LmsFile) -> bool {
    let has_code =
        |receipt: Vec<u8>| decode(&receipt).replace("&nbsp;", " ").contains("def check_board");
    file.is_receipt() && file.entry.read_source().is_ok_and(has_code)
}
