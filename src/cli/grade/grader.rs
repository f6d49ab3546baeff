//! Runs the exams of a whole class on this computer, and leaves none of its code behind.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use tempfile::TempDir;

use super::args::GradeArgs;
use crate::cli::terminal::{TerminalProgress, is_interrupted, print_to_stderr};
use crate::grade::{FoundHandIn, MarkedHandIn, ReportFolder, grade_hand_in};
use crate::platform::native::python::{Cleaner, DEFAULT_TIMEOUT, Python, examine};
use crate::search::Progress;
use crate::student::{Rubric, Submission};

const COMPUTER_FAULT: &str =
    "grading stopped for a fault of this computer, and no marks were written";

pub(super) struct Grader<'a> {
    python: Python,
    pub is_sandboxed: bool,
    timeout: Duration,
    report: Option<&'a ReportFolder>,
    /// This holds every process's scratch folder, and is deleted when it is dropped.
    _scratch: TempDir,
    cleaner: Cleaner,
}

impl<'a> Grader<'a> {
    pub fn start(
        args: &GradeArgs,
        python: Python,
        report: Option<&'a ReportFolder>,
    ) -> Result<Self> {
        let scratch = TempDir::with_prefix("checkboard-").context(COMPUTER_FAULT)?;
        let mut temporary_folders = vec![scratch.path()];
        temporary_folders.extend(report.map(ReportFolder::draft_path));
        let cleaner = Cleaner::start(&python, &temporary_folders).context(COMPUTER_FAULT)?;

        let python = python.with_scratch_in(scratch.path());
        let (python, is_sandboxed) = match python.sandboxed() {
            Ok(sandboxed) => (sandboxed, true),
            Err(reason) => (without_sandbox(args, python, &reason)?, false),
        };
        let timeout = args.timeout.unwrap_or(DEFAULT_TIMEOUT);
        Ok(Self { python, is_sandboxed, timeout, report, _scratch: scratch, cleaner })
    }

    /// Grades each hand-in in a process of its own, and returns the rows in the class's order.
    pub fn grade_in_parallel(
        &self,
        hand_ins: &[FoundHandIn],
        rubric: &Rubric,
    ) -> Result<Vec<MarkedHandIn>> {
        let run_exam = |code: Submission| {
            examine(&self.python, code.into(), self.timeout, Progress(&|_| !is_interrupted()))
        };
        let meter = TerminalProgress::new("Grading");
        let done = AtomicUsize::new(0);
        let grade_one = |(index, hand_in)| {
            let row = grade_hand_in(index, hand_in, &run_exam, rubric, self.report)?;
            let done_before = done.fetch_add(1, Ordering::Relaxed);
            meter.report((done_before + 1) as f64 / hand_ins.len() as f64);
            Ok((index, row))
        };
        // Taking one at a time keeps every core busy when some submissions are slow.
        let queue = hand_ins.iter().enumerate().take_while(|_| !is_interrupted());
        let rows = queue.par_bridge().map(grade_one).collect::<Result<Vec<_>>>();
        ensure!(
            !is_interrupted(),
            "interrupted before every submission was graded; nothing was written"
        );
        let mut rows = rows.context(COMPUTER_FAULT)?;
        rows.sort_by_key(|&(index, _)| index);
        Ok(rows.into_iter().map(|(_, row)| row).collect())
    }

    /// Ends the grading. What is returned removes the report's draft when it is dropped.
    pub fn into_cleaner(self) -> Cleaner {
        self.cleaner
    }
}

/// Warns that there is no sandbox, or refuses to go on if one is required.
fn without_sandbox(args: &GradeArgs, python: Python, reason: &str) -> Result<Python> {
    if args.require_sandbox {
        bail!("nothing was run, as there is no sandbox: {reason}");
    }
    // Gradescope's containers allow no sandbox, but there the root user can give up its rights.
    if args.gradescope.is_some()
        && let Some(unprivileged) = python.as_nobody().context(COMPUTER_FAULT)?
    {
        print_to_stderr(&format!("no sandbox, so the code runs as the user nobody: {reason}"));
        return Ok(unprivileged);
    }
    print_to_stderr(&format!("no sandbox, so students’ code runs with your rights: {reason}"));
    Ok(python)
}
