//! Reads the prefix that a course system, or LMS, writes in front of a student's file name.

use std::path::Path;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::attempt_time::{AttemptTime, numbers_in};
use super::hand_in::{DownloadLayout, Student};
use crate::grade::tree::{FileRole, TreeEntry};

/// What a course system says about one file or folder of a download.
pub(super) struct LmsFileName {
    pub layout: DownloadLayout,
    /// This key is the same for all of one student's files, and for nobody else's.
    pub student_key: String,
    pub student: Student,
    pub time: AttemptTime,
    /// Canvas's number for the file. A later upload has a higher one.
    pub file_id: Option<u64>,
    /// The student's own name for the file. A folder and a receipt have none.
    pub own_name: Option<String>,
    /// The name by which the system takes a file of feedback back, if it takes one.
    pub feedback_name: Option<String>,
}

/// Returns whether a file is named as a course system names a student's.
pub(crate) fn has_lms_name(path: &Path) -> bool {
    path.file_name().is_some_and(|name| LmsFileName::parse(&name.to_string_lossy()).is_some())
}

/// One system's way of naming files.
struct NamePattern {
    regex: Regex,
    read: fn(&Captures) -> Option<LmsFileName>,
}

impl NamePattern {
    /// Compiles a pattern in which white space is only for layout, and `.` matches any character.
    fn new(pattern: &str, read: fn(&Captures) -> Option<LmsFileName>) -> Self {
        let regex = Regex::new(&format!("(?sx)^{pattern}$")).expect("the pattern is a constant");
        Self { regex, read }
    }
}

/// Matches `Student One_31_assignsubmission_file_queens.py`.
const MOODLE: &str =
    r"(?<name>.*?) _ (?<id>\d+) _assignsubmission_ [a-z]+ (?: _ (?<own_name>.*) )?";

/// Matches `Lab_sone_attempt_2026-10-05-21-14-00_queens.py`, and its receipt, which ends in `.txt`.
/// The word before the date is in the teacher's language.
const BLACKBOARD: &str = r"
    (?<assignment_and_username>.+?) _ [^_]+ _ (?<date>\d{4} (?:-\d\d){5})
    (?: \.txt | _ (?<own_name>.+) )";

/// Matches `397-255 - Student One - Sep 24, 2024 926 PM - queens.py`. A space is written `\x20`.
///
/// Only the two numbers are constant. The date is what lies between a hyphen and a year.
const BRIGHTSPACE: &str = r"
    (?<prefix> (?<id>\d+) - \d+ \x20-\x20 (?<name>.+?) \x20? - \x20?
        (?<date> (?: \d\d? - [^-\x20]{1,4} - | [^-]*? ) \b 20\d\d \b .*? ) )
    (?: \x20-\x20 (?<own_name>.+) | (?: \. [A-Za-z]{2,5} )* )";

/// Matches the same where the year is of another calendar.
const BRIGHTSPACE_WITHOUT_YEAR: &str = r"
    (?<prefix> (?<id>\d+) - \d+ \x20-\x20 (?<name>.+?) \x20-\x20 (?<date> [^-]*? \d{3} [^-]*? ) )
    (?: \x20-\x20 (?<own_name>.+) )?";

/// Matches `onestudent_LATE_1001_77_queens.py`, and a text or a link that stands in for a file.
/// Under anonymous grading, `anon_a1B2c` stands in place of both the name and the id.
const CANVAS: &str = r"
    (?<prefix>
        (?: (?<late_and_anonymous>LATE_)? anon_ (?<anonymous_id>[A-Za-z0-9]{5})
          | (?<name>[^\x20.]*?) _ (?<late>LATE_)? (?<id>\d+) ) _ )
    (?: (?<file_id>\d+) _ (?<own_name>.+) | (?<page>(?:text|link)\.html) )";

/// The more particular patterns come first.
static PATTERNS: LazyLock<[NamePattern; 5]> = LazyLock::new(|| {
    [
        NamePattern::new(MOODLE, read_moodle),
        NamePattern::new(BRIGHTSPACE, read_brightspace),
        NamePattern::new(BRIGHTSPACE_WITHOUT_YEAR, read_brightspace),
        NamePattern::new(BLACKBOARD, read_blackboard),
        NamePattern::new(CANVAS, read_canvas),
    ]
});

