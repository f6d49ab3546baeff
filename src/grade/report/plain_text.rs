//! One student's feedback as plain text, for the systems that cannot show a page.

use super::for_student::without_paths;
use super::student::advice;
use super::work::Listing;
use crate::grade::mark::MarkedHandIn;
use crate::student::{Deduction, Rubric};
use crate::text::counted;

/// Returns the mark, the findings with their boards, and the notes.
pub(super) fn summary(row: &MarkedHandIn, rubric: &Rubric) -> String {
    let row = &without_paths(row);
    let mut paragraphs = vec![match row.held() {
        Some(reason) => {
            format!("This work is held: a person will give the mark, because {reason}.")
        }
        None => format!("The mark is {} of {}.", row.mark_in_words(), rubric.full_mark),
    }];
    if row.adjustment.points.is_some() {
        paragraphs.push("It was given by hand.".into());
    }
    paragraphs.extend(row.adjustment.comment.iter().map(|comment| format!("Comment: {comment}")));
    if let Some(file) = &row.file {
        paragraphs.extend(findings(row, file));
    }
    paragraphs.extend_from_slice(&row.notes);
    paragraphs.extend(advice(row).map(String::from));
    paragraphs.join("\n\n")
}

fn findings(row: &MarkedHandIn, file: &str) -> Vec<String> {
    let findings = &row.report.findings;
    if findings.is_empty() {
        return vec![format!("The check_board in {file} is {}.", row.report.diagnosis)];
    }
    let mut paragraphs =
        vec![format!("The test of {file} has {}.", counted(findings.len(), "finding"))];
    for (number, finding) in (1..).zip(findings) {
        let mut lines = vec![format!("{number}. It {}.", finding.text())];
        if let Some(example) = &finding.example {
            lines.push(example.in_words());
            lines.extend(example.case.board().rows());
        }
        paragraphs.push(lines.join("\n   "));
    }
    paragraphs
}

/// Returns the summary, the points for each part, and the student's code.
pub(super) fn feedback(row: &MarkedHandIn, listings: &[Listing], rubric: &Rubric) -> String {
    let mut lines = vec![summary(row, rubric), String::new()];
    if row.doubt.is_none() {
        for part in rubric.parts(&row.report.score) {
            lines.push(format!("{}: {} of {}", part.name, part.points, part.out_of));
        }
        for Deduction { why, points } in rubric.deductions(&row.report.score) {
            lines.push(format!("Deducted {points}, because {why}."));
        }
    }
    for listing in listings {
        lines.push(format!("\n{}", listing.name));
        lines.extend((1..).zip(&listing.lines).map(|(number, line)| format!("{number:4}  {line}")));
        if listing.lines_not_shown > 0 {
            lines.push(format!("The file has {}.", counted(listing.lines_not_shown, "more line")));
        }
    }
    lines.join("\n") + "\n"
}
