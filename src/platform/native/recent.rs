//! `recent.json`, which names the student's file for the next launch.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

const FILE_NAME: &str = "recent.json";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Recent {
    version: u32,
    file: Option<PathBuf>,
}

/// It is only an offer, so one that cannot be read is the same as none.
pub(super) fn read(folder: &Path) -> Option<PathBuf> {
    let recent: Recent = serde_json::from_slice(&fs::read(folder.join(FILE_NAME)).ok()?).ok()?;
    recent.file.filter(|_| recent.version == VERSION)
}

pub(super) fn write(folder: &Path, file: Option<PathBuf>) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(&serde_json::to_vec(&Recent { version: VERSION, file })?)?;
    draft.persist(folder.join(FILE_NAME))?;
    Ok(())
}
