//! Saves screenshots and other new files, without ever replacing an earlier one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use anyhow::Result;

use crate::app::{Event, SavedFile};
use crate::session::PendingFile;

/// Encodes `pending_file`, and writes it to a new file in `folder` whose name begins with `stem`.
pub(super) fn save(folder: &Path, stem: &str, pending_file: PendingFile) -> Event {
    let saved = try_save(folder, stem, &pending_file).map_err(|error| {
        format!(
            "Cannot save in {}: {error:#}. Check that you may write to that folder and that the \
             disk has room, then save again.",
            folder.display()
        )
    });
    Event::Saved(pending_file.contents, saved)
}

fn try_save(folder: &Path, stem: &str, pending_file: &PendingFile) -> Result<SavedFile> {
    let bytes = pending_file.encode()?;
    fs::create_dir_all(folder)?;
    let (mut file, path) = create_numbered(folder, stem, pending_file.extension())?;
    if let Err(error) = file.write_all(&bytes) {
        _ = fs::remove_file(&path);
        return Err(error.into());
    }
    let path = path::absolute(&path).unwrap_or(path);
    Ok(SavedFile { path, bytes, may_be_blocked: false })
}

/// Creates the first of `stem.png`, `stem-2.png` and so on that does not exist yet.
fn create_numbered(folder: &Path, stem: &str, extension: &str) -> io::Result<(File, PathBuf)> {
    let mut path = folder.join(format!("{stem}.{extension}"));
    let mut number = 1;
    loop {
        match File::create_new(&path) {
            Ok(file) => return Ok((file, path)),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                number += 1;
                path.set_file_name(format!("{stem}-{number}.{extension}"));
            }
            Err(error) => return Err(error),
        }
    }
}
