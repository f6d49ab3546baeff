//! Finds out what the files hold that the user has chosen or dropped.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::Deserialize;

use super::bridge::take;
use crate::app::Opened;
use crate::platform::opened_board;
use crate::rules::Puzzle;
use crate::student::{
    DefinitionStatus, MAX_SOURCE_BYTES, SOURCE_TOO_LONG, Submission, defines_check_board,
    has_extension, is_code, unpack,
};

#[derive(Deserialize)]
pub(super) struct File {
    name: PathBuf,
    /// Its bytes, or why there are none.
    parcel: Option<u32>,
    trouble: Option<String>,
}

type Loaded = (PathBuf, Result<Vec<u8>, String>);

/// A page cannot look beside a file, so helper modules are opened along with it.
pub(super) fn read(files: Vec<File>, puzzle: Puzzle) -> Option<(PathBuf, Result<Opened, String>)> {
    let load =
        |file: File| (file.name, file.parcel.map(take).ok_or(file.trouble.unwrap_or_default()));
    let mut files: Vec<Loaded> = files.into_iter().map(load).collect();
    files.sort_by_cached_key(|(name, bytes)| {
        let could_be_helper = has_extension(name, "py");
        bytes.as_ref().ok().map(|bytes| (could_be_helper, DefinitionStatus::of(bytes)))
    });
    let ((name, bytes), others) = files.split_first()?;
    let opened = bytes.clone().and_then(|bytes| {
        contents(name, bytes, others, puzzle).map_err(|error| format!("{error:#}"))
    });
    Some((name.clone(), opened))
}

fn contents(name: &Path, bytes: Vec<u8>, others: &[Loaded], puzzle: Puzzle) -> Result<Opened> {
    let is_zip = has_extension(name, "zip");
    let holds_code = !is_zip && (is_code(name) || defines_check_board(&bytes));
    ensure!(
        others.iter().all(|(other, _)| holds_code && has_extension(other, "py")),
        "open one file at a time, or a Python file together with the modules that it imports"
    );
    let code = if is_zip {
        unpack(Cursor::new(bytes))?
    } else if holds_code {
        ensure!(bytes.len() as u64 <= MAX_SOURCE_BYTES, SOURCE_TOO_LONG);
        Submission::with_imports(name.into(), bytes, |module| {
            Ok(others
                .iter()
                .find(|(name, _)| name == module)
                .and_then(|(_, bytes)| bytes.clone().ok()))
        })?
    } else {
        return opened_board(&bytes, puzzle);
    };
    Ok(Opened::Code(code.into()))
}
