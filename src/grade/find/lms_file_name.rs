//! What course systems write in front of a student's files.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::names::is_personal;
use super::{DownloadLayout, Student};

pub(super) struct LmsFileName {
    pub layout: DownloadLayout,
    /// The same for all of one student's files, and for nobody else's.
    pub key: String,
    pub student: Student,
    /// A later attempt sorts higher.
    pub attempt: Vec<u64>,
    /// Among files of one name in one attempt, a later one has a higher number.
    pub version: u64,
    /// The student's own name for the file. A folder and a receipt have none.
    pub own_name: String,
}

type Reader = fn(&Captures) -> Option<LmsFileName>;

/// The more particular patterns come first.
static PATTERNS: LazyLock<Vec<(Regex, Reader)>> = LazyLock::new(|| {
    let patterns: [(&str, Reader); 4] = [
        (r"^(.*?)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?$", moodle),
        (r"^(.+?)_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))$", blackboard),
        (
            r"^(\d+)-\d+ - (.+?) - ([^-]*\d{4} [\d:_ ]+?(?: ?[AaPp]\.?[Mm]\.?)?)(?: - (.+))?$",
            brightspace,
        ),
        (r"^([^ .]*?)_(LATE_)?(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$", canvas),
    ];
    let compiled = |(pattern, reader)| Some((Regex::new(&format!("(?s){pattern}")).ok()?, reader));
    patterns.into_iter().filter_map(compiled).collect()
});

impl LmsFileName {
    pub fn of(name: &str) -> Option<Self> {
        // Each pattern has digits, and most names in a student's folder have none.
        let patterns = PATTERNS.iter().filter(|_| name.contains(|c: char| c.is_ascii_digit()));
        patterns.into_iter().find_map(|(pattern, read)| read(&pattern.captures(name)?))
    }

    pub fn new(layout: DownloadLayout, name: &str, id: &str, own_name: &str) -> Self {
        let student = Student { name: name.into(), id: Some(id.into()), is_late: false };
        let own_name = own_name.into();
        Self { layout, key: id.into(), student, attempt: Vec::new(), version: 0, own_name }
    }
}

fn part<'a>(found: &Captures<'a>, group: usize) -> &'a str {
    found.get(group).map_or("", |part| part.as_str())
}

pub(super) fn numbers(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

fn moodle(found: &Captures) -> Option<LmsFileName> {
    Some(LmsFileName::new(DownloadLayout::Moodle, &found[1], &found[2], part(found, 3)))
}

/// The assignment's name and the username may both hold `_`. A receipt tells them apart.
fn blackboard(found: &Captures) -> Option<LmsFileName> {
    let (_, username) = found[1].rsplit_once('_')?;
    let stamp = LmsFileName::new(DownloadLayout::Blackboard, username, username, part(found, 3));
    Some(LmsFileName { key: found[1].into(), attempt: numbers(&found[2]), ..stamp })
}

/// The name and the username on a receipt's line `Name: Full Name (username)`.
pub(super) fn name_on_receipt(receipt: &str) -> Option<(&str, &str)> {
    let (_, line) = receipt.lines().next()?.split_once(':')?;
    line.trim().strip_suffix(')')?.rsplit_once(" (")
}

fn brightspace(found: &Captures) -> Option<LmsFileName> {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let date = found[3].to_lowercase().replace([':', '_', '.'], "");
    let month = MONTHS.iter().position(|month| date.contains(month)).unwrap_or(0) as u64;
    let [day, year, time] = numbers(&date)[..] else { return None };
    let time = match (date.ends_with("am"), date.ends_with("pm")) {
        (false, false) => time,
        (_, is_afternoon) => time % 1200 + 1200 * u64::from(is_afternoon),
    };
    let stamp = LmsFileName::new(DownloadLayout::Brightspace, &found[2], &found[1], part(found, 4));
    let key = format!("{} {}", &found[1], &found[2]);
    Some(LmsFileName { key, attempt: vec![year, month, day, time], ..stamp })
}

/// Its pattern is so plain that a student's own `queens_2026_10_05.py` has it too.
fn canvas(found: &Captures) -> Option<LmsFileName> {
    let (name, is_late, id, file) = (&found[1], found.get(2).is_some(), &found[3], part(found, 4));
    let own_name = found.get(5).or(found.get(6))?.as_str();
    let is_year = id.len() >= 4 && ("2015".."2050").contains(&&id[..4]);
    let is_date = match (id.len(), file.len()) {
        (4, 2) => is_year && own_name.starts_with(|c: char| c.is_ascii_digit()),
        (8, 6) => is_year,
        _ => false,
    };
    let is_id = id.len().max(file.len()) >= 3 && !is_date;
    let mut stamp =
        LmsFileName::new(DownloadLayout::Canvas, name, id, &without_resubmission_number(own_name));
    (stamp.student.is_late, stamp.version) = (is_late, file.parse().unwrap_or(0));
    (is_late || (is_id && (name.is_empty() || is_personal(name)))).then_some(stamp)
}

/// `helpers-1.py` is imported as `helpers`. Pictures keep theirs, as two may be `shot-1` and `shot-2`.
fn without_resubmission_number(name: &str) -> String {
    let strip = || {
        let (stem, extension) = name.rsplit_once('.')?;
        let (stem, number) = stem.rsplit_once('-')?;
        let is_work = ["py", "txt", "ipynb", "zip"].contains(&&extension.to_lowercase()[..]);
        (is_work && number.parse::<u8>().is_ok()).then(|| format!("{stem}.{extension}"))
    };
    strip().unwrap_or(name.into())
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
            let LmsFileName { student, own_name, .. } = LmsFileName::of(name).expect(name);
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
            assert!(LmsFileName::of(name).is_none(), "{name}");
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
            dates.map(|date| LmsFileName::of(&format!("1-2 - A B - {date}")).unwrap().attempt);
        assert!(attempts.is_sorted_by(|a, b| a < b), "{attempts:?}");
    }
}
