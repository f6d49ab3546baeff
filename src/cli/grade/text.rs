//! Prints a marked class for a person at a terminal.

use std::collections::BTreeMap;

use crate::cli::terminal::ResultWriter;
use crate::grade::{ClassResults, FilledGradebook, IgnoredFile, MarkedHandIn};
use crate::student::{Deduction, ExamReport, Rubric};
use crate::text::{counted, printable};

const MIN_LABEL_WIDTH: usize = 10;
const MAX_LABEL_WIDTH: usize = 60;
const MAX_LINE_LENGTH: usize = 1000;
const MAX_IGNORED_SHOWN: usize = 20;
const MAX_CLUTTER_SHOWN: usize = 3;

pub(super) fn print(out: &mut ResultWriter, results: &ClassResults) {
    print_to_dos(out, results);
    print_table(out, results);
    print_ignored(out, results);
    print_totals(out, results);
    if let Some(gradebook) = &results.gradebook {
        print_gradebook(out, results, gradebook);
    }
}

fn print_to_dos(out: &mut ResultWriter, results: &ClassResults) {
    let to_dos = results.to_dos();
    let warning = results.full_mark_warning();
    if to_dos.is_empty() && warning.is_none() {
        return;
    }
    out.line("What a person has to do:");
    if let Some(warning) = warning {
        out.line(format_args!("  {warning}"));
    }
    for to_do in to_dos {
        let text = printable(&to_do.text, MAX_LINE_LENGTH);
        out.line(format_args!("  {}: {text}", label(&results.rows[to_do.row])));
    }
    out.line("");
}

fn print_table(out: &mut ResultWriter, results: &ClassResults) {
    let longest_label = results.rows.iter().map(|row| label(row).chars().count()).max();
    let width = longest_label.unwrap_or(0).clamp(MIN_LABEL_WIDTH, MAX_LABEL_WIDTH);
    out.line(format_args!("{:width$}  Verdict  Points  Diagnosis", "Submission"));
    for row in &results.rows {
        let label = label(row);
        let verdict = row.report.grade.name();
        let points = row.mark_in_words();
        let mut lines = findings(&row.report);
        lines.extend(details(row, &results.rubric));
        for (index, line) in lines.iter().enumerate() {
            let [label, verdict, points] =
                if index == 0 { [&label, verdict, &points] } else { [""; 3] };
            let line = printable(line, MAX_LINE_LENGTH);
            out.line(format_args!("{label:width$}  {verdict:7}  {points:>6}  {line}"));
        }
    }
}

/// Names a row by its student, or else by its path.
fn label(row: &MarkedHandIn) -> String {
    if row.student.is_none() {
        return printable(&row.path.to_string_lossy(), 300);
    }
    let mut label = row.name.clone();
    if let Some(id) = row.id_beside_name() {
        label += &format!(" ({id})");
    }
    if row.is_late() {
        label += ", late";
    }
    printable(&label, 300)
}

/// Returns a line for each finding, with an indented one for its board.
fn findings(report: &ExamReport) -> Vec<String> {
    if report.findings.is_empty() {
        return vec![report.diagnosis.clone()];
    }
    let mut lines = Vec::new();
    for finding in &report.findings {
        lines.push(finding.text());
        if let Some(example) = &finding.example {
            lines.push(format!("  {}", example.in_words()));
        }
    }
    lines
}

/// Returns the lines that go under a row's findings.
fn details(row: &MarkedHandIn, rubric: &Rubric) -> Vec<String> {
    let mut details = Vec::new();
    for Deduction { why, points } in rubric.deductions(&row.report.score) {
        details.push(format!("Deducted {points}, because {why}."));
    }
    if row.adjustment.points.is_some() {
        details.push(match row.doubt {
            Some(_) => "The mark was given by hand.".into(),
            None => {
                format!("The mark was given by hand. The test alone gives {}.", row.tested_points)
            }
        });
    }
    if let Some(comment) = &row.adjustment.comment {
        details.push(format!("Comment: {comment}"));
    }
    if let Some(deliverables) = row.deliverables {
        details.push(match &row.file {
            Some(file) => format!("ran {}; {}", printable(file, 200), deliverables.in_words()),
            None => deliverables.in_words(),
        });
    }
    details.extend_from_slice(&row.notes);
    details
}

fn print_ignored(out: &mut ResultWriter, results: &ClassResults) {
    let mut by_reason: BTreeMap<String, Vec<&IgnoredFile>> = BTreeMap::new();
    for file in results.ignored() {
        by_reason.entry(file.reason.to_string()).or_default().push(file);
    }
    for (reason, files) in by_reason {
        out.line(format_args!("\nIgnored ({}):", printable(&reason, 300)));
        let limit = if files[0].is_clutter() { MAX_CLUTTER_SHOWN } else { MAX_IGNORED_SHOWN };
        for file in files.iter().take(limit) {
            out.line(format_args!("  {}", printable(&file.path.to_string_lossy(), 400)));
        }
        if files.len() > limit {
            let more = files.len() - limit;
            out.line(format_args!("  and {more} more, which --json and --report list"));
        }
    }
}

fn print_totals(out: &mut ResultWriter, results: &ClassResults) {
    out.line(format_args!("\n{}", results.totals_in_words()));
    let layouts = results.layouts_in_words();
    out.line(format_args!("Read as {layouts}. Points are out of {}.", results.rubric.full_mark));
    if results.is_sandboxed {
        out.line("Sandbox: bubblewrap, with no network and no view of your files.");
    } else {
        out.line("No sandbox: the code could use the network and read your files.");
    }
}

fn print_gradebook(out: &mut ResultWriter, results: &ClassResults, gradebook: &FilledGradebook) {
    let marks = counted(gradebook.filled, "mark");
    out.line(format_args!("Gradebook: {marks} in “{}”.", printable(&gradebook.column, 200)));
    for (row, change) in results.replacements() {
        out.line(format_args!("  Replaced: {} {change}.", label(&results.rows[row])));
    }
    for student in gradebook.matching.absent() {
        out.line(format_args!("  No hand-in: {student}"));
    }
}
