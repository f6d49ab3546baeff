//! `checkboard grade`: examines a class's checkers, each in a process of its own.

mod guards;
mod output;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use clap::Args;
use rayon::prelude::*;

use super::Exit;
use super::args::seconds;
use super::output_file::write_file;
use super::terminal::{Meter, Out, catch_interrupts, complain, is_interrupted};
use crate::grade::{self, Class, ClassResults, FoundHandIn, Gradebook, MarkedHandIn, ReportFolder};
use crate::platform::native::python::{DEFAULT_TIMEOUT, Python, examine};
use crate::search::Progress;
use crate::student::{Grade, Submission};

/// Test students' check_board functions, down to the smallest board that each gets wrong
#[derive(Args)]
#[command(
    after_help = "Examples:\n  checkboard grade n_queens_sa.py\n  checkboard grade submissions.zip --report marks\n  checkboard grade submissions.zip --report marks --gradebook export.csv"
)]
pub(super) struct GradeAll {
    /// A course system's download, or students' files, notebooks, zips and folders
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Write a page about the class, grades.csv and each student's feedback in this folder
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
    /// The full mark
    #[arg(long, value_name = "P", default_value_t = 10.0, value_parser = full_mark)]
    points: f64,
    /// Fill in a copy of this export from the course system, as DIR/gradebook.csv
    #[arg(long, value_name = "FILE.csv", requires = "report")]
    gradebook: Option<PathBuf>,
    /// The gradebook's column for this assignment, where it has several
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
    /// Also write the verdicts as a table, for a script
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Run nothing unless it can be run in a sandbox
    #[arg(long)]
    require_sandbox: bool,
    /// The processor time for one file [default: 60]; one call may take a twentieth of it
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// The Python to use [default: $CHECKBOARD_PYTHON, python3, python or py]
    #[arg(long, value_name = "PROGRAM")]
    python: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn full_mark(text: &str) -> Result<f64, &'static str> {
    let points = text.parse().ok().filter(|points| (0.01..=1e6).contains(points));
    points.ok_or("expected a number of points from 0.01 to 1000000")
}

impl GradeAll {
    /// All that can be refused is refused before any student's code runs.
    pub fn run(self, out: &mut Out) -> Result<Exit> {
        let (python, modules) = Python::find(self.python.as_deref())?.for_a_class()?;
        let Class { mut hand_ins, ignored } = Class::find(&self.paths, &modules)?;
        self.guard_inputs(&mut hand_ins)?;
        let gradebook =
            self.gradebook.as_ref().map(|path| Gradebook::read(path, self.column.as_deref()));
        let gradebook = gradebook.transpose()?;
        let matching = gradebook.as_ref().map(|book| book.match_up(&mut hand_ins)).transpose()?;
        catch_interrupts();
        let folder = self
            .report
            .as_ref()
            .map(|path| ReportFolder::begin(path, hand_ins.len()))
            .transpose()?;
        let sandboxed = self.sandbox(&python)?;
        let most_points = gradebook.as_ref().and_then(Gradebook::most_points);
        if let Some(most) = most_points.filter(|&most| most != self.points && most > 0.0) {
            complain(&format!(
                "the marks are out of {}, but the gradebook’s column is out of {most}; to match it, add --points {most}",
                self.points
            ));
        }

        let results = ClassResults {
            rows: self.examine(
                &hand_ins,
                sandboxed.as_ref().unwrap_or(&python),
                folder.as_ref(),
            )?,
            layouts: Vec::from_iter(BTreeSet::from_iter(
                hand_ins.iter().map(|hand_in| hand_in.layout),
            )),
            strays: ignored,
            full_mark: self.points,
            is_sandboxed: sandboxed.is_some(),
            matching,
        };
        if self.json {
            output::json(out, &results);
        } else {
            output::table(out, &results);
        }
        if let Some(path) = &self.csv {
            write_file(path, &output::csv(&results)?)?;
        }
        if let Some((folder, path)) = folder.zip(self.report.as_ref()) {
            folder.finish(&results, gradebook.as_ref())?;
            if !self.json {
                out.line(format_args!("The report is {}", path.join(ReportFolder::PAGE).display()));
            }
        }
        Ok(Exit::from_answer(results.rows.iter().all(|row| row.report.grade == Grade::Pass)))
    }

    fn sandbox(&self, python: &Python) -> Result<Option<Python>> {
        match python.sandboxed() {
            Ok(sandboxed) => return Ok(Some(sandboxed)),
            Err(why) if self.require_sandbox => {
                bail!("nothing was run, as there is no sandbox: {why}")
            }
            Err(why) => {
                complain(&format!("no sandbox, so students’ code runs with your rights: {why}"))
            }
        }
        Ok(None)
    }

    fn examine(
        &self,
        hand_ins: &[FoundHandIn],
        python: &Python,
        folder: Option<&ReportFolder>,
    ) -> Result<Vec<MarkedHandIn>> {
        let timeout = self.timeout.unwrap_or(DEFAULT_TIMEOUT);
        let test = |code: Submission| {
            examine(python, code.into(), timeout, Progress(&|_| !is_interrupted()))
        };
        let (meter, done) = (Meter::new("Grading"), AtomicUsize::new(0));
        let grade = |(index, hand_in): (usize, &FoundHandIn)| {
            let (graded, work) = grade::grade(hand_in, &test);
            folder.map(|folder| folder.keep(index, &work)).transpose()?;
            meter.report((done.fetch_add(1, Ordering::Relaxed) + 1) as f64 / hand_ins.len() as f64);
            Ok((index, graded))
        };
        // Taking one at a time keeps every core busy when some submissions are slow.
        let queue = hand_ins.iter().enumerate().take_while(|_| !is_interrupted());
        let mut rows = queue.par_bridge().map(grade).collect::<Result<Vec<_>>>()?;
        ensure!(
            !is_interrupted(),
            "interrupted before every submission was graded; nothing was written"
        );
        rows.sort_by_key(|&(index, _)| index);
        Ok(rows.into_iter().map(|(_, row)| row).collect())
    }
}
