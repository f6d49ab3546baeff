//! Writes the files that a command is asked for: whole or not at all, and never over an input.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use same_file::Handle;
use tempfile::NamedTempFile;

/// By any name or link. `-` is standard input, which a shell may have opened on that file.
pub(super) fn is_same_file(output: &Path, input: &Path) -> bool {
    // Opening a pipe would wait for its other end.
    let open =
        |path: &Path| (path.is_file() || path.is_dir()).then(|| Handle::from_path(path).ok())?;
    let input = || if input == Path::new("-") { Handle::stdin().ok() } else { open(input) };
    open(output).is_some_and(|output| input() == Some(output))
}

pub(super) fn ensure_is_not(output: &Path, input: Option<&Path>) -> Result<()> {
    ensure!(
        !input.is_some_and(|input| is_same_file(output, input)),
        "will not write over {}, which this command reads; choose another name",
        output.display()
    );
    Ok(())
}

/// Finds a bad path before a long wait, and leaves nothing behind.
pub(super) fn ensure_writable(path: &Path) -> Result<()> {
    ensure!(!path.is_dir(), "cannot write {}: it is a folder", path.display());
    draft_for(path).map(drop).with_context(|| format!("cannot write {}", path.display()))
}

pub(super) fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let Some((mut draft, place)) = draft_for(path)? else { return fs::write(path, bytes) };
        draft.write_all(bytes)?;
        draft.persist(place).map(drop).map_err(|failure| failure.error)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// A file beside the real one, to take its place. A device or a pipe has none, and is written to.
fn draft_for(path: &Path) -> io::Result<Option<(NamedTempFile, PathBuf)>> {
    if (path.exists() && !path.is_file())
        || ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|d| path.starts_with(d))
    {
        return Ok(None);
    }
    let place = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = place.parent().unwrap_or(&place);
    fs::metadata(folder)?;
    let draft = tempfile::Builder::new()
        .prefix(".checkboard-")
        .make_in(folder, |draft| fs::File::create_new(draft))?;
    if let Ok(earlier) = fs::metadata(&place) {
        if earlier.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        _ = draft.as_file().set_permissions(earlier.permissions());
    }
    Ok(Some((draft, place)))
}
