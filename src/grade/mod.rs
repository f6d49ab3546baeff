//! Grades handed-in files, each from its path to its row of the table.

mod collect;

#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

pub(crate) use collect::find_submissions;

use crate::platform::native::files::read_code_among_others;
use crate::platform::native::python::{Python, examine};
use crate::search::Progress;
use crate::student::{Report, Submission, has_extension, unpack};

pub(crate) struct Graded {
    pub path: PathBuf,
    pub report: Report,
    pub zip: Option<Contents>,
}

/// What a zip holds of the three files asked for.
#[derive(Clone, Copy)]
pub(crate) struct Contents {
    pub has_code: bool,
    pub pictures: usize,
}

impl Contents {
    pub fn is_complete(self) -> bool {
        self.has_code && self.pictures >= 2
    }
}

pub(crate) fn grade(python: &Python, path: &Path, timeout: Duration, progress: Progress) -> Graded {
    let mut zip = None;
    let code: Result<Submission> = if has_extension(path, "zip") {
        let file = File::open(path).context("cannot open the zip");
        file.and_then(|file| unpack(BufReader::new(file))).and_then(|unpacked| {
            zip = Some(Contents { has_code: unpacked.code.is_some(), pictures: unpacked.pictures });
            unpacked.code.context("the zip holds no .py file")
        })
    } else {
        read_code_among_others(path)
    };
    let report = match code {
        Ok(code) => examine(python, code.into(), timeout, progress),
        Err(error) => Report::error(format!("{error:#}")),
    };
    Graded { path: path.into(), report, zip }
}
