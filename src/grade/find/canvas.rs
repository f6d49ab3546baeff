//! Works out what Canvas's names leave unsaid: a file's attempt, and its name before Canvas's suffix.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::attempt_time::AttemptTime;
use super::lms_file::LmsFile;

/// Canvas adds a number to a name that the student has uploaded before, and from the eighth time a
/// UUID. Pictures keep theirs, because two different ones may be `shot-1` and `shot-2`.
static SUFFIX: LazyLock<Regex> = LazyLock::new(|| {
    let uuid = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}";
    Regex::new(&format!(r"(?i)-(?:\d{{1,2}}|{uuid})(\.(?:py\.txt|py|txt|ipynb|zip))$"))
        .expect("the pattern is a constant")
});

/// Gives a time and a name to each of one student's files.
///
/// A download holds only the current attempt, so files are of different attempts only if they come
/// from different downloads, or if only some are late.
pub(super) fn find_attempts(files: &mut [LmsFile]) {
    let mut updates = Vec::new();
    for file in files.iter() {
        let attempt: Vec<&LmsFile> =
            files.iter().filter(|other| is_same_attempt(file, other)).collect();
        // A text or a link has no number, so nothing says when it was handed in.
        let time = match attempt.iter().filter_map(|other| other.name.file_id).max() {
            Some(last_upload) => AttemptTime::of_numbers(vec![last_upload]),
            None => AttemptTime::unknown("a text or a link"),
        };
        // `hw-1.py` and `hw-2.py` in one attempt are two files, which must keep their names.
        let namesakes =
            attempt.iter().filter(|other| without_suffix(other) == without_suffix(file));
        let own_name =
            if namesakes.count() == 1 { without_suffix(file) } else { file.name.own_name.clone() };
        updates.push((time, own_name));
    }
    for (file, (time, own_name)) in files.iter_mut().zip(updates) {
        file.name.time = time;
        file.name.own_name = own_name;
    }
}

fn is_same_attempt(a: &LmsFile, b: &LmsFile) -> bool {
    a.entry.path.parent() == b.entry.path.parent()
        && a.name.student.is_late == b.name.student.is_late
}

/// Turns `helpers-1.py` into `helpers.py`, as which it is imported.
fn without_suffix(file: &LmsFile) -> Option<String> {
    Some(SUFFIX.replace(file.name.own_name.as_ref()?, "$1").into())
}
