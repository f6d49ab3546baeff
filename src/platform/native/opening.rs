//! Lets the user choose a file, and finds out what it holds.

use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Result, anyhow, ensure};

use super::files::{find_program, holds_code, read_boards, read_code, read_failure_reason};
use super::python::Python;
use crate::app::{Event, Opened};
use crate::platform::read_board_or_lesson;
use crate::rules::Puzzle;

/// Nobody cancels a dialog sooner than this.
const FASTEST_CANCEL: Duration = Duration::from_millis(500);

/// A function that begins to ask for a file in the given folder, and sends [`Event::Chosen`] later.
pub(crate) type FileChooser = Box<dyn Fn(Option<&Path>, Sender<Event>)>;

/// The real [`FileChooser`]. macOS needs it to be called on the frame's thread.
pub(super) fn show_system_dialog(folder: Option<&Path>, events: Sender<Event>) {
    let dialog = file_dialog(folder);
    let started = Instant::now();
    let choice = dialog.pick_file();
    thread::spawn(move || {
        let chosen = match pollster::block_on(choice) {
            Some(file) => Ok(Some(PathBuf::from(file))),
            // A dialog that never appeared gives the same answer as Cancel.
            None if started.elapsed() < FASTEST_CANCEL || lacks_zenity() => Err(no_dialog_advice()),
            None => Ok(None),
        };
        _ = events.send(Event::Chosen(chosen));
    });
}

fn file_dialog(folder: Option<&Path>) -> rfd::AsyncFileDialog {
    let extensions = ["py", "ipynb", "zip", "txt", "fen", "csv", "json"];
    let mut dialog = rfd::AsyncFileDialog::new()
        .set_title("Open your Python file, a board or a lesson")
        .add_filter("Python files, boards and lessons", &extensions);
    // A Mac merges its filters, and has no pattern for all files.
    if !cfg!(target_os = "macos") {
        dialog = dialog.add_filter("All files", &["*"]);
    }
    if let Some(folder) = folder
        && folder.is_dir()
    {
        dialog = dialog.set_directory(folder);
    }
    dialog
}

fn lacks_zenity() -> bool {
    cfg!(target_os = "linux") && find_program("zenity").is_none()
}

fn no_dialog_advice() -> String {
    let remedy = if cfg!(target_os = "linux") {
        "install the package zenity"
    } else {
        "drag the file onto this window"
    };
    format!(
        "No file was chosen. If no dialog appeared, {remedy}, or start Checkboard with the \
         file’s name: checkboard n_queens_sa.py"
    )
}

/// The Python that runs the code which was opened last. Clones share it between threads.
#[derive(Clone, Default)]
pub(super) struct CurrentPython(Arc<Mutex<Option<Python>>>);

impl CurrentPython {
    pub fn get(&self) -> Option<Python> {
        self.0.lock().ok()?.clone()
    }

    pub fn set(&self, python: Python) {
        if let Ok(mut current) = self.0.lock() {
            *current = Some(python);
        }
    }
}

/// Reads the files that the user opens, and finds a Python for those that hold code.
pub(super) struct FileOpener {
    /// The interpreter that `--python` names.
    chosen_python: Option<PathBuf>,
    current_python: CurrentPython,
}

impl FileOpener {
    pub fn new(chosen_python: Option<PathBuf>, current_python: CurrentPython) -> Self {
        Self { chosen_python, current_python }
    }

    pub fn open(&self, path: PathBuf, likely_puzzle: Puzzle) -> Event {
        let opened = self.read(&path, likely_puzzle).map_err(|error| read_failure_reason(&error));
        Event::Opened(path, opened)
    }

    fn read(&self, path: &Path, likely_puzzle: Puzzle) -> Result<Opened> {
        let metadata = fs::metadata(path)?;
        ensure!(!metadata.is_dir(), "it is a folder; choose the file inside it");
        ensure!(metadata.is_file(), "it is not an ordinary file");
        if !holds_code(path) {
            return read_board_or_lesson(&read_boards(path)?, likely_puzzle);
        }
        let code = read_code(path)?;
        let python = Python::find_for(path, self.chosen_python.as_deref())
            .map_err(|error| anyhow!(error.in_window()))?;
        self.current_python.set(python);
        Ok(Opened::Code(code.into()))
    }
}
