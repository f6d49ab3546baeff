//! Lets the user choose a file, and finds out what it holds.

use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Result, ensure};

use super::files::{find_program, holds_code, read_boards, read_code};
use crate::app::{Event, Opened};
use crate::rules::Puzzle;

/// Nobody cancels a dialog sooner than this.
const AT_ONCE: Duration = Duration::from_millis(500);

/// Begins to ask for a file in the given folder, and sends [`Event::Chosen`] later.
pub(crate) type FileChooser = Box<dyn Fn(Option<&Path>, Sender<Event>)>;

/// macOS needs this to be called on the frame's thread.
pub(super) fn system_dialog(folder: Option<&Path>, events: Sender<Event>) {
    let mut dialog = rfd::AsyncFileDialog::new()
        .set_title("Open your Python file, a board or a lesson")
        .add_filter(
            "Python files, boards and lessons",
            &["py", "ipynb", "zip", "txt", "fen", "csv", "json"],
        );
    // A Mac merges its filters, and has no pattern for all files.
    if !cfg!(target_os = "macos") {
        dialog = dialog.add_filter("All files", &["*"]);
    }
    if let Some(folder) = folder.filter(|folder| folder.is_dir()) {
        dialog = dialog.set_directory(folder);
    }
    let (started, choice) = (Instant::now(), dialog.pick_file());
    thread::spawn(move || {
        // The lack of a dialog looks just like Cancel.
        let choice = match pollster::block_on(choice) {
            None if started.elapsed() < AT_ONCE || lacks_zenity() => Err(advice()),
            choice => Ok(choice.map(PathBuf::from)),
        };
        _ = events.send(Event::Chosen(choice));
    });
}

fn lacks_zenity() -> bool {
    cfg!(target_os = "linux") && find_program("zenity").is_none()
}

fn advice() -> String {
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

pub(super) fn read(path: &Path, likely_puzzle: Puzzle) -> Result<Opened> {
    let kind = fs::metadata(path)?;
    ensure!(!kind.is_dir(), "it is a folder; choose the file inside it");
    ensure!(kind.is_file(), "it is not an ordinary file");
    if holds_code(path) {
        return Ok(Opened::Code(read_code(path)?.into()));
    }
    crate::platform::opened_board(&read_boards(path)?, likely_puzzle)
}
