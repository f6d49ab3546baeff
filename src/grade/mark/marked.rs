//! One hand-in with its mark, which is one row of every table.

use std::path::PathBuf;

use super::doubts::doubt_about;
use super::notes::notes_on;
use crate::grade::examine::{Inventory, PICTURES_ASKED_FOR, TestedFile, TestedFiles};
use crate::grade::find::{FoundHandIn, IgnoredFile, Student};
use crate::student::{CodeFile, DefinitionStatus, ExamReport, Fingerprint, Rubric, fingerprint};
use crate::text::{counted, printable};

const MAX_NAME_LENGTH: usize = 200;
const MAX_REASON_LENGTH: usize = 600;

#[derive(Clone)]
pub(crate) struct MarkedHandIn {
    /// The path of the file that was run, or of the zip that it is in, or else of the hand-in.
    pub path: PathBuf,
    pub student: Option<Student>,
    /// The student's name, or else the file's.
    pub name: String,
    /// The student's own name for the file that was run.
    pub file: Option<String>,
    pub report: ExamReport,
    /// What the test and the rubric give. For held work that is only what could be established.
    pub tested_points: f64,
    /// Why a person must give the mark, even if one has given it since.
    pub doubt: Option<String>,
    pub adjustment: Adjustment,
    /// The name by which the course system takes a file of feedback back, if it takes one.
    pub feedback_name: Option<String>,
    /// A file on its own has none, because no pictures are expected with it.
    pub deliverables: Option<Deliverables>,
    /// Sentences that say which attempt and which file were marked, and what could not be read.
    pub notes: Vec<String>,
    pub ignored: Vec<IgnoredFile>,
    /// The fingerprint of the file that was run, unless its `check_board` is missing or blank.
    pub(super) fingerprint: Option<Fingerprint>,
}

/// What the teacher has written about one student in `adjustments.csv`.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Adjustment {
    pub points: Option<f64>,
    pub comment: Option<String>,
}

impl MarkedHandIn {
    /// Marks a hand-in by the best of its files.
    pub fn tested(
        hand_in: &FoundHandIn,
        inventory: &Inventory,
        tested: &TestedFiles,
        rubric: &Rubric,
    ) -> Self {
        let TestedFile { file, report } = &tested.best;
        let doubt =
            rubric.held(&report.score).or_else(|| doubt_about(hand_in, inventory, tested, rubric));
        Self {
            path: inventory.origin_of(&file.path).unwrap_or(&hand_in.path).into(),
            file: Some(inventory.short_name(&file.path)),
            tested_points: rubric.points(&report.score),
            doubt: doubt.map(|doubt| printable(&doubt, MAX_REASON_LENGTH)),
            notes: notes_on(hand_in, inventory, tested),
            fingerprint: fingerprint_if_written(file),
            ..Self::with_report(hand_in, inventory, report.clone())
        }
    }

    /// Holds a hand-in that had nothing to test.
    pub fn untested(hand_in: &FoundHandIn, inventory: &Inventory) -> Self {
        let reason = printable(&inventory.why_there_is_no_code(), MAX_REASON_LENGTH);
        Self::with_report(hand_in, inventory, ExamReport::without_code(&reason))
    }

    /// Makes the row of a student who is only in the gradebook, and whom the teacher has written of.
    pub(super) fn without_hand_in(student: &FoundHandIn, adjustment: Adjustment) -> Self {
        let report = ExamReport::without_code("no hand-in was found");
        Self {
            adjustment,
            deliverables: None,
            ..Self::with_report(student, &Inventory::default(), report)
        }
    }

    fn with_report(hand_in: &FoundHandIn, inventory: &Inventory, report: ExamReport) -> Self {
        let deliverables = Deliverables {
            has_code: !inventory.project.is_empty(),
            pictures: inventory.picture_count(),
        };
        Self {
            path: hand_in.path.clone(),
            student: hand_in.student.clone(),
            name: printable(hand_in.name(), MAX_NAME_LENGTH),
            file: None,
            tested_points: 0.0,
            doubt: report.score.held.clone(),
            adjustment: Adjustment::default(),
            feedback_name: hand_in.feedback_name.clone(),
            report,
            deliverables: if hand_in.is_bare_file { None } else { Some(deliverables) },
            notes: Vec::new(),
            ignored: inventory.ignored.clone(),
            fingerprint: None,
        }
    }

    /// Returns the mark, which is the teacher's if there is one. Held work has none.
    pub fn mark(&self) -> Option<f64> {
        let tested = if self.doubt.is_none() { Some(self.tested_points) } else { None };
        self.adjustment.points.or(tested)
    }

    /// Returns the mark, or "held".
    pub fn mark_in_words(&self) -> String {
        self.mark().map_or("held".into(), |points| points.to_string())
    }

    /// Returns why a person has yet to give the mark, in words that can follow "because".
    pub fn held(&self) -> Option<&str> {
        if self.adjustment.points.is_some() { None } else { self.doubt.as_deref() }
    }

    pub fn id(&self) -> Option<&str> {
        self.student.as_ref()?.id.as_deref()
    }

    /// Returns the student's id, unless it is also what the student is called.
    pub fn id_beside_name(&self) -> Option<&str> {
        self.id().filter(|&id| id != self.name)
    }

    pub fn is_late(&self) -> bool {
        self.student.as_ref().is_some_and(|student| student.is_late)
    }
}

fn fingerprint_if_written(file: &CodeFile) -> Option<Fingerprint> {
    let code = file.code.as_ref().ok()?;
    (file.definition == DefinitionStatus::Written).then(|| fingerprint(code.main_source()))
}

/// How much a hand-in has of what the assignment asks for, which is the code and two pictures.
#[derive(Clone, Copy)]
pub(crate) struct Deliverables {
    pub has_code: bool,
    /// The number of different pictures.
    pub pictures: usize,
}

impl Deliverables {
    pub fn is_complete(self) -> bool {
        self.has_code && self.pictures >= PICTURES_ASKED_FOR
    }

    pub fn in_words(self) -> String {
        let state = if self.is_complete() { "complete" } else { "incomplete" };
        let code = if self.has_code { "a .py" } else { "no .py" };
        format!("{state}: {code} and {}", counted(self.pictures, "picture"))
    }
}
