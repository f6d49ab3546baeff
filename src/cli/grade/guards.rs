//! Keeps what `grade` writes away from what it reads, and from anyone's work.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Result, ensure};

use super::args::GradeArgs;
use crate::cli::output_file::{ensure_not_input, ensure_writable, is_same_file};
use crate::files::has_any_extension;
use crate::grade::{FoundHandIn, has_lms_name, report_files};
use crate::platform::native::files::{begins_with, holds_code};
use crate::student::is_code;

/// An empty folder that was made for the report, among the students' folders, is no hand-in.
pub(super) fn drop_empty_report_folder(folder: &Path, hand_ins: &mut Vec<FoundHandIn>) {
    let is_empty = fs::read_dir(folder).is_ok_and(|entries| entries.count() == 0);
    if is_empty && hand_ins.len() > 1 {
        hand_ins.retain(|hand_in| !is_same_file(folder, &hand_in.path));
    }
}

/// Refuses the arguments if an output could harm a file, or could not be written.
pub(super) fn check_outputs(args: &GradeArgs, hand_ins: &[FoundHandIn]) -> Result<()> {
    let report_paths: Vec<PathBuf> = match &args.report {
        Some(folder) => report_files::ALL.iter().map(|name| folder.join(name)).collect(),
        None => Vec::new(),
    };
    for output in report_paths.iter().chain(&args.report).chain(&args.csv).chain(&args.gradescope) {
        check_is_no_input(output, args, hand_ins)?;
    }
    if let Some(folder) = &args.report {
        check_report_folder(folder)?;
    }
    if let Some(results) = &args.gradescope {
        ensure!(
            !holds_code(results) && (!results.is_file() || has_any_extension(results, &["json"])),
            "will not write the results to {}, which may be somebody’s work; name a file such as results.json",
            results.display()
        );
        ensure_writable(results)?;
    }
    if let Some(csv) = &args.csv {
        check_csv(csv, &report_paths)?;
        // The table may go in the report's folder, which is not there yet.
        if args.report.as_deref() != csv.parent() {
            ensure_writable(csv)?;
        }
    }
    Ok(())
}

fn check_is_no_input(output: &Path, args: &GradeArgs, hand_ins: &[FoundHandIn]) -> Result<()> {
    for input in args.paths.iter().chain(&args.gradebook).chain(&args.rubric) {
        ensure_not_input(output, Some(input))?;
    }
    let is_handed_in = output.exists()
        && hand_ins.iter().any(|hand_in| hand_in.has_path(|path| is_same_file(output, path)));
    ensure!(
        !is_handed_in,
        "will not write over {}, which is part of a submission; choose another name",
        output.display()
    );
    Ok(())
}

fn check_report_folder(folder: &Path) -> Result<()> {
    ensure!(
        !folder.is_file() && !holds_code(folder),
        "--report takes the name of a folder, and {} is a file’s",
        folder.display()
    );
    ensure!(
        report_files::is_report(folder) || !may_be_a_students_folder(folder),
        "{} holds code, and may be a submission; give the report a folder of its own",
        folder.display()
    );
    Ok(())
}

fn check_csv(csv: &Path, report_paths: &[PathBuf]) -> Result<()> {
    ensure!(
        !may_be_a_students_file(csv),
        "will not write the table to {}, which may be a submission; name a file such as --csv grades.csv",
        csv.display()
    );
    ensure!(
        !csv.file_name().is_some_and(|name| name.eq_ignore_ascii_case(report_files::ADJUSTMENTS)),
        "will not write the table to {}, which is the name of the file for marks by hand",
        csv.display()
    );
    let absolute = |path: &Path| path::absolute(path).ok();
    let is_in_report = report_paths.iter().any(|path| absolute(path) == absolute(csv));
    ensure!(!is_in_report, "--report writes {} itself", csv.display());
    Ok(())
}

/// With `--report class/*`, the shell makes the first student's folder the report's.
fn may_be_a_students_folder(folder: &Path) -> bool {
    let has_code = match fs::read_dir(folder) {
        Ok(entries) => entries.flatten().any(|entry| is_code(&entry.path())),
        Err(_) => false,
    };
    let is_working_folder = is_same_file(folder, Path::new("."));
    has_lms_name(folder) || (has_code && !is_working_folder)
}

/// With `--csv *.py`, the shell makes the first student's file the table, and not an input at all.
fn may_be_a_students_file(path: &Path) -> bool {
    let real_path = fs::canonicalize(path).unwrap_or(path.into());
    if holds_code(path) || holds_code(&real_path) {
        return true;
    }
    let has_contents = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    has_contents && (has_lms_name(path) || !may_be_a_table(path))
}

fn may_be_a_table(path: &Path) -> bool {
    begins_with(path, "path,verdict")
        || path.extension().is_none()
        || has_any_extension(path, &["csv", "tsv", "txt"])
}
