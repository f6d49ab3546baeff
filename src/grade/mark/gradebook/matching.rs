//! Finds each hand-in's row in a gradebook. Where two rows or two hand-ins fit, none is matched.

use std::collections::{BTreeSet, HashMap};
use std::fmt::{self, Display};

use anyhow::{Result, ensure};
use unicode_normalization::UnicodeNormalization;

use super::export::GradebookExport;
use crate::grade::find::{DownloadLayout, FoundHandIn};

/// How the hand-ins of a class fit the rows of a gradebook.
pub(crate) struct Matching {
    /// The heading of the column that takes the marks.
    pub column: String,
    pub matched: Vec<MatchedHandIn>,
    pub unmatched: Vec<UnmatchedHandIn>,
    /// The students in the gradebook whom no hand-in could be from.
    pub absent: Vec<String>,
}

pub(crate) struct MatchedHandIn {
    /// The index of the hand-in in its class.
    pub(super) hand_in: usize,
    /// The index of the row in the gradebook.
    pub(super) row: usize,
}

pub(crate) struct UnmatchedHandIn {
    /// The index of the hand-in in its class.
    pub hand_in: usize,
    pub reason: MismatchReason,
}

/// Why a hand-in has no row. It is displayed in words that can follow the student's name.
#[derive(Clone, Copy)]
pub(crate) enum MismatchReason {
    NoRow,
    SharedRow,
    SeveralRows,
}

impl Display for MismatchReason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::NoRow => "is not in the gradebook",
            Self::SharedRow => "fits the same row as another hand-in",
            Self::SeveralRows => "fits more than one row of the gradebook",
        })
    }
}

/// Something by which a student is known, in a form that is the same in a download and a gradebook.
#[derive(PartialEq, Eq, Hash)]
enum StudentKey {
    /// The id that the gradebook's own system puts in its download.
    OwnId(String),
    /// An id that other systems may know too, such as a username.
    SharedId(String),
    /// The words of a name in sorted order, so that "One, Student" is "Student One".
    Name(Vec<String>),
}

pub(super) fn match_up(
    export: &GradebookExport,
    column: usize,
    hand_ins: &[FoundHandIn],
) -> Result<Matching> {
    let student_rows = export.student_rows();
    ensure!(!student_rows.is_empty(), "the gradebook lists no students");
    let has_names = student_rows.iter().any(|&row| !export.name(row).is_empty());
    let needs_names = hand_ins.iter().any(|hand_in| hand_in.layout == DownloadLayout::Brightspace);
    ensure!(
        has_names || !needs_names,
        "a Brightspace download is matched by name, so export the gradebook with Last Name and First Name"
    );

    let fitting_rows = fitting_rows(export, &student_rows, hand_ins);
    let mut hand_ins_per_row = vec![0_usize; export.sheet.height()];
    for &row in fitting_rows.iter().flatten() {
        hand_ins_per_row[row] += 1;
    }

    let mut matched = Vec::new();
    let mut unmatched = Vec::new();
    for (hand_in, rows) in fitting_rows.iter().enumerate() {
        let outcome = match rows[..] {
            [] => Err(MismatchReason::NoRow),
            [row] if hand_ins_per_row[row] == 1 => Ok(row),
            [_] => Err(MismatchReason::SharedRow),
            _ => Err(MismatchReason::SeveralRows),
        };
        match outcome {
            Ok(row) => matched.push(MatchedHandIn { hand_in, row }),
            Err(reason) => unmatched.push(UnmatchedHandIn { hand_in, reason }),
        }
    }
    let absent_rows = student_rows.into_iter().filter(|&row| hand_ins_per_row[row] == 0);
    Ok(Matching {
        column: export.sheet.heading(column).into(),
        matched,
        unmatched,
        absent: absent_rows.map(|row| export.label(row)).collect(),
    })
}

/// Gives the matched students of a Canvas download the names that a Canvas gradebook has for them.
pub(super) fn take_canvas_names(
    export: &GradebookExport,
    matching: &Matching,
    hand_ins: &mut [FoundHandIn],
) {
    if export.system.download_layout() != DownloadLayout::Canvas {
        return;
    }
    for matched in &matching.matched {
        let hand_in = &mut hand_ins[matched.hand_in];
        if hand_in.layout == DownloadLayout::Canvas
            && let Some(student) = &mut hand_in.student
        {
            student.name = export.name(matched.row);
        }
    }
}

/// Returns, for each hand-in, the rows that have the surest of its keys that any row has.
fn fitting_rows(
    export: &GradebookExport,
    student_rows: &[usize],
    hand_ins: &[FoundHandIn],
) -> Vec<Vec<usize>> {
    let mut rows_by_key: HashMap<StudentKey, BTreeSet<usize>> = HashMap::new();
    for &row in student_rows {
        for key in keys_of_row(export, row) {
            rows_by_key.entry(key).or_default().insert(row);
        }
    }
    let rows_of = |hand_in| {
        let keys = keys_of_hand_in(export, hand_in);
        match keys.iter().find_map(|key| rows_by_key.get(key)) {
            Some(rows) => rows.iter().copied().collect(),
            None => Vec::new(),
        }
    };
    hand_ins.iter().map(rows_of).collect()
}

fn keys_of_row(export: &GradebookExport, row: usize) -> Vec<StudentKey> {
    let mut keys = Vec::new();
    if let Some(id) = export.own_id(row) {
        keys.push(StudentKey::OwnId(normalised_id(id)));
    }
    for id in export.shared_ids(row) {
        keys.push(StudentKey::SharedId(normalised_id(id)));
    }
    if let Some(key) = name_key(&export.name(row)) {
        keys.push(key);
    }
    keys
}

/// Returns the keys by which to look a hand-in up, with the surest first.
fn keys_of_hand_in(export: &GradebookExport, hand_in: &FoundHandIn) -> Vec<StudentKey> {
    let id = hand_in.student.as_ref().and_then(|student| student.id.as_deref());
    // The number in a Brightspace download is in no gradebook, not even its own.
    let has_own_id = hand_in.layout == export.system.download_layout()
        && hand_in.layout != DownloadLayout::Brightspace;
    if has_own_id {
        // Where the ids are of one kind, a name proves nothing against them.
        return id.iter().map(|id| StudentKey::OwnId(normalised_id(id))).collect();
    }
    let shared_id = match hand_in.layout {
        DownloadLayout::Canvas | DownloadLayout::Moodle | DownloadLayout::Brightspace => None,
        DownloadLayout::Blackboard
        | DownloadLayout::Gradescope
        | DownloadLayout::GitHubClassroom => id,
        DownloadLayout::Plain => Some(hand_in.name()),
    };
    let mut keys = Vec::new();
    if let Some(id) = shared_id {
        keys.push(StudentKey::SharedId(normalised_id(id)));
    }
    if let Some(key) = name_key(hand_in.name()) {
        keys.push(key);
    }
    keys
}

/// Undoes the `#` that Brightspace writes before an id, and what a spreadsheet does to a number.
fn normalised_id(id: &str) -> String {
    id.trim_start_matches(['#', '0']).trim_end_matches(".0").to_lowercase()
}

fn name_key(name: &str) -> Option<StudentKey> {
    // A Mac's file names spell `é` as two characters.
    let composed: String = name.nfc().collect();
    let name = composed.to_lowercase().replace(['\'', '’'], "");
    let mut words: Vec<String> = name
        .split(|c: char| c.is_whitespace() || c.is_ascii_punctuation())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect();
    words.sort();
    if words.is_empty() { None } else { Some(StudentKey::Name(words)) }
}
