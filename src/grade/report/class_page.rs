//! The page about the whole class: an overview, a table, and then a section for each student.

use std::io::{self, Write};

use maud::{Markup, html};

use super::head::{SCRIPT, head};
use super::work::{self, Work};
use super::{feedback_zip, student};
use crate::grade::find::IgnoredFile;
use crate::grade::mark::{ClassResults, FilledGradebook, MarkedHandIn};
use crate::grade::report_files::{CONTACT_SHEET, FEEDBACK_FOLDER, FEEDBACK_ZIP};
use crate::text::{counted, printable};

const MAX_MISTAKES_SHOWN: usize = 10;
/// A longer list of students is folded away until it is clicked.
const MAX_NAMES_SHOWN: usize = 12;

/// A student's place in a group of students who have the same code.
#[derive(Clone, Copy)]
struct SameCode {
    group: usize,
    other_students: usize,
}

/// Writes the page one student at a time, so that it is never all in memory.
///
/// `unknown_pictures` is the number of pictures on the contact sheet.
pub(super) fn write(
    out: &mut impl Write,
    results: &ClassResults,
    feedback_names: &[String],
    unknown_pictures: usize,
    read_work: impl Fn(usize) -> io::Result<Work>,
) -> io::Result<()> {
    let identical = results.identical();
    write!(out, "{}<main>", head("Grades for check_board").into_string())?;
    write!(out, "{}", overview(results, &identical, unknown_pictures).into_string())?;

    let mut same_code = vec![None; results.rows.len()];
    for (group, rows) in identical.iter().enumerate() {
        for &row in rows {
            same_code[row] = Some(SameCode { group, other_students: rows.len() - 1 });
        }
    }
    for (index, row) in results.rows.iter().enumerate() {
        let work = read_work(index)?;
        let section = html! {
            section.student id={ "s" (index) } {
                h2 { (student::heading(row, &results.rubric)) }
                (student::findings(row, &results.rubric))
                (work::code_and_pictures(&work))
                p.muted {
                    (student_links(&feedback_names[index], same_code[index]))
                    (printable(&row.path.to_string_lossy(), 400))
                }
            }
        };
        write!(out, "{}", section.into_string())?;
    }
    write!(out, "</main><script>{SCRIPT}</script>")
}

fn student_links(feedback_name: &str, same_code: Option<SameCode>) -> Markup {
    html! {
        a href="#table" { "Back to the table" } " · "
        a href={ (FEEDBACK_FOLDER) "/" (feedback_name) } { "Feedback file" } " · "
        @if let Some(SameCode { group, other_students }) = same_code {
            a href={ "#same" (group) } { "The same code as " (counted(other_students, "other")) }
            " · "
        }
    }
}

fn overview(results: &ClassResults, identical: &[Vec<usize>], unknown_pictures: usize) -> Markup {
    let sandbox = if results.is_sandboxed { "in a sandbox" } else { "without a sandbox" };
    html! {
        h1 { "Grades for check_board" }
        p {
            (results.totals_in_words())
            " They were read as " (results.layouts_in_words()) ", and run " (sandbox) "."
            @if let Some(mean) = results.mean_points() {
                " The mean of the marks given is " (format!("{mean:.1}"))
                " of " (results.rubric.full_mark) "."
            }
        }
        (to_do_section(results))
        @if let Some(gradebook) = &results.gradebook {
            (gradebook_section(results, gradebook))
        }
        (other_files(results, unknown_pictures))
        (mistakes_section(results))
        @if !identical.is_empty() {
            (same_code_section(results, identical))
        }
        (ignored_section(results))
        (table_section(results))
    }
}

fn to_do_section(results: &ClassResults) -> Markup {
    let to_dos = results.to_dos();
    let warning = results.full_mark_warning();
    if to_dos.is_empty() && warning.is_none() {
        return Markup::default();
    }
    html! {
        section.to-do {
            h2 { "What a person has to do" }
            ul {
                @if let Some(warning) = warning { li { (warning) } }
                @for to_do in &to_dos {
                    li { (link_to_student(results, to_do.row)) ": " (to_do.text) }
                }
            }
            p.muted {
                "Write marks and comments in adjustments.csv, beside this page, and run the same"
                " command again. They are kept through every regrade."
            }
        }
    }
}

fn gradebook_section(results: &ClassResults, gradebook: &FilledGradebook) -> Markup {
    let absent = gradebook.matching.absent();
    let replacements = results.replacements();
    html! {
        section {
            h2 { "The gradebook" }
            p {
                "In gradebook.csv, the column “" (printable(&gradebook.column, 200)) "” has "
                (counted(gradebook.filled, "mark")) " from this run."
            }
            @if !replacements.is_empty() {
                p.warning { "These cells held something else, which was replaced:" }
                ul {
                    @for (row, change) in &replacements {
                        li { (link_to_student(results, *row)) ": " (change) "." }
                    }
                }
            }
            @if !absent.is_empty() {
                details open[absent.len() <= MAX_NAMES_SHOWN] {
                    summary {
                        "No hand-in was found for " (counted(absent.len(), "student")) "."
                    }
                    (absent.join(" · "))
                }
            }
        }
    }
}

