//! What both the class's page and a feedback page say about one student.

use maud::{Markup, html};

use super::board;
use crate::grade::find::IgnoredFile;
use crate::grade::mark::MarkedHandIn;
use crate::student::{Credit, Rubric, Score};
use crate::text::{counted, printable};

const MAX_UNUSED_FILES_SHOWN: usize = 10;

pub(super) fn verdict(row: &MarkedHandIn) -> Markup {
    let name = row.report.grade.name();
    html! { span class={ "verdict " (name) } { (name) } }
}

pub(super) fn heading(row: &MarkedHandIn, rubric: &Rubric) -> Markup {
    html! {
        bdi { (row.name) }
        @if let Some(id) = row.id_beside_name() {
            " " small { (printable(id, 80)) }
        }
        @if row.is_late() {
            " " span.late { "late" }
        }
        span.points { (rubric.points(&row.report.score)) " of " (rubric.full_mark) }
    }
}

/// Shows what the test found, and the points.
pub(super) fn findings(row: &MarkedHandIn, rubric: &Rubric) -> Markup {
    html! {
        div.findings {
            div { (diagnosis(row)) (notes(row)) }
            (points_table(&row.report.score, rubric))
            @if let Some(case) = &row.report.counterexample {
                figure {
                    (board::svg(case))
                    figcaption { (case.in_words()) "." }
                }
            }
        }
    }
}

fn diagnosis(row: &MarkedHandIn) -> Markup {
    html! {
        p.diagnosis {
            (verdict(row)) " "
            @if let Some(file) = &row.file {
                code { (printable(file, 200)) } ": "
            }
            (row.report.diagnosis) "."
        }
    }
}

fn notes(row: &MarkedHandIn) -> Markup {
    let too_few_pictures = match row.deliverables.map(|deliverables| deliverables.pictures) {
        Some(0) => Some("none"),
        Some(1) => Some("one"),
        Some(_) | None => None,
    };
    let unused: Vec<&IgnoredFile> = row.ignored.iter().filter(|file| !file.is_clutter()).collect();
    let unused_not_shown = unused.len().saturating_sub(MAX_UNUSED_FILES_SHOWN);
    html! {
        ul.notes {
            @if let Some(found) = too_few_pictures {
                li { "Two different pictures were asked for, and " (found) " was found." }
            }
            @for note in &row.notes {
                li { (note) }
            }
            @for file in unused.iter().take(MAX_UNUSED_FILES_SHOWN) {
                li {
                    code { (printable(&file.name, 200)) }
                    " was not used: " (printable(&file.reason.to_string(), 300)) "."
                }
            }
            @if unused_not_shown > 0 {
                li { "Nor were " (counted(unused_not_shown, "more file")) "." }
            }
        }
    }
}

fn points_table(score: &Score, rubric: &Rubric) -> Markup {
    html! {
        table.rubric {
            @for part in rubric.parts(score) {
                tr.lost[part.credit != Credit::Full] {
                    th { (part.name) }
                    td.number { (part.points) " of " (part.out_of) }
                }
            }
        }
    }
}
