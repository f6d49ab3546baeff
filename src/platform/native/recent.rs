//! Reads and writes `recent.json`, which names the student's file for the next launch.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

const FILE_NAME: &str = "recent.json";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Recent {
    version: u32,
    file: Option<PathBuf>,
}

/// Returns the remembered file. It is only a suggestion, so an unreadable record counts as none.
pub(super) fn read(folder: &Path) -> Option<PathBuf> {
    let bytes = fs::read(folder.join(FILE_NAME)).ok()?;
    let recent: Recent = serde_json::from_slice(&bytes).ok()?;
    if recent.version == VERSION { recent.file } else { None }
}

pub(super) fn write(folder: &Path, file: Option<PathBuf>) -> io::Result<()> {
    let bytes = serde_json::to_vec(&Recent { version: VERSION, file })?;
    fs::create_dir_all(folder)?;
    let mut temporary = NamedTempFile::new_in(folder)?;
    temporary.write_all(&bytes)?;
    temporary.persist(folder.join(FILE_NAME))?;
    Ok(())
}
