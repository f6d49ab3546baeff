//! Lets the user choose a file, and finds out what it holds.

use std::path::{self, Path, PathBuf};
use std::process::{Command, Output};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use anyhow::{Result, anyhow, ensure};

use super::files::{find_program, holds_code, read_boards, read_code, read_failure_reason};
use super::python::Python;
use crate::app::{Event, Opened};
use crate::platform::read_board_or_lesson;
use crate::rules::Puzzle;

const DIALOG_TITLE: &str = "Open your Python file, a board or a lesson";
/// AppleScript's number for the error that Cancel gives.
const USER_CANCELLED: &str = "(-128)";
/// Nobody cancels a dialog sooner than this.
const FASTEST_CANCEL: Duration = Duration::from_millis(500);

/// A function that begins to ask for a file in the given folder, and sends [`Event::Chosen`] later.
pub(crate) type FileChooser = Box<dyn Fn(Option<&Path>, Sender<Event>)>;

/// The real [`FileChooser`].
pub(super) fn show_system_dialog(folder: Option<&Path>, events: Sender<Event>) {
    if cfg!(target_os = "macos") {
        let mut command = choose_file_command(folder);
        thread::spawn(move || _ = events.send(Event::Chosen(chosen_by_script(command.output()))));
        return;
    }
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
        .set_title(DIALOG_TITLE)
        .add_filter("Python files, boards and lessons", &extensions)
        .add_filter("All files", &["*"]);
    if let Some(folder) = folder
        && folder.is_dir()
    {
        dialog = dialog.set_directory(folder);
    }
    dialog
}

/// On a Mac the usual dialog would run inside the frame, because the window library never starts
/// the system's event loop. AppleScript's runs in a process of its own.
fn choose_file_command(folder: Option<&Path>) -> Command {
    let folder =
        folder.filter(|folder| folder.is_dir()).and_then(|folder| path::absolute(folder).ok());
    // The folder is an argument, so that no character of its name can be read as script.
    let location =
        if folder.is_some() { " default location (POSIX file (item 1 of argv))" } else { "" };
    let choose = format!("POSIX path of (choose file with prompt \"{DIALOG_TITLE}\"{location})");
    let mut command = Command::new("/usr/bin/osascript");
    for line in ["on run argv", "activate", &choose, "end run"] {
        command.args(["-e", line]);
    }
    command.args(folder);
    command
}

fn chosen_by_script(output: io::Result<Output>) -> Result<Option<PathBuf>, String> {
    match output {
        Ok(output) if output.status.success() => {
            Ok(Some(String::from_utf8_lossy(&output.stdout).trim_end_matches('\n').into()))
        }
        Ok(output) if String::from_utf8_lossy(&output.stderr).contains(USER_CANCELLED) => Ok(None),
        Ok(_) | Err(_) => Err(no_dialog_advice()),
    }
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

#[cfg(unix)]
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scripts_choice_is_told_from_cancel_and_from_failure() {
        let chosen = |script| chosen_by_script(Command::new("sh").args(["-c", script]).output());
        assert_eq!(chosen("echo '/Users/a b/é.py'"), Ok(Some("/Users/a b/é.py".into())));
        assert_eq!(chosen("echo 'User canceled. (-128)' >&2; exit 1"), Ok(None));
        assert!(chosen("exit 1").is_err());
    }
}
