//! The folder that files are saved in.

use std::io::{self, IsTerminal};
use std::path::{Component, Path, PathBuf};
use std::{env, fs};

use directories::UserDirs;

/// Where a double-click may start a program, and a beginner would never look.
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

/// The one that `--out` names, or else the usual one, which is settled when it is first needed.
pub(super) struct OutputFolder(pub Option<PathBuf>);

impl OutputFolder {
    pub fn path(&mut self) -> &Path {
        self.0.get_or_insert_with(usual)
    }
}

fn usual() -> PathBuf {
    // Someone at a terminal has chosen where they are. Windows gives a double-click one too.
    let is_chosen = cfg!(unix) && io::stdin().is_terminal();
    let here = env::current_dir().ok().filter(|here| is_chosen || is_easy_to_find(here));
    match here.filter(|here| tempfile::tempfile_in(here).is_ok()) {
        Some(here) => here.join("screenshots"),
        None => UserDirs::new().map_or(PathBuf::from("screenshots"), |user| {
            let documents = user.document_dir().map(Path::to_owned);
            let documents = documents.unwrap_or(user.home_dir().join("Documents"));
            if documents.is_dir() { documents } else { user.home_dir().into() }.join("Checkboard")
        }),
    }
}

fn is_easy_to_find(folder: &Path) -> bool {
    // A script's own scratch folder may have any name. On Windows it is where a zip is unpacked.
    let temporary = fs::canonicalize(env::temp_dir()).ok().filter(|_| cfg!(unix));
    match temporary.and_then(|temporary| folder.strip_prefix(temporary).ok()) {
        Some(within) => !names(within).iter().skip(1).any(|name| is_hidden(name)),
        None => is_in_plain_view(&names(folder)),
    }
}

fn names(path: &Path) -> Vec<String> {
    let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
    names.map(|name| name.as_os_str().to_string_lossy().to_lowercase()).collect()
}

fn is_in_plain_view(names: &[String]) -> bool {
    names.first().is_some_and(|top| !SYSTEM_FOLDERS.contains(&top.as_str()))
        && !names.iter().any(|name| is_hidden(name))
}

fn is_hidden(name: &str) -> bool {
    name.starts_with('.')
        || name.ends_with(".app")
        || ["appdata", "apptranslocation"].contains(&name)
}

/// Opens it in the system's file manager, which may not return until that is closed.
pub(super) fn show(folder: &Path) -> Result<(), String> {
    fs::create_dir_all(folder)
        .and_then(|()| open::that(folder))
        .map_err(|_| format!("Cannot open a file manager. The folder is {}", folder.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hidden_and_system_folders_are_not_saved_in() {
        let is_fine = |path: &str| is_in_plain_view(&names(Path::new(path)));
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
