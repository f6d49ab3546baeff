//! Reads the prefix that a course system, or LMS, writes in front of a student's file name.

use std::path::Path;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::hand_in::{DownloadLayout, Student};
use super::names::is_personal;

/// What a course system says about one file or folder of a download.
pub(super) struct LmsFileName {
    pub layout: DownloadLayout,
    /// This key is the same for all of one student's files, and for nobody else's.
    pub student_key: String,
    pub student: Student,
    /// The numbers of the attempt's date and time, so that a later attempt sorts higher.
    pub attempt: Vec<u64>,
    /// Among files of one name in one attempt, a later one has a higher version.
    pub version: u64,
    /// The student's own name for the file. A folder and a receipt have none.
    pub own_name: Option<String>,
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
const BLACKBOARD: &str = r"
    (?<assignment_and_username>.+?) _attempt_ (?<date>\d{4} (?:-\d\d){5})
    (?: \.txt | _ (?<own_name>.+) )";

/// Matches `397-255 - Student One - Sep 24, 2024 926 PM - queens.py`. A space is written `\x20`.
const BRIGHTSPACE: &str = r"
    (?<id>\d+) - \d+ \x20-\x20 (?<name>.+?) \x20-\x20
    (?<date> [^-]* \d{4} \x20 [\d:_\x20]+? (?: \x20? [AaPp] \.? [Mm] \.? )? )
    (?: \x20-\x20 (?<own_name>.+) )?";

/// Matches `onestudent_LATE_1001_77_queens.py`, and a text or a link that stands in for a file.
const CANVAS: &str = r"
    (?<name>[^\x20.]*?) _ (?<late>LATE_)? (?<id>\d+) _
    (?: (?<file_id>\d+) _ (?<own_name>.+) | (?<page>(?:text|link)\.html) )";

/// The more particular patterns come first.
static PATTERNS: LazyLock<[NamePattern; 4]> = LazyLock::new(|| {
    [
        NamePattern::new(MOODLE, read_moodle),
        NamePattern::new(BLACKBOARD, read_blackboard),
        NamePattern::new(BRIGHTSPACE, read_brightspace),
        NamePattern::new(CANVAS, read_canvas),
    ]
});

impl LmsFileName {
    pub fn parse(name: &str) -> Option<Self> {
        // Every pattern has digits, and most names in a student's folder have none.
        if !name.contains(|c: char| c.is_ascii_digit()) {
            return None;
        }
        PATTERNS.iter().find_map(|pattern| (pattern.read)(&pattern.regex.captures(name)?))
    }

    /// Describes a file of a student's only attempt. An empty `own_name` is taken for none.
    fn new(layout: DownloadLayout, name: &str, id: &str, own_name: &str) -> Self {
        Self {
            layout,
            student_key: id.into(),
            student: Student { name: name.into(), id: Some(id.into()), is_late: false },
            attempt: Vec::new(),
            version: 0,
            own_name: if own_name.is_empty() { None } else { Some(own_name.into()) },
        }
    }
}

/// Returns the text of a group that may have had no part in the match.
fn group_or_empty<'a>(found: &Captures<'a>, group: &str) -> &'a str {
    found.name(group).map_or("", |text| text.as_str())
}

