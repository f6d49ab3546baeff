//! The folder that holds the saved state on a desktop.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::recent;
use crate::app::Event;
use crate::platform::store::Storage;

const FILE_NAME: &str = "state.json";

/// The user's data folder, if the system has one.
pub(crate) fn default_folder() -> Option<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", "checkboard")?;
    Some(folders.data_dir().into())
}

pub(super) struct StateFolder {
    path: PathBuf,
}

impl StateFolder {
    pub fn new(path: &Path) -> Self {
        Self { path: path.into() }
    }

    /// Keeps the path of the student's file for the next launch.
    pub fn remember(&self, file: Option<PathBuf>) -> Event {
        let result = recent::write(&self.path, file);
        Event::Remembered(
            result.map_err(|error| format!("Cannot remember your file for next time: {error}.")),
        )
    }
}

impl Storage for StateFolder {
    type Lock = File;

    fn lock(&self) -> Result<File> {
        fs::create_dir_all(&self.path)?;
        let file = File::create(self.path.join("state.lock"))?;
        file.lock()?;
        Ok(file)
    }

    fn read(&self) -> Result<Option<Vec<u8>>> {
        match fs::read(self.path.join(FILE_NAME)) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    fn write(&self, bytes: &[u8]) -> Result<()> {
        let draft = self.path.join("state.draft");
        write_to_disk(&draft, bytes)?;
        Ok(fs::rename(draft, self.path.join(FILE_NAME))?)
    }

    fn remove(&self) -> Result<()> {
        Ok(fs::remove_file(self.path.join(FILE_NAME))?)
    }

    fn set_aside(&self, bytes: &[u8]) -> Result<String> {
        let mut number = 1;
        loop {
            let copy = self.path.join(format!("state.set-aside-{number}.json"));
            if !copy.exists() {
                write_to_disk(&copy, bytes)?;
                return Ok(format!("as {}", copy.display()));
            }
            number += 1;
        }
    }

    fn place(&self) -> String {
        format!("in {}", self.path.display())
    }
}

/// Returns only once the bytes are safe from a power cut. A file that fails is not left behind.
fn write_to_disk(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create(path)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    if written.is_err() {
        _ = fs::remove_file(path);
    }
    written
}
