//! Keeps what `grade` writes away from what it reads, and from anyone's work.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::GradeAll;
use crate::cli::output_file::{ensure_is_not, ensure_writable, is_same_file};
use crate::files::has_extension;
use crate::grade::{FoundHandIn, ReportFolder, has_lms_name};
use crate::platform::native::files::{begins_with, holds_code};
use crate::student::is_code;

impl GradeAll {
    pub(super) fn guard_inputs(&self, hand_ins: &mut Vec<FoundHandIn>) -> Result<()> {
        // An empty folder that was made for the report is no student's.
        let is_empty =
            |folder: &&PathBuf| fs::read_dir(folder).is_ok_and(|mut all| all.next().is_none());
        if let Some(folder) = self.report.as_ref().filter(is_empty).filter(|_| hand_ins.len() > 1) {
            hand_ins.retain(|hand_in| !is_same_file(folder, &hand_in.path));
        }
        let is_handed_in = |output: &Path| {
            output.exists()
                && hand_ins
                    .iter()
                    .any(|hand_in| hand_in.has_path(|path| is_same_file(output, path)))
        };
        let in_report =
            self.report.iter().flat_map(|folder| ReportFolder::NAMES.map(|name| folder.join(name)));
        let in_report = Vec::from_iter(in_report);
        for output in in_report.iter().chain(&self.report).chain(&self.csv) {
            for input in self.paths.iter().chain(&self.gradebook) {
                ensure_is_not(output, Some(input))?;
            }
            ensure!(
                !is_handed_in(output),
                "will not write over {}, which is part of a submission; choose another name",
                output.display()
            );
        }
        if let Some(folder) = &self.report {
            ensure!(
                !folder.is_file() && !holds_code(folder),
                "--report takes the name of a folder, and {} is a file’s",
                folder.display()
            );
            ensure!(
                ReportFolder::is_report(folder) || !holds_work(folder),
                "{} holds code, and may be a submission; give the report a folder of its own",
                folder.display()
            );
        }
        if let Some(csv) = &self.csv {
            ensure!(
                !may_be_a_submission(csv),
                "will not write the table to {}, which may be a submission; name a file such as --csv grades.csv",
                csv.display()
            );
            let is_reports =
                |own: &Path| std::path::absolute(own).ok() == std::path::absolute(csv).ok();
            ensure!(
                !in_report.iter().any(|own| is_reports(own)),
                "--report writes {} itself",
                csv.display()
            );
            // A table may go in the report's folder, which is not there yet.
            if self.report.as_deref() != csv.parent() {
                ensure_writable(csv)?;
            }
        }
        Ok(())
    }
}

/// In `--report class/*` the shell makes the first student's folder the report's.
fn holds_work(folder: &Path) -> bool {
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let has_code = entries.any(|entry| is_code(&entry.path()));
    has_lms_name(folder) || (has_code && !is_same_file(folder, Path::new(".")))
}

/// In `--csv *.py` the shell makes the first student's file the table, and no input at all.
fn may_be_a_submission(path: &Path) -> bool {
    let real = fs::canonicalize(path).unwrap_or(path.into());
    let is_table = || {
        begins_with(path, "path,verdict")
            || path.extension().is_none()
            || ["csv", "tsv", "txt"].iter().any(|e| has_extension(path, e))
    };
    let has_contents = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    holds_code(path) || holds_code(&real) || (has_contents && (has_lms_name(path) || !is_table()))
}
