//! The parts of a page that are about one student. `html!` escapes whatever is put into it.

use std::path::Path;

use maud::{Markup, html};

use super::board;
use crate::grade::{Attachments, MarkedHandIn};
use crate::student::{Credit, Submission};
use crate::text::{counted, decode, printable};

const MAX_LINES_SHOWN: usize = 1500;

pub(super) fn verdict(row: &MarkedHandIn) -> Markup {
    html! { span class={ "verdict " (row.report.grade.name()) } { (row.report.grade.name()) } }
}

pub(super) fn heading(row: &MarkedHandIn, full_mark: f64) -> Markup {
    html! {
        bdi { (row.name) }
        @if let Some(id) = row.id().filter(|&id| id != row.name) { " " small { (printable(id, 80)) } }
        @if row.is_late() { " " span.late { "late" } }
        span.points { (row.report.score.points(full_mark)) " of " (full_mark) }
    }
}

/// What the test found, and the points. It is all that a feedback file holds.
pub(super) fn findings(row: &MarkedHandIn, full_mark: f64) -> Markup {
    let unused: Vec<_> = row.ignored.iter().filter(|ignored| !ignored.is_clutter()).collect();
    html! {
        div.findings {
            div {
                p.diagnosis {
                    (verdict(row)) " "
                    @if let Some(file) = &row.file { code { (printable(file, 200)) } ": " }
                    (row.report.diagnosis) "."
                }
                ul.notes {
                    @if let Some(parts) = row.parts.filter(|parts| parts.pictures < 2) {
                        li { "Two different pictures were asked for, and " (["none", "one"][parts.pictures]) " was found." }
                    }
                    @for note in &row.notes { li { (note) } }
                    @for ignored in unused.iter().take(10) {
                        li { code { (printable(&ignored.name, 200)) } " was not used: " (printable(&ignored.why, 300)) "." }
                    }
                    @if unused.len() > 10 { li { "Nor were " (counted(unused.len() - 10, "more file")) "." } }
                }
            }
            table.rubric {
                @for part in row.report.score.parts(full_mark) {
                    tr.lost[part.credit != Credit::Full] {
                        th { (part.name) }
                        td.number { (part.points) " of " (part.out_of) }
                    }
                }
            }
            @if let Some(case) = &row.report.counterexample {
                figure { (board::drawn(case)) figcaption { (case.in_words()) "." } }
            }
        }
    }
}

/// `sources` says where each picture is.
pub(super) fn work(work: &Attachments, sources: &[String]) -> Markup {
    html! {
        div.work {
            div { @for (path, source) in work.code.iter().flat_map(Submission::files_in_use) { (listing(&path, &source)) } }
            div.pictures {
                @for (picture, source) in work.pictures.iter().zip(sources) {
                    @let name = printable(&picture.name, 200);
                    figure {
                        @if picture.shows_in_a_browser() {
                            img src=(source) alt=(name) loading="lazy" tabindex="0";
                            figcaption { (name) }
                        } @else {
                            figcaption { a href=(source) { (name) } " is in a format that few browsers show." }
                        }
                    }
                }
            }
        }
    }
}

fn listing(path: &Path, source: &[u8]) -> Markup {
    let text = decode(source).replace("\r\n", "\n").replace('\t', "    ");
    let lines: Vec<&str> =
        text.trim_start_matches('\u{feff}').trim_end().split(['\n', '\r']).collect();
    html! {
        figure {
            figcaption { (printable(&path.file_name().unwrap_or_default().to_string_lossy(), 200)) }
            pre tabindex="0" {
                @for line in lines.iter().take(MAX_LINES_SHOWN) {
                    @let line = printable(line, 400);
                    span { @if line.starts_with("def check_board") { mark { (line) } } @else { (line) } } "\n"
             } }
            @if lines.len() > MAX_LINES_SHOWN { p { "The file has " (counted(lines.len() - MAX_LINES_SHOWN, "more line")) "." } }
        }
    }
}
