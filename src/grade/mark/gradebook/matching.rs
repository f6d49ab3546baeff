//! Which row of a gradebook is whose. Where two could be meant, neither is.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Result, ensure};
use unicode_normalization::UnicodeNormalization;

use super::{DownloadLayout, Gradebook};
use crate::grade::FoundHandIn;
use crate::text::printable;

/// The columns that other systems, and a plain folder's names, may know a student by.
const SHARED_IDS: [&str; 7] = [
    "SIS User ID",
    "SIS Login ID",
    "Student ID",
    "Username",
    "OrgDefinedId",
    "ID number",
    "Email address",
];

pub(crate) struct Matching {
    pub column: String,
    /// The index of a hand-in, and its row in the gradebook.
    pub pairs: Vec<(usize, usize)>,
    /// The index of a hand-in, and why it has no row.
    pub unmatched: Vec<(usize, &'static str)>,
    /// Those in the gradebook whom no hand-in could be from.
    pub absent: Vec<String>,
}

#[derive(PartialEq, Eq, Hash)]
enum StudentKey {
    /// The id that the same system puts in its download.
    Own(String),
    Shared(String),
    /// Its words in sorted order, so that "One, Student" is "Student One".
    Name(Vec<String>),
}

impl Gradebook {
    /// A Canvas download runs names together, so its students get the gradebook's.
    pub fn match_up(&self, hand_ins: &mut [FoundHandIn]) -> Result<Matching> {
        let students: Vec<usize> =
            (1..self.rows.len()).filter(|&row| self.is_student(row)).collect();
        ensure!(!students.is_empty(), "the gradebook lists no students");
        ensure!(
            students.iter().any(|&row| !self.name_in(row).is_empty())
                || hand_ins.iter().all(|hand_in| hand_in.layout != DownloadLayout::Brightspace),
            "a Brightspace download is matched by name, so export the gradebook with Last Name and First Name"
        );
        let mut index = HashMap::<StudentKey, BTreeSet<usize>>::new();
        for &row in &students {
            self.keys_of(row).for_each(|key| _ = index.entry(key).or_default().insert(row));
        }
        let rows_of = |hand_in| self.keys_for(hand_in).iter().find_map(|key| index.get(key));
        let candidates: Vec<_> = hand_ins.iter().map(rows_of).collect();
        let mut claims = vec![0; self.rows.len()];
        candidates.iter().flatten().copied().flatten().for_each(|&row| claims[row] += 1);

        let (mut pairs, mut unmatched) = (Vec::new(), Vec::new());
        for (at, rows) in candidates.into_iter().enumerate() {
            match Vec::from_iter(rows.into_iter().flatten().copied())[..] {
                [] => unmatched.push((at, "is not in the gradebook")),
                [row] if claims[row] == 1 => pairs.push((at, row)),
                [_] => unmatched.push((at, "fits the same row as another hand-in")),
                _ => unmatched.push((at, "fits more than one row of the gradebook")),
            }
        }
        for &(at, row) in pairs.iter().filter(|_| self.system == DownloadLayout::Canvas) {
            if let FoundHandIn { layout: DownloadLayout::Canvas, student: Some(student), .. } =
                &mut hand_ins[at]
            {
                student.name = self.name_in(row);
            }
        }
        let absent = students.iter().filter(|&&row| claims[row] == 0).map(|&row| self.label(row));
        Ok(Matching {
            column: self.cell(0, self.column).into(),
            pairs,
            unmatched,
            absent: absent.collect(),
        })
    }

    /// Rows such as Canvas's "Points Possible" have no id.
    fn is_student(&self, row: usize) -> bool {
        self.keys_of(row).any(|key| !matches!(key, StudentKey::Name(_)))
    }

    fn value(&self, row: usize, column: &str) -> Option<&str> {
        Some(self.cell(row, self.column_named(column)?)).filter(|value| !value.is_empty())
    }

    fn name_in(&self, row: usize) -> String {
        let columns = ["Student", "Full name", "First Name", "FirstName", "Last Name", "LastName"];
        Vec::from_iter(columns.iter().filter_map(|column| self.value(row, column))).join(" ")
    }

    fn own_id(&self, row: usize) -> Option<&str> {
        match self.system {
            DownloadLayout::Canvas => self.value(row, "ID"),
            DownloadLayout::Moodle => {
                Some(self.value(row, "Identifier")?.trim_start_matches(|c: char| !c.is_numeric()))
            }
            _ => self.value(row, "Username").or(self.value(row, "OrgDefinedId")),
        }
    }

    fn label(&self, row: usize) -> String {
        let id = self.own_id(row).map(|id| format!(" ({id})")).unwrap_or_default();
        printable((self.name_in(row) + &id).trim(), 200)
    }

    fn keys_of(&self, row: usize) -> impl Iterator<Item = StudentKey> {
        let shared = SHARED_IDS.iter().filter_map(move |column| self.value(row, column));
        let own = self.own_id(row).map(plain_id).map(StudentKey::Own);
        own.into_iter()
            .chain(shared.map(plain_id).map(StudentKey::Shared))
            .chain(name_key(&self.name_in(row)))
    }

    /// The surest first. Where the ids are of one kind, a name proves nothing against them.
    fn keys_for(&self, hand_in: &FoundHandIn) -> Vec<StudentKey> {
        let id = hand_in.student.as_ref().and_then(|student| student.id.as_deref()).map(plain_id);
        let id = match hand_in.layout {
            DownloadLayout::Brightspace => None,
            layout if layout == self.system => return Vec::from_iter(id.map(StudentKey::Own)),
            DownloadLayout::Canvas | DownloadLayout::Moodle => None,
            DownloadLayout::Blackboard | DownloadLayout::Gradescope => id,
            DownloadLayout::Plain => Some(plain_id(hand_in.name())),
        };
        id.map(StudentKey::Shared).into_iter().chain(name_key(hand_in.name())).collect()
    }
}

/// Brightspace writes `#` before an id, and a spreadsheet may take one for a number.
fn plain_id(id: &str) -> String {
    id.trim_start_matches(['#', '0']).trim_end_matches(".0").to_lowercase()
}

/// A Mac's file names spell `é` as two characters.
fn name_key(name: &str) -> Option<StudentKey> {
    let name = name.nfc().collect::<String>().to_lowercase().replace(['\'', '’'], "");
    let words = name.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation());
    let mut words: Vec<String> = words.filter(|word| !word.is_empty()).map(Into::into).collect();
    words.sort();
    (!words.is_empty()).then_some(StudentKey::Name(words))
}