/// Returns each run of digits in the text as a number.
pub(super) fn numbers_in(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

fn read_moodle(found: &Captures) -> Option<LmsFileName> {
    let own_name = group_or_empty(found, "own_name");
    Some(LmsFileName::new(DownloadLayout::Moodle, &found["name"], &found["id"], own_name))
}

/// The assignment's name and the username may both hold `_`, so only a receipt tells them apart.
fn read_blackboard(found: &Captures) -> Option<LmsFileName> {
    let prefix = &found["assignment_and_username"];
    let (_, username) = prefix.rsplit_once('_')?;
    let own_name = group_or_empty(found, "own_name");
    Some(LmsFileName {
        student_key: prefix.into(),
        attempt: numbers_in(&found["date"]),
        ..LmsFileName::new(DownloadLayout::Blackboard, username, username, own_name)
    })
}

fn read_brightspace(found: &Captures) -> Option<LmsFileName> {
    let name = &found["name"];
    let id = &found["id"];
    Some(LmsFileName {
        student_key: format!("{id} {name}"),
        attempt: parse_brightspace_date(&found["date"])?,
        ..LmsFileName::new(DownloadLayout::Brightspace, name, id, group_or_empty(found, "own_name"))
    })
}

/// Reads `Sep 24, 2024 926 PM` as `[2024, 8, 24, 2126]`. An unknown month is taken for January.
fn parse_brightspace_date(date: &str) -> Option<Vec<u64>> {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    const NOON: u64 = 1200;

    let date = date.to_lowercase().replace([':', '_', '.'], "");
    let month = MONTHS.iter().position(|month| date.contains(month)).unwrap_or(0) as u64;
    let [day, year, clock] = numbers_in(&date)[..] else { return None };
    let time = if date.ends_with("am") {
        clock % NOON
    } else if date.ends_with("pm") {
        clock % NOON + NOON
    } else {
        clock
    };
    Some(vec![year, month, day, time])
}

/// Canvas's pattern is so plain that a student's own `queens_2026_10_05.py` matches it too.
fn read_canvas(found: &Captures) -> Option<LmsFileName> {
    let name = &found["name"];
    let id = &found["id"];
    let file_id = group_or_empty(found, "file_id");
    let own_name = found.name("own_name").or(found.name("page"))?.as_str();
    let is_late = found.name("late").is_some();

    let has_ids = id.len().max(file_id.len()) >= 3 && !looks_like_a_date(id, file_id, own_name);
    let has_students_name = name.is_empty() || is_personal(name);
    let is_from_canvas = is_late || (has_ids && has_students_name);
    if !is_from_canvas {
        return None;
    }
    let own_name = without_resubmission_number(own_name).unwrap_or(own_name.into());
    let mut parsed = LmsFileName::new(DownloadLayout::Canvas, name, id, &own_name);
    parsed.student.is_late = is_late;
    parsed.version = file_id.parse().unwrap_or(0);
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

/// Turns `helpers-1.py` into `helpers.py`, as which it is imported.
///
/// Pictures keep their numbers, because two different ones may be `shot-1` and `shot-2`.
fn without_resubmission_number(name: &str) -> Option<String> {
    let (numbered_stem, extension) = name.rsplit_once('.')?;
    let (stem, number) = numbered_stem.rsplit_once('-')?;
    let is_work = ["py", "txt", "ipynb", "zip"].contains(&extension.to_lowercase().as_str());
    (is_work && number.parse::<u8>().is_ok()).then(|| format!("{stem}.{extension}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_systems_prefix_is_read() {
        for (name, expected) in [
            ("onestudent_LATE_1001_77_my_2_file-1.py", "onestudent|1001|my_2_file.py"),
            ("onestudent_1001_77_queens.py-2.txt", "onestudent|1001|queens.py.txt"),
            ("onestudent_1001_77_shot-1.png", "onestudent|1001|shot-1.png"),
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
            "queens_100_100_big.png",
        ] {
            assert!(LmsFileName::parse(name).is_none(), "{name}");
        }
    }

    #[test]
    fn brightspaces_dates_sort_by_time() {
        let dates = [
            "Sep 9, 2024 1205 AM",
            "Sep 9, 2024 926 AM",
            "Sep 9, 2024 1205 PM",
            "Sep 9, 2024 105 PM",
            "Sep 24, 2024 100 AM",
            "Oct 1, 2024 100 AM",
            "Jan 1, 2025 100 AM",
        ];
        let attempts =
            dates.map(|date| LmsFileName::parse(&format!("1-2 - A B - {date}")).unwrap().attempt);
        assert!(attempts.is_sorted_by(|a, b| a < b), "{attempts:?}");
    }
}
