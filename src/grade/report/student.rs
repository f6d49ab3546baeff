//! What both the class's page and a feedback page say about one student.

use maud::{Markup, html};

use super::board;
use crate::grade::find::IgnoredFile;
use crate::grade::mark::MarkedHandIn;
use crate::student::{Credit, Finding, Rubric, Score};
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
        span.points {
            (row.mark_in_words())
            @if row.mark().is_some() { " of " (rubric.full_mark) }
        }
    }
}

/// Shows what the test found, and the points.
pub(super) fn findings(row: &MarkedHandIn, rubric: &Rubric) -> Markup {
    let score = &row.report.score;
    html! {
        div.findings {
            div {
                (outcome(row))
                @if row.file.is_some() {
                    ol.mistakes-found {
                        @for each in &row.report.findings { (finding(each)) }
                    }
                }
                (notes(row))
            }
            @if let Some(reason) = row.held() {
                p.held { "A person will give the mark, because " (reason) "." }
            } @else if row.doubt.is_none() {
                (points_table(score, rubric))
            }
        }
        @if row.adjustment.points.is_some() {
            p.by-hand {
                "The mark was given by hand."
                @if row.doubt.is_none() { " The test alone gives " (row.tested_points) "." }
            }
        }
        @if let Some(comment) = &row.adjustment.comment {
            p.comment { strong { "Comment: " } (comment) }
        }
    }
}

/// Returns how to look into the findings, if any of them has a board.
pub(super) fn advice(row: &MarkedHandIn) -> Option<&'static str> {
    let advice = "Squares are (row, column), counted from 0. To see what your function does on such a \
                  board, open your file in Checkboard, press Test my checker, and then Step through.";
    row.report.counterexample().map(|_| advice)
}

fn outcome(row: &MarkedHandIn) -> Markup {
    let findings = &row.report.findings;
    html! {
        p.diagnosis {
            (verdict(row)) " "
            @if let Some(file) = &row.file {
                code { (printable(file, 200)) } ": "
            }
            @if row.file.is_some() && !findings.is_empty() {
                (counted(findings.len(), "finding")) "."
            } @else {
                (row.report.diagnosis) "."
            }
        }
    }
}

fn finding(finding: &Finding) -> Markup {
    html! {
        li {
            p { "It " (finding.text()) "." }
            @if let Some(example) = &finding.example {
                figure {
                    (board::svg(&example.case))
                    figcaption { (example.in_words()) }
                }
            }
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
            @for deduction in rubric.deductions(score) {
                tr.lost {
                    th { "Deduction: " (deduction.why) }
                    td.number { "−" (deduction.points) }
                }
            }
        }
    }
}