impl LmsFileName {
    pub fn of(entry: &TreeEntry) -> Option<Self> {
        read_github_classroom(entry).or_else(|| Self::parse(&entry.name))
    }

    fn parse(name: &str) -> Option<Self> {
        // Every pattern has digits, and most names in a student's folder have none.
        if !name.contains(|c: char| c.is_ascii_digit()) {
            return None;
        }
        PATTERNS.iter().find_map(|pattern| (pattern.read)(&pattern.regex.captures(name)?))
    }

    /// Describes a file of a student's only attempt. An empty `own_name` is taken for none.
    pub fn new(layout: DownloadLayout, name: &str, id: &str, own_name: &str) -> Self {
        Self {
            layout,
            student_key: id.into(),
            student: Student { id: Some(id.into()), ..Student::named(name) },
            time: AttemptTime::default(),
            file_id: None,
            own_name: if own_name.is_empty() { None } else { Some(own_name.into()) },
            feedback_name: None,
        }
    }
}

/// Returns the text of a group that may have had no part in the match.
fn group_or_empty<'a>(found: &Captures<'a>, group: &str) -> &'a str {
    found.name(group).map_or("", |text| text.as_str())
}

/// GitHub Classroom clones each repository into `SLUG-submissions/SLUG-USERNAME`.
fn read_github_classroom(entry: &TreeEntry) -> Option<LmsFileName> {
    let path = std::path::absolute(&entry.path).ok()?;
    let parent = path.parent()?.file_name()?.to_str()?;
    let slug = parent.trim_end_matches(".zip").strip_suffix("-submissions")?;
    let username = entry.name.strip_prefix(slug)?.strip_prefix('-')?;
    let is_repository = entry.role() == FileRole::Folder && username != "submissions";
    is_repository.then(|| LmsFileName::new(DownloadLayout::GitHubClassroom, username, username, ""))
}

fn read_moodle(found: &Captures) -> Option<LmsFileName> {
    let name = &found["name"];
    let id = &found["id"];
    // Moodle takes the second word between underscores for the number.
    let one_word = name.replace('_', " ");
    Some(LmsFileName {
        student_key: format!("{id} {name}"),
        feedback_name: Some(format!("{one_word}_{id}_assignsubmission_file_feedback.html")),
        ..LmsFileName::new(DownloadLayout::Moodle, name, id, group_or_empty(found, "own_name"))
    })
}

/// The assignment's name and the username may both hold `_`, so the last word is only the likeliest
/// username, until a receipt or the gradebook says which it is.
fn read_blackboard(found: &Captures) -> Option<LmsFileName> {
    let prefix = &found["assignment_and_username"];
    let (_, username) = prefix.rsplit_once('_')?;
    let own_name = group_or_empty(found, "own_name");
    let mut parsed = LmsFileName::new(DownloadLayout::Blackboard, username, username, own_name);
    parsed.student_key = prefix.into();
    parsed.student.text_ending_in_id = Some(prefix.into());
    parsed.time = AttemptTime::of_numbers(numbers_in(&found["date"]));
    Some(parsed)
}

fn read_brightspace(found: &Captures) -> Option<LmsFileName> {
    let name = &found["name"];
    let id = &found["id"];
    Some(LmsFileName {
        student_key: format!("{id} {name}"),
        time: AttemptTime::of_date(&found["date"]),
        feedback_name: Some(format!("{} - feedback.html", &found["prefix"])),
        ..LmsFileName::new(DownloadLayout::Brightspace, name, id, group_or_empty(found, "own_name"))
    })
}

