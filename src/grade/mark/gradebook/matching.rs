//! Gives each hand-in its row in a gradebook. Where two rows or two hand-ins fit, none is matched.

use anyhow::{Result, ensure};

use super::export::{CourseSystem, GradebookExport};
use super::roster::{MismatchReason, Roster};
use crate::grade::find::{DownloadLayout, FoundHandIn, Student};
use crate::grade::mark::names::may_be_same_person;

/// How the hand-ins of a class fit the rows of a gradebook.
pub(crate) struct Matching {
    /// The students of the gradebook, in its order.
    pub students: Vec<ListedStudent>,
    pub unmatched: Vec<UnmatchedHandIn>,
    /// The hand-ins from Canvas that are not under their student's name, each with the name it has.
    pub possible_groups: Vec<(usize, String)>,
}

/// A student in the gradebook.
pub(crate) struct ListedStudent {
    /// The index of the row in the gradebook.
    pub(super) row: usize,
    pub student: Student,
    /// All the ids that the row has, of every kind.
    pub ids: Vec<String>,
    /// The name and the id, fit to be shown.
    pub label: String,
    /// The index in the class of the hand-in that is certainly this student's.
    pub hand_in: Option<usize>,
    /// Whether no hand-in could be this student's.
    pub is_absent: bool,
}

pub(crate) struct UnmatchedHandIn {
    /// The index of the hand-in in its class.
    pub hand_in: usize,
    pub reason: MismatchReason,
}

impl Matching {
    pub fn absent(&self) -> Vec<&str> {
        let absent = self.students.iter().filter(|listed| listed.is_absent);
        absent.map(|listed| listed.label.as_str()).collect()
    }
}

/// Finds the row of each hand-in. A team's hand-in becomes one for each of its members.
pub(super) fn match_up(
    export: &GradebookExport,
    roster: &Roster,
    hand_ins: &mut Vec<FoundHandIn>,
) -> Result<Matching> {
    let student_rows = export.student_rows();
    ensure!(!student_rows.is_empty(), "the gradebook lists no students");
    let mut fitting_rows = Vec::new();
    for hand_in in std::mem::take(hand_ins) {
        let members = roster.team_members(export, &hand_in);
        for &row in &members {
            let student = Student { team: Some(hand_in.name().into()), ..export.student(row) };
            hand_ins.push(FoundHandIn { student: Some(student), ..hand_in.clone() });
            fitting_rows.push(Ok(vec![row]));
        }
        if members.is_empty() {
            fitting_rows.push(roster.rows_of(export, &hand_in));
            hand_ins.push(hand_in);
        }
    }

    let mut claims_by_row = vec![0_usize; export.sheet.height()];
    for &row in fitting_rows.iter().flatten().flatten() {
        claims_by_row[row] += 1;
    }
    let mut hand_in_by_row = vec![None; export.sheet.height()];
    let mut unmatched = Vec::new();
    for (hand_in, rows) in fitting_rows.into_iter().enumerate() {
        match rows.and_then(|rows| only_row(&rows, &claims_by_row)) {
            Ok(row) => hand_in_by_row[row] = Some(hand_in),
            Err(reason) => unmatched.push(UnmatchedHandIn { hand_in, reason }),
        }
    }
    let has_names = student_rows.iter().any(|&row| !export.name(row).is_empty());
    let needs_names =
        unmatched.iter().any(|each| hand_ins[each.hand_in].layout == DownloadLayout::Brightspace);
    ensure!(
        has_names || !needs_names,
        "a Brightspace download is matched by name, so export the gradebook with Last Name and First Name"
    );

    // An anonymous hand-in could be anybody's, so nobody is known to be absent.
    let has_anonymous =
        unmatched.iter().any(|each| matches!(each.reason, MismatchReason::Anonymous));
    let listed = |row: usize| ListedStudent {
        row,
        student: export.student(row),
        ids: export
            .own_id(row)
            .into_iter()
            .chain(export.shared_ids(row))
            .map(String::from)
            .collect(),
        label: export.label(row),
        hand_in: hand_in_by_row[row],
        is_absent: claims_by_row[row] == 0 && !has_anonymous,
    };
    let students: Vec<ListedStudent> = student_rows.into_iter().map(listed).collect();
    let possible_groups = match export.system {
        CourseSystem::Canvas => take_canvas_names(&students, hand_ins),
        CourseSystem::Moodle | CourseSystem::Blackboard | CourseSystem::Brightspace => Vec::new(),
    };
    Ok(Matching { students, unmatched, possible_groups })
}

fn only_row(rows: &[usize], claims_by_row: &[usize]) -> Result<usize, MismatchReason> {
    match *rows {
        [] => Err(MismatchReason::NoRow),
        [row] if claims_by_row[row] == 1 => Ok(row),
        [_] => Err(MismatchReason::SharedRow),
        _ => Err(MismatchReason::SeveralRows),
    }
}

/// A Canvas download runs a student's names together, so its students take the gradebook's.
///
/// Returns the hand-ins that had another name altogether, as a group's has.
fn take_canvas_names(
    students: &[ListedStudent],
    hand_ins: &mut [FoundHandIn],
) -> Vec<(usize, String)> {
    let mut possible_groups = Vec::new();
    for listed in students {
        if let Some(index) = listed.hand_in
            && hand_ins[index].layout == DownloadLayout::Canvas
            && let Some(student) = &mut hand_ins[index].student
        {
            let in_download = std::mem::replace(&mut student.name, listed.student.name.clone());
            if !may_be_same_person(&in_download, &student.name) {
                possible_groups.push((index, in_download));
            }
        }
    }
    possible_groups
}
