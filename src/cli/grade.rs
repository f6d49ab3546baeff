//! `checkboard grade`: examines a class's checkers, each in a process of its own.

use std::fs::File;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::Exit;
use super::args::seconds;
use super::terminal::{Meter, Out, catch_interrupts, is_interrupted};
use crate::grade::{self, Contents, Graded};
use crate::platform::native::python::{DEFAULT_TIMEOUT, Python};
use crate::rules::words::{counted, printable};
use crate::search::Progress;
use crate::student::{Case, Grade};

/// Test students' check_board functions, down to the smallest board that each gets wrong
#[derive(Args)]
#[command(
    after_help = "Examples:\n  checkboard grade n_queens_sa.py\n  checkboard grade handed-in/ --csv grades.csv"
)]
pub(super) struct GradeAll {
    /// .py files, notebooks, submission zips, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Also write the table for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// The processor time for one submission [default: 60]; one call may take a twentieth of it
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// The Python to use [default: $CHECKBOARD_PYTHON, python3, python or py]
    #[arg(long, value_name = "PROGRAM")]
    python: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl GradeAll {
    pub fn run(self, out: &mut Out) -> Result<Exit> {
        let paths = grade::find_submissions(&self.paths)?;
        let python = Python::find(self.python.as_deref())?;
        let sandboxed = python.sandboxed();
        let cannot_write = |path: &PathBuf| format!("cannot write {}", path.display());
        // A bad path is better found before the wait. An earlier file stays until the new one is ready.
        if let Some(path) = &self.csv {
            File::options()
                .append(true)
                .create(true)
                .open(path)
                .with_context(|| cannot_write(path))?;
        }
        let rows = self.examine(&paths, sandboxed.as_ref().unwrap_or(&python))?;
        if self.json {
            out.line(json!({"submissions": rows.iter().map(as_json).collect::<Vec<_>>(), "sandboxed": sandboxed.is_some()}));
        } else {
            table(out, &rows, sandboxed.is_some());
        }
        if let Some(path) = &self.csv {
            write_csv(path, &rows, sandboxed.is_some()).with_context(|| cannot_write(path))?;
        }
        Ok(Exit::from_answer(rows.iter().all(|row| row.report.grade == Grade::Pass)))
    }

    fn examine(&self, paths: &[PathBuf], python: &Python) -> Result<Vec<Graded>> {
        catch_interrupts();
        let timeout = self.timeout.unwrap_or(DEFAULT_TIMEOUT);
        let (meter, done) = (Meter::new("Grading"), AtomicUsize::new(0));
        let grade = |(index, path): (usize, &PathBuf)| {
            let graded = grade::grade(python, path, timeout, Progress(&|_| !is_interrupted()));
            meter.report((done.fetch_add(1, Ordering::Relaxed) + 1) as f64 / paths.len() as f64);
            (index, graded)
        };
        // Taking one at a time keeps every core busy when some submissions are slow.
        let queue = paths.iter().enumerate().take_while(|_| !is_interrupted());
        let mut rows: Vec<_> = queue.par_bridge().map(grade).collect();
        ensure!(!is_interrupted(), "interrupted before every submission was graded");
        rows.sort_by_key(|&(index, _)| index);
        Ok(rows.into_iter().map(|(_, row)| row).collect())
    }
}

fn as_json(row: &Graded) -> Value {
    let case =
        |case: &Case| json!({"n": case.n, "rows": case.board().rows(), "expected": case.is_safe});
    json!({
        "path": row.path.to_string_lossy(),
        "verdict": row.report.grade.name(),
        "diagnosis": row.report.diagnosis,
        "counterexample": row.report.counterexample.as_ref().map(case),
        "zip": row.zip.map(|zip| json!({"has_py": zip.has_code, "pictures": zip.pictures, "complete": zip.is_complete()})),
    })
}

fn zip_in_words(zip: Contents) -> String {
    let code = if zip.has_code { "a" } else { "no" };
    let state = if zip.is_complete() { "complete" } else { "incomplete" };
    format!("{state}: {code} .py and {}", counted(zip.pictures, "picture"))
}

fn case_in_words(case: &Case) -> String {
    let queens: Vec<String> = case.board().occupied().map(|queen| queen.to_string()).collect();
    let holding = if queens.is_empty() { "no queens".into() } else { queens.join(" ") };
    format!(
        "{0} × {0} with {holding} should give {1}",
        case.n,
        if case.is_safe { "True" } else { "False" }
    )
}

fn table(out: &mut Out, rows: &[Graded], is_sandboxed: bool) {
    let name = |row: &Graded| printable(&row.path.to_string_lossy(), 300);
    let width = rows.iter().map(|row| name(row).chars().count()).max().unwrap_or(0).clamp(10, 60);
    out.line(format_args!("{:width$}  {:7}  Diagnosis", "Submission", "Verdict"));
    for row in rows {
        let report = &row.report;
        out.line(format_args!(
            "{:width$}  {:7}  {}",
            name(row),
            report.grade.name(),
            printable(&report.diagnosis, 400)
        ));
        let zip = row.zip.map(|zip| format!("zip {}", zip_in_words(zip)));
        for detail in report.counterexample.iter().map(case_in_words).chain(zip) {
            out.line(format_args!("{:width$}  {:7}  {detail}", "", ""));
        }
    }
    let totals = Grade::ALL.map(|grade| {
        format!("{} {}", rows.iter().filter(|row| row.report.grade == grade).count(), grade.name())
    });
    out.line(format_args!("\n{}: {}.", counted(rows.len(), "submission"), totals.join(", ")));
    out.line(if is_sandboxed {
        "Sandbox: bubblewrap, with no network and no view of your files."
    } else if cfg!(target_os = "linux") {
        "No sandbox: the code ran with your rights. Install bubblewrap to confine it."
    } else {
        "No sandbox: the code ran with your rights. Only Linux has one."
    });
}

fn write_csv(path: &PathBuf, rows: &[Graded], is_sandboxed: bool) -> Result<()> {
    let mut csv = csv::Writer::from_path(path)?;
    csv.write_record(["path", "verdict", "diagnosis", "counterexample", "zip", "sandboxed"])?;
    for row in rows {
        let cells = [
            row.path.to_string_lossy().into_owned(),
            row.report.grade.name().into(),
            row.report.diagnosis.clone(),
            row.report
                .counterexample
                .as_ref()
                .map(case_in_words)
                .unwrap_or_default()
                .replace('×', "x"),
            row.zip.map(zip_in_words).unwrap_or_default(),
            if is_sandboxed { "yes" } else { "no" }.into(),
        ];
        csv.write_record(cells.map(|cell| as_text(&cell)))?;
    }
    Ok(csv.flush()?)
}

/// A spreadsheet runs a cell that begins like a formula, and some also begin a cell after a `;`.
fn as_text(cell: &str) -> String {
    let defuse = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    printable(cell, 1000).split(';').map(defuse).collect::<Vec<_>>().join(";")
}
