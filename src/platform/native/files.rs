//! Reads the user's files, within limits on their size.

use std::env;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::files::{has_extension, read_at_most};
use crate::notation;
use crate::student::{Submission, defines_check_board, is_code, source_limit, unpack};
use crate::text::printable;

/// The start of the context that names a file in an error.
const CANNOT_READ: &str = "cannot read ";

/// Returns whether `path` is `-`, which stands for standard input.
pub(crate) fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Reads a text of boards from a file, or from standard input.
pub(crate) fn read_boards(path: &Path) -> Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(open(path)?) };
    read_at_most(source, notation::MAX_BYTES as u64, notation::TOO_LONG_MESSAGE)
        .with_context(|| cannot_read(path))
}

/// Reads `path` and the modules beside it that it imports, or the code in a zip.
pub(crate) fn read_code(path: &Path) -> Result<Submission> {
    if has_extension(path, "zip") {
        return unpack(BufReader::new(open(path)?)).with_context(|| cannot_read(path));
    }
    let name = path.file_name().with_context(|| format!("{} is not a file", path.display()))?;
    let source = read_source(path)?;
    Submission::with_imports(name.into(), source, |module| {
        read_module(&path.with_file_name(module))
    })
}

/// Reads an imported module, or returns `None` if no ordinary file is there. A link is not followed.
fn read_module(path: &Path) -> Result<Option<Vec<u8>>> {
    let is_file = fs::symlink_metadata(path).is_ok_and(|metadata| metadata.is_file());
    if is_file { Ok(Some(read_source(path)?)) } else { Ok(None) }
}

pub(crate) fn read_source(path: &Path) -> Result<Vec<u8>> {
    let (limit, too_long) = source_limit(path);
    read_at_most(open(path)?, limit, too_long).with_context(|| cannot_read(path))
}

fn open(path: &Path) -> Result<File> {
    File::open(path).with_context(|| cannot_read(path))
}

fn cannot_read(path: &Path) -> String {
    format!("{CANNOT_READ}{}", path.display())
}

/// Returns whether a file is meant for [`read_code`]. Any other file may be a board.
pub(crate) fn holds_code(path: &Path) -> bool {
    if is_code(path) || has_extension(path, "zip") {
        return true;
    }
    path.is_file() && read_source(path).is_ok_and(|text| defines_check_board(&text))
}

/// Returns whether `path` is an ordinary, readable file that begins with `prefix`.
pub(crate) fn begins_with(path: &Path, prefix: &str) -> bool {
    if !path.is_file() {
        return false;
    }
    let mut start = vec![0; prefix.len()];
    let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && start == prefix.as_bytes()
}

/// Returns the first program of this name on the `PATH`.
pub(super) fn find_program(name: &str) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    env::split_paths(&folders).map(|folder| folder.join(name)).find(|path| path.is_file())
}

/// Says why a file cannot be read, for a message that has named the file already.
pub(super) fn read_failure_reason(error: &anyhow::Error) -> String {
    if let Some(io_error) = error.root_cause().downcast_ref::<io::Error>()
        && io_error.kind() == io::ErrorKind::NotFound
    {
        return "it has been moved, renamed or deleted".into();
    }
    let causes: Vec<String> = error
        .chain()
        .map(ToString::to_string)
        .skip_while(|cause| cause.starts_with(CANNOT_READ))
        .collect();
    printable(&causes.join(": "), 400)
}
