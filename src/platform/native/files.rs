//! Reads the user's files, within limits, and writes new ones beside the old.

use std::env;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};

use crate::app::{Event, SavedFile};
use crate::notation;
use crate::session::Draft;
use crate::student::{
    MAX_SOURCE_BYTES, SOURCE_TOO_LONG, Submission, defines_check_board, has_extension, is_code,
    read_at_most, unpack,
};
use crate::text::printable;

/// Reads a text of boards from a file, or standard input for `-`.
pub(crate) fn read_boards(path: &Path) -> Result<Vec<u8>> {
    let read = || {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        read_at_most(source, notation::MAX_BYTES as u64, notation::TOO_LONG)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

pub(crate) fn read_source(path: &Path) -> Result<Vec<u8>> {
    let read = || read_at_most(File::open(path)?, MAX_SOURCE_BYTES, SOURCE_TOO_LONG);
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// `false` too for what is no ordinary file, or cannot be read.
pub(crate) fn begins_with(path: &Path, start: &str) -> bool {
    let mut bytes = vec![0; start.len()];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut bytes)).is_ok()
        && bytes == start.as_bytes()
}

/// The first program of this name on the `PATH`.
pub(super) fn find_program(name: &str) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    env::split_paths(&folders).map(|folder| folder.join(name)).find(|path| path.is_file())
}

/// Whether a file is for [`read_code`]. Any other may be a board.
pub(crate) fn holds_code(path: &Path) -> bool {
    let defines_it =
        || path.is_file() && read_source(path).is_ok_and(|text| defines_check_board(&text));
    is_code(path) || has_extension(path, "zip") || defines_it()
}

/// Reads `path` and the modules beside it that it imports, or the code in a zip.
pub(crate) fn read_code(path: &Path) -> Result<Submission> {
    if !has_extension(path, "zip") {
        return read_code_with_imports(path);
    }
    let read = || unpack(BufReader::new(File::open(path)?));
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Why a file that has been named already cannot be read.
pub(super) fn cause_of(error: &anyhow::Error) -> String {
    match error.root_cause().downcast_ref::<io::Error>().map(io::Error::kind) {
        Some(io::ErrorKind::NotFound) => "it has been moved, renamed or deleted".into(),
        _ => {
            let causes = error.chain().map(ToString::to_string);
            let causes: Vec<_> =
                causes.skip_while(|cause| cause.starts_with("cannot read ")).collect();
            printable(&causes.join(": "), 400)
        }
    }
}

fn read_code_with_imports(path: &Path) -> Result<Submission> {
    let name = path.file_name().with_context(|| format!("{} is not a file", path.display()))?;
    Submission::with_imports(name.into(), read_source(path)?, |module| {
        let module = path.with_file_name(module);
        let is_file = fs::symlink_metadata(&module).is_ok_and(|meta| meta.is_file());
        is_file.then(|| read_source(&module)).transpose()
    })
}

pub(super) fn save(folder: &Path, stem: &str, draft: Draft) -> Event {
    let save = || -> Result<SavedFile> {
        let bytes = draft.bytes()?;
        let path = write_new(folder, stem, draft.extension(), &bytes)?;
        let path = path::absolute(&path).unwrap_or(path);
        Ok(SavedFile {
            kind: draft.kind(),
            path,
            proof: draft.into_proof().map(|proof| (proof, bytes)),
        })
    };
    Event::Saved(save().map_err(|error| {
        format!("Cannot save in {}: {error:#}. Choose another folder with --out.", folder.display())
    }))
}

/// Numbers the name until it is free, so that no earlier file is replaced.
fn write_new(folder: &Path, stem: &str, extension: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut path = folder.join(format!("{stem}.{extension}"));
    let mut number = 1;
    let mut file = loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            other => break other?,
        }
        path.set_file_name(format!("{stem}-{number}.{extension}"));
    };
    file.write_all(bytes).inspect_err(|_| _ = fs::remove_file(&path))?;
    Ok(path)
}
