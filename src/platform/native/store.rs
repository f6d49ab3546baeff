//! Keeps the state on disk: written soon after each change, atomically, off the frame's thread.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::app::{App, Snapshot};

const FILE_NAME: &str = "state.json";
/// Changes that come this close together are saved as one.
const GATHER: Duration = Duration::from_millis(100);
const RETRY: Duration = Duration::from_secs(5);

pub(crate) struct Store {
    snapshots: Option<Sender<Snapshot>>,
    problems: Receiver<String>,
    thread: Option<JoinHandle<()>>,
}

impl Store {
    pub fn usual_folder() -> Option<PathBuf> {
        directories::ProjectDirs::from("", "", "checkboard").map(|dirs| dirs.data_dir().into())
    }

    /// Restores `app` from `folder`, and saves it there from now on.
    pub fn open(folder: &Path, app: &mut App) -> Self {
        let (reports, problems) = mpsc::channel();
        let mut disk = Disk { folder: folder.into(), known_bytes: Vec::new(), reports };
        match disk.read() {
            Ok(saved) => saved.into_iter().for_each(|saved| saved.restore(app)),
            Err(error) => disk.report_failure(&error),
        }
        let base = Snapshot::of(app);
        let (snapshots, inbox) = mpsc::channel();
        let thread = thread::spawn(move || disk.serve(base, &inbox));
        Self { snapshots: Some(snapshots), problems, thread: Some(thread) }
    }

    /// Hands over what has changed, and passes any trouble on to the user.
    pub fn sync(&self, app: &mut App) {
        if std::mem::take(&mut app.is_touched) {
            self.snapshots.iter().for_each(|snapshots| _ = snapshots.send(Snapshot::of(app)));
        }
        self.problems.try_iter().for_each(|problem| app.complain(problem));
    }
}

impl Drop for Store {
    /// Waits for the last change to be written.
    fn drop(&mut self) {
        self.snapshots = None;
        _ = self.thread.take().map(JoinHandle::join);
    }
}

struct Disk {
    folder: PathBuf,
    /// The file as this window last read or wrote it, if it then held just this window's state.
    known_bytes: Vec<u8>,
    reports: Sender<String>,
}

impl Disk {
    fn serve(&mut self, mut base: Snapshot, inbox: &Receiver<Snapshot>) {
        let mut unsaved: Option<Snapshot> = None;
        let (mut is_open, mut is_failing) = (true, false);
        while is_open {
            match inbox.recv_timeout(RETRY) {
                Ok(snapshot) => {
                    thread::sleep(GATHER);
                    unsaved = inbox.try_iter().last().or(Some(snapshot));
                }
                Err(error) => is_open = error == RecvTimeoutError::Timeout,
            }
            let Some(snapshot) = unsaved.take().filter(|snapshot| *snapshot != base) else {
                continue;
            };
            match self.write(&snapshot, &base) {
                Ok(()) => (base, is_failing) = (snapshot, false),
                Err(error) => {
                    if !is_failing {
                        self.report_failure(&error);
                    }
                    (unsaved, is_failing) = (Some(snapshot), true);
                }
            }
        }
    }

    fn report_failure(&self, error: &io::Error) {
        let folder = self.folder.display();
        _ = self
            .reports
            .send(format!("Cannot keep your boards in {folder}: {error}. The game goes on."));
    }

    /// The state on disk, unless it is missing or already known. A bad file is moved out of the way.
    fn read(&mut self) -> io::Result<Option<Snapshot>> {
        let path = self.folder.join(FILE_NAME);
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Ok(bytes) if !bytes.is_empty() && bytes == self.known_bytes => return Ok(None),
            other => other?,
        };
        match Snapshot::parse(&bytes) {
            Ok(saved) => Ok(Some(saved)),
            Err(reason) => {
                let names =
                    (1..).map(|number| self.folder.join(format!("state.set-aside-{number}.json")));
                let aside = names.into_iter().find(|name| !name.exists()).unwrap_or_default();
                fs::rename(&path, &aside)?;
                _ = self.reports.send(format!(
                    "The saved state {reason}. It was set aside as {}.",
                    aside.display()
                ));
                Ok(None)
            }
        }
    }

    fn write(&mut self, snapshot: &Snapshot, base: &Snapshot) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        // Two windows take turns, and each keeps the scenes that only the other has changed.
        let turn = File::create(self.folder.join("state.lock"))?;
        turn.lock()?;
        let merged = self
            .read()?
            .map(|theirs| snapshot.over(theirs, base))
            .filter(|merged| merged != snapshot);
        let bytes = merged.as_ref().unwrap_or(snapshot).to_bytes()?;
        let draft = self.folder.join("state.draft");
        let mut file = File::create(&draft)?;
        file.write_all(&bytes)?;
        file.sync_all()?;
        fs::rename(draft, self.folder.join(FILE_NAME))?;
        self.known_bytes = if merged.is_none() { bytes } else { Vec::new() };
        Ok(())
    }
}
