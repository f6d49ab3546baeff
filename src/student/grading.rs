//! One handed-in file, a .py or a zip, from its path to its row of the table.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use super::submission::has_extension;
use super::zips::unpack;
use super::{Python, Report, Submission, examine};
use crate::search::Progress;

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
        unpack(path).and_then(|unpacked| {
            zip = Some(Contents { has_code: unpacked.code.is_some(), pictures: unpacked.pictures });
            unpacked.code.context("the zip holds no .py file")
        })
    } else {
        Submission::read_among_others(path)
    };
    let report = match code {
        Ok(code) => examine(python, &code, timeout, progress),
        Err(error) => Report::error(format!("{error:#}")),
    };
    Graded { path: path.into(), report, zip }
}
