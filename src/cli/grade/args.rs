//! The arguments of `checkboard grade`. Their doc comments are the text of its help.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use crate::cli::args::seconds;

/// Test students' check_board functions, down to the smallest board that each gets wrong.
#[derive(Args)]
#[command(
    after_help = "Examples:\n  checkboard grade n_queens_sa.py\n  checkboard grade submissions.zip --report marks\n  checkboard grade submissions.zip --report marks --gradebook export.csv"
)]
pub(crate) struct GradeArgs {
    /// A course system's download, or students' files, notebooks, zips and folders.
    #[arg(required = true, value_name = "PATH")]
    pub(super) paths: Vec<PathBuf>,
    /// Write a page about the class, grades.csv and each student's feedback in this folder.
    #[arg(long, value_name = "DIR")]
    pub(super) report: Option<PathBuf>,
    /// The full mark.
    #[arg(long, value_name = "P", default_value_t = 10.0, value_parser = parse_full_mark)]
    pub(super) points: f64,
    /// Take the weights of the parts, and the deduction for a slip, from this file.
    #[arg(long, value_name = "FILE.toml")]
    pub(super) rubric: Option<PathBuf>,
    /// Fill in a copy of this export from the course system, as DIR/gradebook.csv.
    #[arg(long, value_name = "FILE.csv", requires = "report")]
    pub(super) gradebook: Option<PathBuf>,
    /// The gradebook's column for this assignment, where it has several.
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    pub(super) column: Option<String>,
    /// Also write the verdicts as a table, for a script.
    #[arg(long, value_name = "FILE")]
    pub(super) csv: Option<PathBuf>,
    /// Grade one submission, and write its results as a Gradescope autograder does.
    #[arg(long, value_name = "results.json", conflicts_with_all = ["report", "gradebook"])]
    pub(super) gradescope: Option<PathBuf>,
    /// Run nothing unless it can be run in a sandbox.
    #[arg(long)]
    pub(super) require_sandbox: bool,
    /// The processor time for one file [default: 60]; one call may take a twentieth of it.
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(super) timeout: Option<Duration>,
    /// The Python to use [default: $CHECKBOARD_PYTHON, python3, python or py].
    #[arg(long, value_name = "PROGRAM")]
    pub(super) python: Option<PathBuf>,
    /// Print one JSON object.
    #[arg(long)]
    pub(super) json: bool,
}

fn parse_full_mark(text: &str) -> Result<f64, &'static str> {
    match text.parse() {
        Ok(points) if (0.01..=1e6).contains(&points) => Ok(points),
        _ => Err("expected a number of points from 0.01 to 1000000"),
    }
}
