//! Prints a marked class as the one object of `--json`.

use std::borrow::Cow;

use serde_json::{Value, json};

use crate::cli::terminal::ResultWriter;
use crate::grade::{ClassResults, FilledGradebook, IgnoredFile, MarkedHandIn, OldCell};
use crate::student::{Finding, Rubric, TestCase};

/// Prints the two long lists item by item, so that a large class is never in memory twice.
pub(super) fn print(out: &mut ResultWriter, results: &ClassResults) {
    let mut object = summary(results).to_string();
    let closing_brace = object.split_off(object.len() - 1);
    out.text(object);
    let submissions = results.rows.iter().map(|row| submission(row, &results.rubric));
    print_list(out, "submissions", submissions);
    print_list(out, "ignored", results.ignored().map(ignored_file));
    out.line(closing_brace);
}

/// Prints one more member of the object.
fn print_list(out: &mut ResultWriter, key: &str, items: impl Iterator<Item = Value>) {
    out.text(format_args!(",\"{key}\":["));
    for (index, item) in items.enumerate() {
        if index > 0 {
            out.text(',');
        }
        out.text(item);
    }
    out.text(']');
}

fn summary(results: &ClassResults) -> Value {
    let layouts: Vec<String> =
        results.layouts.iter().map(|layout| layout.name().to_lowercase()).collect();
    let paths_of = |rows: &Vec<usize>| -> Vec<Cow<str>> {
        rows.iter().map(|&row| results.rows[row].path.to_string_lossy()).collect()
    };
    let identical: Vec<_> = results.identical().iter().map(paths_of).collect();
    json!({
        "layouts": layouts,
        "sandboxed": results.is_sandboxed,
        "full_mark": results.rubric.full_mark,
        "identical": identical,
        "gradebook": results.gradebook.as_ref().map(|filled| gradebook(results, filled)),
    })
}

fn gradebook(results: &ClassResults, gradebook: &FilledGradebook) -> Value {
    let mut unmatched = Vec::new();
    for mismatch in &gradebook.matching.unmatched {
        let row = &results.rows[mismatch.hand_in];
        unmatched.push(json!({
            "path": row.path.to_string_lossy(),
            "name": row.name,
            "why": mismatch.reason.to_string(),
        }));
    }
    let old_cell = |cell: &OldCell| {
        let row = &results.rows[cell.hand_in];
        json!({"name": row.name, "id": row.id(), "old": cell.text})
    };
    json!({
        "column": gradebook.column,
        "filled": gradebook.filled,
        "unmatched": unmatched,
        "absent": gradebook.matching.absent(),
        "replaced": gradebook.replaced.iter().map(old_cell).collect::<Vec<Value>>(),
        "kept": gradebook.kept.iter().map(old_cell).collect::<Vec<Value>>(),
    })
}

fn submission(row: &MarkedHandIn, rubric: &Rubric) -> Value {
    let report = &row.report;
    let student = row
        .student
        .as_ref()
        .map(|student| json!({"name": student.name, "id": student.id, "late": student.is_late}));
    let parts: Vec<Value> = rubric
        .parts(&report.score)
        .iter()
        .map(|part| json!({"part": part.name, "points": part.points, "out_of": part.out_of}))
        .collect();
    let deductions: Vec<Value> = rubric
        .deductions(&report.score)
        .iter()
        .map(|deduction| json!({"why": deduction.why, "points": deduction.points}))
        .collect();
    let zip = row.deliverables.map(|deliverables| {
        json!({
            "has_py": deliverables.has_code,
            "pictures": deliverables.pictures,
            "complete": deliverables.is_complete(),
        })
    });
    json!({
        "path": row.path.to_string_lossy(),
        "student": student,
        "file": row.file,
        "verdict": report.grade.name(),
        "diagnosis": report.diagnosis,
        "counterexample": report.counterexample().map(board),
        "findings": report.findings.iter().map(finding).collect::<Vec<Value>>(),
        "held": row.held(),
        "points": row.mark().unwrap_or(row.tested_points),
        "rubric": parts,
        "deductions": deductions,
        "by_hand": row.adjustment.points.is_some(),
        "comment": row.adjustment.comment,
        "zip": zip,
        "notes": row.notes,
    })
}

fn finding(finding: &Finding) -> Value {
    let example = finding.example.as_ref();
    json!({
        "text": finding.text(),
        "counterexample": example.map(|example| board(&example.case)),
        "gave": example.map(|example| &example.gave),
    })
}

fn board(case: &TestCase) -> Value {
    json!({"n": case.n, "rows": case.board().rows(), "expected": case.is_safe})
}

fn ignored_file(file: &IgnoredFile) -> Value {
    json!({"path": file.path.to_string_lossy(), "why": file.reason.to_string()})
}
