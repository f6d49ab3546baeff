//! Keeps the state on disk, atomically, and in turn with other windows.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use crate::app::{Event, Snapshot};

const FILE_NAME: &str = "state.json";

pub(crate) fn usual_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "checkboard").map(|dirs| dirs.data_dir().into())
}

pub(super) struct Store {
    folder: PathBuf,
    /// The file as this window last wrote it, which spares parsing it again.
    written: Option<(Vec<u8>, Snapshot)>,
    events: Sender<Event>,
}

impl Store {
    pub fn new(folder: &Path, events: Sender<Event>) -> Self {
        Self { folder: folder.into(), written: None, events }
    }

    pub fn open(&mut self) -> Option<Snapshot> {
        self.read().unwrap_or_else(|error| {
            _ = self.events.send(Event::Trouble(self.account_of(&error)));
            None
        })
    }

    pub fn keep(&mut self, base: &Snapshot, now: Snapshot) -> Event {
        Event::Stored(self.write(base, now).map_err(|error| self.account_of(&error)))
    }

    pub fn remember(&self, file: Option<PathBuf>) -> Event {
        let result = super::recent::write(&self.folder, file);
        Event::Remembered(
            result.map_err(|error| format!("Cannot remember your file for next time: {error}.")),
        )
    }

    fn account_of(&self, error: &io::Error) -> String {
        format!("Cannot keep your boards in {}: {error}. The game goes on.", self.folder.display())
    }

    /// The state on disk, if there is one. A bad file is moved out of the way.
    fn read(&mut self) -> io::Result<Option<Snapshot>> {
        let path = self.folder.join(FILE_NAME);
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            other => other?,
        };
        if let Some((_, snapshot)) = self.written.take().filter(|(written, _)| *written == bytes) {
            return Ok(Some(snapshot));
        }
        match Snapshot::parse(&bytes) {
            Ok(saved) => Ok(Some(saved)),
            Err(reason) => {
                let names =
                    (1..).map(|number| self.folder.join(format!("state.set-aside-{number}.json")));
                let aside = names.into_iter().find(|name| !name.exists()).unwrap_or_default();
                fs::rename(&path, &aside)?;
                _ = self.events.send(Event::Trouble(format!(
                    "The saved state {reason}. It was set aside as {}.",
                    aside.display()
                )));
                Ok(None)
            }
        }
    }

    fn write(&mut self, base: &Snapshot, now: Snapshot) -> io::Result<Snapshot> {
        fs::create_dir_all(&self.folder)?;
        // Two windows take turns, and each keeps what the other has changed.
        let turn = File::create(self.folder.join("state.lock"))?;
        turn.lock()?;
        let merged = match self.read()? {
            Some(theirs) => now.merged_with(theirs, base),
            None => now,
        };
        let bytes = merged.to_bytes()?;
        let draft = self.folder.join("state.draft");
        let mut file = File::create(&draft)?;
        file.write_all(&bytes)?;
        file.sync_all()?;
        fs::rename(draft, self.folder.join(FILE_NAME))?;
        self.written = Some((bytes, merged.clone()));
        Ok(merged)
    }
}
