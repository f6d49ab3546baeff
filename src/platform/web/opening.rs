//! Reads the files that the user has chosen or dropped, and finds out what they hold.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use serde::Deserialize;

use super::bridge::BufferId;
use crate::app::Opened;
use crate::files::has_extension;
use crate::platform::read_board_or_lesson;
use crate::rules::Puzzle;
use crate::student::own_search::CodeKind;
use crate::student::{DefinitionStatus, Submission, defines_check_board, is_code, unpack};

/// A file as JavaScript describes it: with its bytes, or with the reason why it could not be read.
#[derive(Deserialize)]
pub(super) struct ChosenFile {
    name: PathBuf,
    buffer: Option<BufferId>,
    error: Option<String>,
}

#[derive(Clone)]
struct FileWithBytes {
    name: PathBuf,
    bytes: Result<Vec<u8>, String>,
}

impl ChosenFile {
    fn load(self) -> FileWithBytes {
        let bytes = match self.buffer {
            Some(buffer) => Ok(buffer.take()),
            None => Err(self.error.unwrap_or_default()),
        };
        FileWithBytes { name: self.name, bytes }
    }
}

/// Returns the name of the main file and what it holds, or `None` if there are no files.
///
/// A page cannot look beside a file, so the modules that it imports are opened along with it.
/// A module that `open_code` imports can also be chosen by itself.
pub(super) fn read(
    files: Vec<ChosenFile>,
    open_code: Option<&Submission>,
    puzzle: Puzzle,
) -> Option<(PathBuf, Result<Opened, String>)> {
    let mut files: Vec<FileWithBytes> = files.into_iter().map(ChosenFile::load).collect();
    // An unreadable file comes first, so that its error is shown. Next comes a file that cannot be
    // an imported module, and then the Python file that most clearly defines `check_board`, or
    // else has a search.
    files.sort_by_cached_key(|file| {
        let bytes = file.bytes.as_ref().ok()?;
        Some((has_extension(&file.name, "py"), DefinitionStatus::of(bytes), CodeKind::of(bytes)))
    });
    if let Some(all) = open_code.and_then(|code| with_helpers_added(code, &files, puzzle)) {
        files = all;
    }
    let (main, others) = files.split_first()?;
    let name = main.name.clone();
    let opened = open(main, others, puzzle).map_err(|error| format!("{error:#}"));
    Some((name, opened))
}

/// Returns the open files together with the chosen ones, if the open code imports each of those.
fn with_helpers_added(
    open_code: &Submission,
    chosen: &[FileWithBytes],
    puzzle: Puzzle,
) -> Option<Vec<FileWithBytes>> {
    let as_chosen = |(name, bytes): &(PathBuf, Vec<u8>)| FileWithBytes {
        name: name.clone(),
        bytes: Ok(bytes.clone()),
    };
    let main = &as_chosen(open_code.original.as_ref().unwrap_or(&open_code.files[0]));
    let helpers = open_code.files[1..].iter().map(as_chosen);
    let is_chosen = |file: &FileWithBytes| chosen.iter().any(|other| other.name == file.name);
    if is_chosen(main) {
        return None;
    }
    let mut all = vec![main.clone()];
    all.extend_from_slice(chosen);
    all.extend(helpers.filter(|helper| !is_chosen(helper)));
    let Ok(Opened::Code(code)) = open(main, &all[1..], puzzle) else { return None };
    let is_imported =
        |file: &FileWithBytes| code.files[1..].iter().any(|(name, _)| *name == file.name);
    chosen.iter().all(is_imported).then_some(all)
}

fn open(main: &FileWithBytes, others: &[FileWithBytes], puzzle: Puzzle) -> Result<Opened> {
    let bytes = main.bytes.clone().map_err(|cause| anyhow!(cause))?;
    let is_zip = has_extension(&main.name, "zip");
    let holds_code = !is_zip && (is_code(&main.name) || defines_check_board(&bytes));
    let others_are_modules = holds_code && others.iter().all(|it| has_extension(&it.name, "py"));
    ensure!(
        others.is_empty() || others_are_modules,
        "open one file at a time, or a Python file together with the modules that it imports"
    );
    let code = if is_zip {
        unpack(Cursor::new(bytes))?
    } else if holds_code {
        Submission::with_imports(main.name.clone(), bytes, |module| Ok(bytes_of(module, others)))?
    } else {
        return read_board_or_lesson(&bytes, puzzle);
    };
    Ok(Opened::Code(code.into()))
}

fn bytes_of(name: &Path, files: &[FileWithBytes]) -> Option<Vec<u8>> {
    let file = files.iter().find(|file| file.name == name)?;
    file.bytes.clone().ok()
}
