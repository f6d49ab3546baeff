//! Chooses the folder that files are saved in, and shows it to the user.

use std::io::{self, IsTerminal};
use std::path::{self, Component, Path, PathBuf};
use std::sync::mpsc::Sender;
use std::{env, fs, thread};

use directories::UserDirs;

use crate::app::Event;

/// A double-click may start a program in these top-level folders, where no beginner would look.
const SYSTEM_FOLDERS: [&str; 10] = [
    "applications",
    "bin",
    "library",
    "opt",
    "program files",
    "program files (x86)",
    "programdata",
    "system",
    "usr",
    "windows",
];

pub(super) struct OutputFolder {
    /// The folder that `--out` names. Without that, a default is chosen when it is first needed.
    path: Option<PathBuf>,
}

impl OutputFolder {
    pub fn new(path: Option<PathBuf>) -> Self {
        Self { path }
    }

    pub fn path(&mut self) -> &Path {
        self.path.get_or_insert_with(default_folder)
    }

    /// Opens the folder in the system's file manager, and sends an event only if that fails.
    pub fn show(&mut self, events: &Sender<Event>) {
        let path = self.path();
        let path = path::absolute(path).unwrap_or_else(|_| path.into());
        let events = events.clone();
        // The call may not return until the file manager is closed.
        thread::spawn(move || {
            let shown = fs::create_dir_all(&path).and_then(|()| open::that(&path));
            if shown.is_err() {
                let message =
                    format!("Cannot open a file manager. The folder is {}", path.display());
                _ = events.send(Event::Error(message));
            }
        });
    }
}

fn default_folder() -> PathBuf {
    if let Ok(current) = env::current_dir()
        && is_good_place_to_save(&current)
    {
        return current.join("screenshots");
    }
    match UserDirs::new() {
        Some(user) => documents_or_home(&user).join("Checkboard"),
        None => PathBuf::from("screenshots"),
    }
}

fn is_good_place_to_save(current_folder: &Path) -> bool {
    // Someone at a terminal has chosen where they are. On Windows, a double-click has a terminal too.
    let is_chosen = cfg!(unix) && io::stdin().is_terminal();
    (is_chosen || is_easy_to_find(current_folder)) && is_writable(current_folder)
}

fn is_writable(folder: &Path) -> bool {
    tempfile::tempfile_in(folder).is_ok()
}

fn documents_or_home(user: &UserDirs) -> PathBuf {
    let documents = match user.document_dir() {
        Some(documents) => documents.to_owned(),
        None => user.home_dir().join("Documents"),
    };
    if documents.is_dir() { documents } else { user.home_dir().to_owned() }
}

fn is_easy_to_find(folder: &Path) -> bool {
    // A script's own scratch folder may have any name. Windows is left out, because its temporary
    // folder is where a zip is unpacked.
    if cfg!(unix)
        && let Ok(temporary) = fs::canonicalize(env::temp_dir())
        && let Ok(within) = folder.strip_prefix(temporary)
    {
        return !lowercase_names(within).iter().skip(1).any(|name| is_hidden(name));
    }
    is_in_plain_view(&lowercase_names(folder))
}

/// Returns the names of the folders in `path`, without its root or drive.
fn lowercase_names(path: &Path) -> Vec<String> {
    path.components()
        .filter(|component| matches!(component, Component::Normal(_)))
        .map(|name| name.as_os_str().to_string_lossy().to_lowercase())
        .collect()
}

fn is_in_plain_view(names: &[String]) -> bool {
    let Some(top) = names.first() else { return false };
    !SYSTEM_FOLDERS.contains(&top.as_str()) && !names.iter().any(|name| is_hidden(name))
}

fn is_hidden(name: &str) -> bool {
    name.starts_with('.')
        || name.ends_with(".app")
        || ["appdata", "apptranslocation"].contains(&name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hidden_and_system_folders_are_not_saved_in() {
        let is_fine = |path: &str| is_in_plain_view(&lowercase_names(Path::new(path)));
        assert!(["/Users/me/Downloads", "/home/me", "/home/me/cs1/bin"].into_iter().all(is_fine));
        let unfit = [
            "/",
            "/Windows/System32",
            "/Program Files/Checkboard",
            "/Users/me/AppData/Local/Temp/Temp1_checkboard.zip",
            "/Users/me/Downloads/Checkboard.app/Contents/MacOS",
            "/home/me/.local/bin",
            "/usr/local/bin",
        ];
        assert_eq!(unfit.into_iter().find(|path| is_fine(path)), None);
    }
}
