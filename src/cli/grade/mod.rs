//! `checkboard grade`: takes a class through the stages of `crate::grade`, and prints its marks.

mod args;
mod guards;
mod json;
mod text;
mod verdicts_csv;

use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use tempfile::TempDir;

pub(super) use args::GradeArgs;

use super::exit::Exit;
use super::output_file::write_file;
use super::terminal::{
    ResultWriter, TerminalProgress, catch_interrupts, is_interrupted, print_to_stderr,
};
use crate::grade::{
    Class, ClassResults, FoundHandIn, Gradebook, MarkedHandIn, ReportFolder, find_hand_ins,
    grade_hand_in, read_rubric, report_files,
};
use crate::platform::native::python::{Cleaner, DEFAULT_TIMEOUT, Python, examine};
use crate::search::Progress;
use crate::student::{ExamVerdict, Rubric, Submission};

const COMPUTER_FAULT: &str =
    "grading stopped for a fault of this computer, and no marks were written";

impl GradeArgs {
    /// Grades the class. All that can be refused is refused before any student's code runs.
    pub fn run(self, out: &mut ResultWriter) -> Result<Exit> {
        let rubric = match &self.rubric {
            Some(path) => read_rubric(path, self.points)?,
            None => Rubric::out_of(self.points),
        };
        let gradebook = match &self.gradebook {
            Some(path) => Some(Gradebook::read(path, self.column.as_deref())?),
            None => None,
        };
        let (python, python_modules) = Python::find(self.python.as_deref())?.prepare_for_class()?;
        let is_student = |name: &str| gradebook.as_ref().is_some_and(|book| book.has_student(name));
        let Class { mut hand_ins, ignored } =
            find_hand_ins(&self.paths, &python_modules, &is_student)?;
        if let Some(folder) = &self.report {
            guards::drop_empty_report_folder(folder, &mut hand_ins);
        }
        guards::check_outputs(&self, &hand_ins)?;

        let matching = match &gradebook {
            Some(gradebook) => Some(gradebook.match_up(&mut hand_ins)?),
            None => None,
        };
        catch_interrupts();
        let report = match &self.report {
            Some(path) => Some(ReportFolder::begin(path, hand_ins.len())?),
            None => None,
        };
        let scratch = TempDir::with_prefix("checkboard-").context(COMPUTER_FAULT)?;
        let mut temporary_folders = vec![scratch.path()];
        temporary_folders.extend(report.as_ref().map(ReportFolder::draft_path));
        let _cleaner = Cleaner::start(&python, &temporary_folders).context(COMPUTER_FAULT)?;
        let python = python.with_scratch_in(scratch.path());
        let sandboxed = self.find_sandbox(&python)?;
        if let Some(gradebook) = &gradebook {
            self.warn_if_full_marks_differ(gradebook);
        }

        let python = sandboxed.as_ref().unwrap_or(&python);
        let rows = self.grade_in_parallel(&hand_ins, python, &rubric, report.as_ref())?;
        let gradebook = match gradebook.zip(matching) {
            Some((gradebook, matching)) => Some(gradebook.fill(matching, &rows)?),
            None => None,
        };
        let results = ClassResults {
            rows,
            layouts: hand_ins.iter().map(|hand_in| hand_in.layout).collect(),
            stray_files: ignored,
            rubric,
            is_sandboxed: sandboxed.is_some(),
            gradebook,
        };

        self.write_results(out, &results, report)?;
        Ok(Exit::from_answer(results.rows.iter().all(|row| row.report.grade == ExamVerdict::Pass)))
    }

    /// Returns the Python in a sandbox. If there is none, it warns, or refuses if one is required.
    fn find_sandbox(&self, python: &Python) -> Result<Option<Python>> {
        match python.sandboxed() {
            Ok(sandboxed) => Ok(Some(sandboxed)),
            Err(reason) if self.require_sandbox => {
                bail!("nothing was run, as there is no sandbox: {reason}")
            }
            Err(reason) => {
                print_to_stderr(&format!(
                    "no sandbox, so students’ code runs with your rights: {reason}"
                ));
                Ok(None)
            }
        }
    }

    fn warn_if_full_marks_differ(&self, gradebook: &Gradebook) {
        let ours = self.points;
        if let Some(theirs) = gradebook.full_mark()
            && theirs > 0.0
            && theirs != ours
        {
            print_to_stderr(&format!(
                "the marks are out of {ours}, but the gradebook’s column is out of {theirs}; to match it, add --points {theirs}"
            ));
        }
    }

    /// Grades each hand-in in a process of its own, and returns the rows in the class's order.
    fn grade_in_parallel(
        &self,
        hand_ins: &[FoundHandIn],
        python: &Python,
        rubric: &Rubric,
        report: Option<&ReportFolder>,
    ) -> Result<Vec<MarkedHandIn>> {
        let timeout = self.timeout.unwrap_or(DEFAULT_TIMEOUT);
        let run_exam = |code: Submission| {
            examine(python, code.into(), timeout, Progress(&|_| !is_interrupted()))
        };
        let meter = TerminalProgress::new("Grading");
        let done = AtomicUsize::new(0);
        let grade_one = |(index, hand_in)| {
            let row =
                grade_hand_in(index, hand_in, &run_exam, rubric, report).context(COMPUTER_FAULT)?;
            let done_before = done.fetch_add(1, Ordering::Relaxed);
            meter.report((done_before + 1) as f64 / hand_ins.len() as f64);
            Ok((index, row))
        };
        // Taking one at a time keeps every core busy when some submissions are slow.
        let queue = hand_ins.iter().enumerate().take_while(|_| !is_interrupted());
        let mut rows = queue.par_bridge().map(grade_one).collect::<Result<Vec<_>>>()?;
        ensure!(
            !is_interrupted(),
            "interrupted before every submission was graded; nothing was written"
        );
        rows.sort_by_key(|&(index, _)| index);
        Ok(rows.into_iter().map(|(_, row)| row).collect())
    }

    fn write_results(
        &self,
        out: &mut ResultWriter,
        results: &ClassResults,
        report: Option<ReportFolder>,
    ) -> Result<()> {
        if self.json {
            json::print(out, results);
        } else {
            text::print(out, results);
        }
        if let Some(path) = &self.csv {
            write_file(path, &verdicts_csv::table(results)?)?;
        }
        if let Some(report) = report {
            report.finish(results)?;
        }
        if let Some(folder) = &self.report
            && !self.json
        {
            let page = folder.join(report_files::CLASS_PAGE);
            out.line(format_args!("The report is {}", page.display()));
        }
        Ok(())
    }
}
