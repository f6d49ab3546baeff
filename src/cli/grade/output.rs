//! A graded class on the terminal, as JSON and as the table of `--csv`.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::{Value, json};

use crate::cli::terminal::Out;
use crate::grade::{ClassResults, IgnoredFile, MarkedHandIn, Matching, csv_cell};
use crate::student::TestCase;
use crate::text::{counted, printable};

const MAX_IGNORED_SHOWN: usize = 20;

/// Row by row, so that a large class is never in memory twice.
pub(super) fn json(out: &mut Out, results: &ClassResults) {
    let path = |row: usize| results.rows[row].path.to_string_lossy();
    let gradebook = |Matching { column, pairs, unmatched, absent }: &Matching| {
        let unmatched = unmatched.iter().map(
            |&(row, why)| json!({"path": path(row), "name": results.rows[row].name, "why": why}),
        );
        json!({"column": column, "filled": pairs.len(), "unmatched": Vec::from_iter(unmatched), "absent": absent})
    };
    let identical =
        results.identical().into_iter().map(|rows| Vec::from_iter(rows.into_iter().map(path)));
    let summary = json!({
        "layouts": Vec::from_iter(results.layouts.iter().map(|layout| layout.name().to_lowercase())),
        "sandboxed": results.is_sandboxed,
        "full_mark": results.full_mark,
        "identical": Vec::from_iter(identical),
        "gradebook": results.matching.as_ref().map(gradebook),
    });
    let summary = summary.to_string();
    out.text(&summary[..summary.len() - 1]);
    list(out, "submissions", results.rows.iter().map(|row| as_json(row, results.full_mark)));
    let ignored =
        |file: &IgnoredFile| json!({"path": file.path.to_string_lossy(), "why": file.why});
    list(out, "ignored", results.ignored().map(ignored));
    out.line('}');
}

fn list(out: &mut Out, key: &str, values: impl Iterator<Item = Value>) {
    out.text(format_args!(",\"{key}\":["));
    for (index, value) in values.enumerate() {
        out.text(format_args!("{}{value}", if index > 0 { "," } else { "" }));
    }
    out.text(']');
}

fn as_json(row: &MarkedHandIn, full_mark: f64) -> Value {
    let case = |case: &TestCase| json!({"n": case.n, "rows": case.board().rows(), "expected": case.is_safe});
    let rubric = row.report.score.parts(full_mark);
    let rubric =
        rubric.map(|part| json!({"part": part.name, "points": part.points, "out_of": part.out_of}));
    json!({
        "path": row.path.to_string_lossy(),
        "student": row.student.as_ref().map(|s| json!({"name": s.name, "id": s.id, "late": s.is_late})),
        "file": row.file,
        "verdict": row.report.grade.name(),
        "diagnosis": row.report.diagnosis,
        "counterexample": row.report.counterexample.as_ref().map(case),
        "points": row.report.score.points(full_mark),
        "rubric": Vec::from_iter(rubric),
        "zip": row.parts.map(|parts| json!({"has_py": parts.has_code, "pictures": parts.pictures, "complete": parts.is_complete()})),
        "notes": row.notes,
    })
}

fn label(row: &MarkedHandIn) -> String {
    if row.student.is_none() {
        return printable(&row.path.to_string_lossy(), 300);
    }
    let id = row.id().filter(|&id| id != row.name).map(|id| format!(" ({id})")).unwrap_or_default();
    printable(&format!("{}{id}{}", row.name, if row.is_late() { ", late" } else { "" }), 300)
}

pub(super) fn table(out: &mut Out, results: &ClassResults) {
    let width =
        results.rows.iter().map(|row| label(row).chars().count()).max().unwrap_or(0).clamp(10, 60);
    out.line(format_args!("{:width$}  {:7}  Points  Diagnosis", "Submission", "Verdict"));
    for row in &results.rows {
        let (verdict, diagnosis) = (row.report.grade.name(), printable(&row.report.diagnosis, 400));
        out.line(format_args!(
            "{:width$}  {verdict:7}  {:6}  {diagnosis}",
            label(row),
            results.points(row)
        ));
        let ran = row
            .file
            .as_ref()
            .map(|file| format!("ran {}; ", printable(file, 200)))
            .unwrap_or_default();
        let parts = row.parts.map(|parts| format!("{ran}{}", parts.in_words()));
        let case = row.report.counterexample.as_ref().map(TestCase::in_words);
        for detail in case.iter().chain(&parts).chain(&row.notes) {
            out.line(format_args!("{:width$}  {:15}  {detail}", "", ""));
        }
    }
    ignored(out, results);
    out.line(format_args!("\n{}", results.totals_in_words()));
    out.line(format_args!(
        "Read as {}. Points are out of {}.",
        results.layout_in_words(),
        results.full_mark
    ));
    out.line(if results.is_sandboxed {
        "Sandbox: bubblewrap, with no network and no view of your files."
    } else {
        "No sandbox: the code ran with your rights."
    });
    if let Some(Matching { column, pairs, unmatched, absent }) = &results.matching {
        out.line(format_args!(
            "Gradebook: {} in “{}”.",
            counted(pairs.len(), "mark"),
            printable(column, 200)
        ));
        absent.iter().for_each(|student| out.line(format_args!("  Did not hand in: {student}")));
        for &(row, why) in unmatched {
            out.line(format_args!(
                "  Not matched, so enter it by hand: {} {why}",
                label(&results.rows[row])
            ));
        }
    }
}

fn ignored(out: &mut Out, results: &ClassResults) {
    let mut by_reason = BTreeMap::<&str, Vec<&IgnoredFile>>::new();
    results.ignored().for_each(|file| by_reason.entry(&file.why).or_default().push(file));
    for (why, files) in by_reason {
        out.line(format_args!("\nIgnored ({}):", printable(why, 300)));
        let most = if files[0].is_clutter() { 3 } else { MAX_IGNORED_SHOWN };
        for file in files.iter().take(most) {
            out.line(format_args!("  {}", printable(&file.path.to_string_lossy(), 400)));
        }
        if files.len() > most {
            out.line(format_args!(
                "  and {} more, which --json and --report list",
                files.len() - most
            ));
        }
    }
}

pub(super) fn csv(results: &ClassResults) -> Result<Vec<u8>> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(["path", "verdict", "diagnosis", "counterexample", "zip", "sandboxed"])?;
    for row in &results.rows {
        let cells = [
            row.path.to_string_lossy().into_owned(),
            row.report.grade.name().into(),
            row.report.diagnosis.clone(),
            row.report
                .counterexample
                .as_ref()
                .map(TestCase::in_words)
                .unwrap_or_default()
                .replace('×', "x"),
            row.parts.map(|parts| parts.in_words()).unwrap_or_default(),
            if results.is_sandboxed { "yes" } else { "no" }.into(),
        ];
        csv.write_record(cells.map(|cell| csv_cell(&cell)))?;
    }
    Ok(csv.into_inner()?)
}
