//! Writes the files that a command is asked for: whole or not at all, and never over an input.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use same_file::Handle;
use tempfile::NamedTempFile;

use crate::platform::native::files::is_stdin;

/// These stand for a stream that is open already, even when that stream is an ordinary file.
const STREAM_PATHS: [&str; 3] = ["/dev/stdout", "/dev/stderr", "/dev/fd"];

/// Returns whether two paths lead to one file, by any name or link. The input `-` is standard
/// input, which a shell may have opened on that file.
pub(super) fn is_same_file(output: &Path, input: &Path) -> bool {
    let Some(output) = handle_of(output) else { return false };
    let input = if is_stdin(input) { Handle::stdin().ok() } else { handle_of(input) };
    input == Some(output)
}

fn handle_of(path: &Path) -> Option<Handle> {
    // Opening a pipe would wait for its other end.
    if path.is_file() || path.is_dir() { Handle::from_path(path).ok() } else { None }
}

/// Fails if writing `output` would destroy `input`.
pub(super) fn ensure_not_input(output: &Path, input: Option<&Path>) -> Result<()> {
    ensure!(
        !input.is_some_and(|input| is_same_file(output, input)),
        "will not write over {}, which this command reads; choose another name",
        output.display()
    );
    Ok(())
}

/// Fails if `path` cannot be written, so that the user learns it before a long wait. This leaves no
/// file behind.
pub(super) fn ensure_writable(path: &Path) -> Result<()> {
    ensure!(!path.is_dir(), "cannot write {}: it is a folder", path.display());
    if is_replaceable(path) {
        Replacement::create(path).with_context(|| cannot_write(path))?;
    }
    Ok(())
}

pub(super) fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = if is_replaceable(path) {
        Replacement::create(path).and_then(|replacement| replacement.commit(bytes))
    } else {
        fs::write(path, bytes)
    };
    written.with_context(|| cannot_write(path))
}

/// Writes a file, unless something has that name already.
pub(super) fn write_new_file(path: &Path, bytes: &[u8]) -> Result<()> {
    ensure!(
        path.symlink_metadata().is_err(),
        "will not write over {}, which exists already; choose another name",
        path.display()
    );
    let written = File::create_new(path).and_then(|mut file| file.write_all(bytes));
    written.with_context(|| cannot_write(path))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Returns `false` for a device or a pipe, which has to be written to directly.
fn is_replaceable(path: &Path) -> bool {
    let is_special = path.exists() && !path.is_file();
    let is_stream = STREAM_PATHS.iter().any(|stream| path.starts_with(stream));
    !is_special && !is_stream
}

/// A temporary file beside the destination, which takes its place once it is complete.
struct Replacement {
    temporary: NamedTempFile,
    destination: PathBuf,
}

impl Replacement {
    fn create(path: &Path) -> io::Result<Self> {
        let destination = fs::canonicalize(path).or_else(|_| path::absolute(path))?;
        let folder = destination.parent().unwrap_or(&destination);
        // A missing folder is reported here, so that the error does not name the temporary file.
        fs::metadata(folder)?;
        // `create_new` gives the usual permissions, where tempfile's own would be private.
        let temporary = tempfile::Builder::new()
            .prefix(".checkboard-")
            .make_in(folder, |path| File::create_new(path))?;
        if let Ok(existing) = fs::metadata(&destination) {
            if existing.permissions().readonly() {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            _ = temporary.as_file().set_permissions(existing.permissions());
        }
        Ok(Self { temporary, destination })
    }

    fn commit(mut self, bytes: &[u8]) -> io::Result<()> {
        self.temporary.write_all(bytes)?;
        self.temporary.persist(self.destination)?;
        Ok(())
    }
}