/// Canvas's pattern is so plain that a student's own `queens_2026_10_05.py` matches it too.
fn read_canvas(found: &Captures) -> Option<LmsFileName> {
    let file_id = group_or_empty(found, "file_id");
    let own_name = found.name("own_name").or(found.name("page"))?.as_str();
    let is_late = found.name("late").or(found.name("late_and_anonymous")).is_some();
    let mut parsed = if let Some(id) = found.name("anonymous_id") {
        let name = format!("anon_{}", id.as_str());
        let mut parsed = LmsFileName::new(DownloadLayout::Canvas, &name, &name, own_name);
        parsed.student.is_anonymous = true;
        parsed
    } else {
        let id = &found["id"];
        let has_ids = id.len().max(file_id.len()) >= 3
            && id != file_id
            && !looks_like_a_date(id, file_id, own_name);
        if !is_late && !has_ids {
            return None;
        }
        let name = &found["name"];
        let student_key = format!("{id} {name}");
        LmsFileName { student_key, ..LmsFileName::new(DownloadLayout::Canvas, name, id, own_name) }
    };
    parsed.student.is_late = is_late;
    parsed.file_id = file_id.parse().ok();
    // Canvas shows the student a file of feedback under the name of their own upload, such as
    // `queens.py`, so it has to be plain text.
    let prefix = &found["prefix"];
    parsed.feedback_name = parsed.file_id.map(|id| format!("{prefix}{id}_feedback.txt"));
    Some(parsed)
}

/// Recognises `2026_10_05` and `20261005_211400`, given their two numbers and the text after them.
fn looks_like_a_date(first: &str, second: &str, rest: &str) -> bool {
    let starts_with_year = first.get(..4).is_some_and(|year| ("2015".."2050").contains(&year));
    match (first.len(), second.len()) {
        (4, 2) => starts_with_year && rest.starts_with(|c: char| c.is_ascii_digit()),
        (8, 6) => starts_with_year,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_systems_prefix_is_read() {
        for (name, expected) in [
            ("onestudent_LATE_1001_77_my_2_file-1.py", "onestudent|1001|my_2_file-1.py"),
            ("group1_1001_77_a.py", "group1|1001|a.py"),
            ("LATE_anon_12345_77_a.py", "anon_12345|anon_12345|a.py"),
            ("Lab_sone_poging_2026-10-05-21-14-00_a.py", "sone|sone|a.py"),
            (
                "397-255 - 9001 - Student One- 24 September 2026 2126 - a.py",
                "9001 - Student One|397|a.py",
            ),
            ("398-255 - Two-Student-Sep 24, 2026 926 PM.py", "Two-Student|398|"),
            ("397-255 - Student One - 24-09-2026 2126 - a-1.py", "Student One|397|a-1.py"),
            ("397-255 - Student One - 2026-09-24 2126 - a.py", "Student One|397|a.py"),
            ("397-255 - Student One - 2026年9月24日 2126", "Student One|397|"),
            ("397-255 - Student One - 24 ก.ย. 2569 2126 - a.py", "Student One|397|a.py"),
            ("onestudent_1001_text.html", "onestudent|1001|text.html"),
            ("Student One_31_assignsubmission_file", "Student One|31|"),
            ("Student One_31_assignsubmission_file_", "Student One|31|"),
            ("Student_One_31_assignsubmission_file_a_1_2_b.py", "Student_One|31|a_1_2_b.py"),
            ("Lab_3_sone_attempt_2026-10-05-21-14-00_a.py", "sone|sone|a.py"),
            ("Lab 3_sone_attempt_2026-10-05-21-14-00.txt", "sone|sone|"),
            ("397-255 - Student One-Two - Sep 24, 2024 926 PM", "Student One-Two|397|"),
            (
                "397-255 - Student One - 4 May, 2024 9_26 AM - a - Copy.py",
                "Student One|397|a - Copy.py",
            ),
        ] {
            let LmsFileName { student, own_name, .. } = LmsFileName::parse(name).expect(name);
            let own_name = own_name.unwrap_or_default();
            assert_eq!(format!("{}|{}|{own_name}", student.name, student.id.unwrap()), expected);
        }
    }

    #[test]
    fn a_students_own_numbers_are_no_prefix() {
        for name in [
            "ann_2026_10_05.py",
            "ann_20261005_211400_final.py",
            "ann_4_4_x.png",
            "2026-10 - queens - final.py",
            "queens_100_100_big.png",
        ] {
            assert!(LmsFileName::parse(name).is_none(), "{name}");
        }
    }
}
