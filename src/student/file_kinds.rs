//! Tells a student's own code from the libraries and the clutter that come with it.

use std::path::{Path, PathBuf};

use crate::files::{has_any_extension, has_extension};

/// A folder that holds this file is a virtual environment, whatever the folder is called.
const VENV_MARK: &str = "pyvenv.cfg";

const CLUTTER_NAMES: [&str; 7] = [
    "__MACOSX",
    "__pycache__",
    "venv",
    "site-packages",
    "node_modules",
    "Thumbs.db",
    "desktop.ini",
];

/// Returns whether the path is a .py, a notebook, or the .py.txt that Notepad and some mail
/// programs make of a .py.
pub(crate) fn is_code(path: &Path) -> bool {
    let is_renamed = has_extension(path, "txt") && has_extension(&path.with_extension(""), "py");
    has_any_extension(path, &["py", "ipynb"]) || is_renamed
}

/// Returns whether the path is a copy of the course's drawing library.
pub(crate) fn is_cs1lib(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case("cs1lib.py"))
}

/// Returns whether an editor, an archiver, a system or a package installer left this file or folder.
pub(crate) fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || CLUTTER_NAMES.contains(&name)
}

/// The folders that are Python virtual environments, among the paths of some files.
pub(crate) struct VirtualEnvironments {
    roots: Vec<PathBuf>,
}

impl VirtualEnvironments {
    pub fn among<'a>(paths: impl Iterator<Item = &'a Path>) -> Self {
        let marks = paths.filter(|path| path.ends_with(VENV_MARK));
        Self { roots: marks.filter_map(Path::parent).map(Path::to_path_buf).collect() }
    }

    /// Returns whether `path` lies inside an environment. An environment's own folder does not.
    pub fn contains(&self, path: &Path) -> bool {
        self.roots.iter().any(|root| path.starts_with(root) && path != root)
    }
}