/// Links to the contact sheet and to the zip of feedback, where there are any.
fn other_files(results: &ClassResults, unknown_pictures: usize) -> Markup {
    let zipped = feedback_zip::entries(results);
    let is_zipped = |row: usize| {
        results.rows[row].feedback_name.as_deref().is_some_and(|name| zipped.contains_key(name))
    };
    let left_out: Vec<usize> = (0..results.rows.len()).filter(|&row| !is_zipped(row)).collect();
    html! {
        @if unknown_pictures > 0 {
            p {
                "The " a href=(CONTACT_SHEET) { "contact sheet" } " has "
                (counted(unknown_pictures, "picture")) " to look over."
            }
        }
        @if !zipped.is_empty() {
            p {
                "To send the feedback, upload " a href=(FEEDBACK_ZIP) { (FEEDBACK_ZIP) } "."
                @if !left_out.is_empty() {
                    " It has none for these students: " (links_to_students(results, &left_out)) "."
                }
            }
        }
    }
}

fn mistakes_section(results: &ClassResults) -> Markup {
    let mistakes = results.mistakes();
    let Some(commonest) = mistakes.first() else { return Markup::default() };
    html! {
        section {
            h2 { "The commonest mistakes" }
            table.mistakes {
                @for mistake in mistakes.iter().take(MAX_MISTAKES_SHOWN) {
                    @let percent = 100 * mistake.rows.len() / commonest.rows.len();
                    tr {
                        td { (mistake.key) }
                        td { div.bar style={ "width:" (percent) "%" } {} }
                        td { (folded_links_to_students(results, &mistake.rows)) }
                    }
                }
            }
        }
    }
}

fn same_code_section(results: &ClassResults, identical: &[Vec<usize>]) -> Markup {
    html! {
        section {
            h2 { "Files with the same code" }
            p.muted {
                "Within each group, the files differ only in comments and spacing. That can have"
                " plain reasons, such as working in pairs or following the lecture, and it changes"
                " no mark."
            }
            @for (group, rows) in identical.iter().enumerate() {
                div.group id={ "same" (group) } {
                    @if rows.len() <= MAX_NAMES_SHOWN {
                        (links_to_students(results, rows))
                    } @else {
                        (folded_links_to_students(results, rows))
                    }
                }
            }
        }
    }
}

fn ignored_section(results: &ClassResults) -> Markup {
    let mut files: Vec<&IgnoredFile> = results.ignored().collect();
    if files.is_empty() {
        return Markup::default();
    }
    // Clutter goes last, as it is the least likely to matter.
    files.sort_by_key(|file| file.is_clutter());
    html! {
        section {
            details {
                summary { "Ignored files and folders: " (files.len()) }
                ul {
                    @for file in files {
                        li {
                            code { (printable(&file.path.to_string_lossy(), 400)) }
                            ": " (printable(&file.reason.to_string(), 300))
                        }
                    }
                }
            }
        }
    }
}

/// Lists the students. `script.js` sorts them when a heading is clicked.
fn table_section(results: &ClassResults) -> Markup {
    let button = |heading| html! { button type="button" { (heading) } };
    html! {
        section #table {
            h2 { "Students" }
            div.scrolls tabindex="0" role="group" aria-label="The table of students" { table #grades {
                thead {
                    tr {
                        th { (button("Student")) }
                        th { (button("Id")) }
                        th { (button("Late")) }
                        th.number { (button("Points")) }
                        th { (button("Verdict")) }
                        th.number { (button("Pictures")) }
                        th { (button("Diagnosis")) }
                    }
                }
                tbody {
                    @for index in 0..results.rows.len() { (table_row(results, index)) }
                }
            } }
        }
    }
}

fn table_row(results: &ClassResults, index: usize) -> Markup {
    let row = &results.rows[index];
    html! {
        tr {
            td { (link_to_student(results, index)) }
            td { (printable(row.id().unwrap_or_default(), 80)) }
            td { @if row.is_late() { span.late { "late" } } }
            td.number { (row.mark_in_words()) }
            td { (student::verdict(row)) }
            td.number {
                @if let Some(deliverables) = row.deliverables { (deliverables.pictures) }
            }
            td { (short_diagnosis(row)) }
        }
    }
}

/// Leaves out the details of the findings, which are in the student's own section.
fn short_diagnosis(row: &MarkedHandIn) -> String {
    let summaries: Vec<&str> =
        row.report.findings.iter().map(|each| each.summary.as_str()).collect();
    if summaries.is_empty() { row.report.diagnosis.clone() } else { summaries.join("; ") }
}

fn link_to_student(results: &ClassResults, row: usize) -> Markup {
    html! { a href={ "#s" (row) } { bdi { (results.rows[row].name) } } }
}

fn links_to_students(results: &ClassResults, rows: &[usize]) -> Markup {
    html! {
        @for (position, &row) in rows.iter().enumerate() {
            @if position > 0 { " · " }
            (link_to_student(results, row))
        }
    }
}

fn folded_links_to_students(results: &ClassResults, rows: &[usize]) -> Markup {
    html! {
        details {
            summary { (counted(rows.len(), "student")) }
            (links_to_students(results, rows))
        }
    }
}
