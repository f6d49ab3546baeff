//! Grades a class, from its download to its gradebook. `docs/grading.md` is its manual.

mod examine;
mod find;
mod mark;
mod report;
mod tree;

#[cfg(test)]
pub(crate) mod tests;

use std::path::PathBuf;

use anyhow::Result;

pub(crate) use find::{Class, DownloadLayout, FoundHandIn, IgnoredFile, Student, has_lms_name};
pub(crate) use mark::gradebook::{Gradebook, Matching};
pub(crate) use mark::results::ClassResults;
pub(crate) use report::{ReportFolder, csv_cell};

use crate::student::{CodeFile, DefinitionStatus, Report, Submission, fingerprint};
use crate::text::printable;
use examine::inventory::{Inventory, MAX_FILES_TESTED};
use examine::picture::SubmittedPicture;

/// One row of the table.
pub(crate) struct MarkedHandIn {
    /// The file that was run, or the zip that it is in, or else what was handed in.
    pub path: PathBuf,
    pub student: Option<Student>,
    /// The student's name, or else the file's.
    pub name: String,
    /// The file that was run, as the student named it.
    pub file: Option<String>,
    pub report: Report,
    /// `None` for a file on its own.
    pub parts: Option<Deliverables>,
    pub notes: Vec<String>,
    pub ignored: Vec<IgnoredFile>,
    /// Of the file that was run, if something is written in it.
    fingerprint: Option<u64>,
}

/// What there is of the three files asked for.
#[derive(Clone, Copy)]
pub(crate) struct Deliverables {
    pub has_code: bool,
    pub pictures: usize,
}

impl Deliverables {
    pub fn is_complete(self) -> bool {
        self.has_code && self.pictures >= 2
    }
}

/// What a report shows beside a row. It is too large to keep for a whole class.
pub(crate) struct Attachments {
    code: Option<Submission>,
    pictures: Vec<SubmittedPicture>,
}

pub(crate) fn grade(
    hand_in: &FoundHandIn,
    examine: &dyn Fn(Submission) -> Report,
) -> (MarkedHandIn, Attachments) {
    let (mut contents, outcome) = Inventory::of(hand_in);
    let project = std::mem::take(&mut contents.project);
    let as_report = |tested: Result<Report>| {
        tested.unwrap_or_else(|error| Report::error(printable(&format!("{error:#}"), 600)))
    };
    let candidates = if outcome.is_ok() { project.candidates() } else { Vec::new() };
    let test = |&file| (file, as_report(project.submission_for(file).map(examine)));
    let mut tested: Vec<(&CodeFile, Report)> =
        candidates.iter().take(MAX_FILES_TESTED).map(test).collect();
    // Among equals the likeliest stays first.
    tested.sort_by(|(_, a), (_, b)| b.score.points(100.0).total_cmp(&a.score.points(100.0)));
    let choice = (tested.len() > 1).then(|| choice_in_words(&tested, candidates.len(), &contents));
    let best = tested.first().map(|&(file, _)| file);
    let unread =
        project.files().iter().filter(|file| best.is_some_and(|best| best.path != file.path));
    let unread = unread.filter_map(|file| {
        Some(format!(
            "{} was not read: {}.",
            contents.short_name(&file.path),
            file.code.as_ref().err()?
        ))
    });
    let notes = contents.notes.iter().cloned().chain(choice).chain(unread.take(MAX_FILES_TESTED));

    let code = best.and_then(|file| project.submission_for(file).ok());
    let is_written = best.is_some_and(|file| file.definition == DefinitionStatus::Written);
    let graded = MarkedHandIn {
        path: best
            .and_then(|file| contents.origins.get(&file.path))
            .unwrap_or(&hand_in.path)
            .clone(),
        student: hand_in.student.clone(),
        name: printable(hand_in.name(), 200),
        file: best.map(|file| contents.short_name(&file.path)),
        notes: notes.map(|note| printable(&note, 1000)).collect(),
        report: as_report(outcome.map(|()| tested.swap_remove(0).1)),
        parts: (!hand_in.is_bare_file).then_some(Deliverables {
            has_code: !project.files().is_empty(),
            pictures: contents.different_pictures.len(),
        }),
        ignored: contents.ignored,
        fingerprint: code.as_ref().filter(|_| is_written).map(|code| fingerprint(&code.files[0].1)),
    };
    (graded, Attachments { code, pictures: contents.pictures })
}

fn choice_in_words(tested: &[(&CodeFile, Report)], all: usize, contents: &Inventory) -> String {
    let verdict = |(file, report): &(&CodeFile, Report)| {
        format!("{} ({})", contents.short_name(&file.path), report.grade.name())
    };
    let how_many = if all == tested.len() {
        "Each was".into()
    } else {
        format!("The likeliest {} were", tested.len())
    };
    format!(
        "{all} files define check_board. {how_many} tested, and the best was graded: {}, over {}.",
        verdict(&tested[0]),
        Vec::from_iter(tested[1..].iter().map(verdict)).join(", ")
    )
}
