//! The page about the whole class, and the feedback page for one student.

use std::io::{self, Write};

use maud::{Markup, PreEscaped, html};

use super::{FEEDBACK, student};
use crate::grade::{ClassResults, MarkedHandIn, Matching};
use crate::text::{counted, printable};

/// How each page begins, by which an earlier report is known.
pub(super) const START: &str = "<!DOCTYPE html><html lang=\"en\"><meta charset=\"utf-8\"><meta name=\"generator\" content=\"Checkboard\">";
/// Nothing is fetched from a network, whatever a student's text may hold.
const POLICY: &str = "default-src 'none'; img-src 'self' data: file:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
const MAX_MISTAKES: usize = 10;
const MAX_NAMES_SHOWN: usize = 12;

fn head(title: &str) -> Markup {
    html! {
        (PreEscaped(START))
        meta http-equiv="Content-Security-Policy" content=(POLICY);
        meta name="viewport" content="width=device-width, initial-scale=1";
        title { (title) }
        style { (PreEscaped(include_str!("style.css"))) }
    }
}

pub(super) fn feedback(row: &MarkedHandIn, full_mark: f64) -> Markup {
    html! {
        (head(&format!("Feedback for {}", row.name)))
        section { h1 { (student::heading(row, full_mark)) } (student::findings(row, full_mark)) }
        p.muted {
            "Checkboard tests a check_board on thousands of boards, from 4 × 4 to 20 × 20."
            " Squares are (row, column), counted from 0. To see why yours gives a wrong answer, open your"
            " file in Checkboard and press Test my checker, and then Step through."
        }
    }
}

/// One student at a time, with the markup that `work` has kept of each.
pub(super) fn write(
    out: &mut impl Write,
    results: &ClassResults,
    feedback: &[String],
    work: impl Fn(usize) -> io::Result<String>,
) -> io::Result<()> {
    let identical = results.identical();
    out.write_all(overview(results, &identical).0.as_bytes())?;
    let mut group_of = vec![None; results.rows.len()];
    for (group, rows) in identical.iter().enumerate() {
        rows.iter().for_each(|&row| group_of[row] = Some((group, rows.len() - 1)));
    }
    for (index, row) in results.rows.iter().enumerate() {
        let section = html! {
            section.student id={ "s" (index) } {
                h2 { (student::heading(row, results.full_mark)) }
                (student::findings(row, results.full_mark))
                (PreEscaped(work(index)?))
                p.muted {
                    a href="#table" { "Back to the table" } " · "
                    a href={ (FEEDBACK) "/" (feedback[index]) } { "Feedback file" } " · "
                    @if let Some((group, others)) = group_of[index] {
                        a href={ "#same" (group) } { "The same code as " (counted(others, "other")) } " · "
                    }
                    (printable(&row.path.to_string_lossy(), 400))
                }
            }
        };
        out.write_all(section.0.as_bytes())?;
    }
    write!(out, "<script>{}</script>", include_str!("script.js"))
}

fn overview(results: &ClassResults, identical: &[Vec<usize>]) -> Markup {
    let mean =
        results.rows.iter().map(|row| results.points(row)).sum::<f64>() / results.rows.len() as f64;
    html! {
        (head("Grades for check_board"))
        h1 { "Grades for check_board" }
        p {
            (results.totals_in_words()) " The mean is " (format!("{mean:.1}")) " of " (results.full_mark) "."
            " They were read as " (results.layout_in_words()) ", and run "
            (if results.is_sandboxed { "in a sandbox." } else { "without a sandbox." })
        }
        @if let Some(matching) = &results.matching { (gradebook(results, matching)) }
        (mistakes(results))
        @if !identical.is_empty() {
            section {
                h2 { "Files with the same code" }
                p.muted {
                    "Within each group, the files differ only in comments and spacing. That can have plain"
                    " reasons, such as working in pairs or following the lecture, and it changes no mark."
                }
                @for (group, rows) in identical.iter().enumerate() {
                    div.group id={ "same" (group) } { (names(results, rows, MAX_NAMES_SHOWN)) }
                }
            }
        }
        (ignored(results))
        (table(results))
    }
}

fn link(results: &ClassResults, row: usize) -> Markup {
    html! { a href={ "#s" (row) } { bdi { (results.rows[row].name) } } }
}

/// More than `most` are folded away.
fn names(results: &ClassResults, rows: &[usize], most: usize) -> Markup {
    let links = html! { @for (at, &row) in rows.iter().enumerate() { @if at > 0 { " · " } (link(results, row)) } };
    html! {
        @if rows.len() <= most { (links) } @else { details { summary { (counted(rows.len(), "student")) } (links) } }
    }
}

fn gradebook(
    results: &ClassResults,
    Matching { column, pairs, unmatched, absent }: &Matching,
) -> Markup {
    html! {
        section {
            h2 { "The gradebook" }
            p { "In gradebook.csv, the column “" (printable(column, 200)) "” has " (counted(pairs.len(), "new mark")) "." }
            @if !unmatched.is_empty() {
                p.warning { "These marks are not in it, and must be entered by hand:" }
                ul { @for &(row, why) in unmatched { li { (link(results, row)) " " (why) "." } } }
            }
            @if !absent.is_empty() {
                details open[absent.len() <= MAX_NAMES_SHOWN] {
                    summary { (counted(absent.len(), "student")) " did not hand in, and got no mark." }
                    (absent.join(" · "))
                }
            }
        }
    }
}

fn mistakes(results: &ClassResults) -> Markup {
    let mistakes = results.mistakes();
    html! {
        @if let Some((_, commonest)) = mistakes.first() {
            section {
                h2 { "The commonest mistakes" }
                table.mistakes {
                    @for (mistake, rows) in mistakes.iter().take(MAX_MISTAKES) {
                        tr {
                            td { (mistake) }
                            td { div.bar style={ "width:" (100 * rows.len() / commonest.len()) "%" } {} }
                            td { (names(results, rows, 0)) }
                        }
                    }
                }
            }
        }
    }
}

fn ignored(results: &ClassResults) -> Markup {
    let mut ignored = Vec::from_iter(results.ignored());
    ignored.sort_by_key(|ignored| ignored.is_clutter());
    html! {
        @if !ignored.is_empty() {
            section { details {
                summary { "Ignored files and folders: " (ignored.len()) }
                ul { @for file in ignored {
                    li { code { (printable(&file.path.to_string_lossy(), 400)) } ": " (printable(&file.why, 300)) }
                } }
            } }
        }
    }
}

fn table(results: &ClassResults) -> Markup {
    html! {
        section #table {
            h2 { "Students" }
            table #grades {
                thead { tr {
                    @for column in ["Student", "Id", "Late", "Points", "Verdict", "Pictures", "Diagnosis"] {
                        th.number[["Points", "Pictures"].contains(&column)] { button type="button" { (column) } }
                    }
                } }
                tbody {
                    @for (index, row) in results.rows.iter().enumerate() {
                        tr {
                            td { (link(results, index)) }
                            td { (printable(row.id().unwrap_or_default(), 80)) }
                            td { @if row.is_late() { span.late { "late" } } }
                            td.number { (results.points(row)) }
                            td { (student::verdict(row)) }
                            td.number { @if let Some(parts) = row.parts { (parts.pictures) } }
                            td { (row.report.diagnosis) }
                        }
                    }
                }
            }
        }
    }
}
