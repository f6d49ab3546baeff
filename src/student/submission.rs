//! A student's code as bytes: the file with `check_board`, and the helper modules that it imports.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::notebook;
use super::outline::text_of;
use crate::files::{has_extension, name_of};

pub(crate) const MAX_SOURCE_BYTES: u64 = 4 << 20;
pub(crate) const SOURCE_TOO_LONG: &str = "it is larger than the limit of 4 MiB";
const MAX_FILES: usize = 64;
/// It marks a virtual environment, whatever its folder is called.
pub(crate) const VENV_MARK: &str = "pyvenv.cfg";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Submission {
    /// Relative paths and contents. The first is the file to run.
    pub files: Vec<(PathBuf, Vec<u8>)>,
    /// The file that the first was made from, if that was not a plain .py.
    pub original: Option<(PathBuf, Vec<u8>)>,
}

impl Submission {
    /// One file, under a name that Python and `unpack` take for code.
    pub fn of_file(name: PathBuf, source: Vec<u8>) -> Result<Self> {
        let is_notebook = has_extension(&name, "ipynb");
        let python = if is_notebook { notebook::as_python(&source)? } else { source.clone() };
        let path = runnable_name(&name);
        let original = (path != name).then_some((name, source));
        Ok(Self { files: vec![(path, python)], original })
    }

    /// The main file and the modules that it imports, directly or not. `read` is given a path from
    /// the main file's folder, and returns the module there, if there is one.
    pub fn with_imports(
        name: PathBuf,
        source: Vec<u8>,
        read: impl Fn(&Path) -> Result<Option<Vec<u8>>>,
    ) -> Result<Self> {
        let Self { mut files, original } = Self::of_file(name, source)?;
        let mut next = 0;
        while let Some((importer, source)) = files.get(next) {
            let package = importer.parent().unwrap_or(Path::new("")).to_owned();
            for module in imported_paths(source) {
                for module in [package.join(&module), module] {
                    let is_new =
                        files.len() < MAX_FILES && files.iter().all(|(known, _)| *known != module);
                    if is_new && !is_cs1lib(&module) {
                        files.extend(read(&module)?.map(|source| (module, source)));
                    }
                }
            }
            next += 1;
        }
        Ok(Self { files, original })
    }

    /// The main file, and those of the others that it imports.
    pub fn files_in_use(&self) -> Vec<(PathBuf, Vec<u8>)> {
        let (main, source) = &self.files[0];
        let beside = |module: &Path| {
            let file = self.files.iter().find(|(path, _)| *path == main.with_file_name(module));
            Ok(file.map(|(_, source)| source.clone()))
        };
        let name = main.file_name().unwrap_or_default().into();
        Self::with_imports(name, source.clone(), beside).map(|code| code.files).unwrap_or_default()
    }

    /// The main file's name, fit to be shown.
    pub fn name(&self) -> String {
        name_of(self.original.as_ref().map_or(self.main_path(), |(path, _)| path))
    }

    pub fn main_path(&self) -> &Path {
        &self.files[0].0
    }
}

fn runnable_name(path: &Path) -> PathBuf {
    let mut name = PathBuf::from(path.file_name().unwrap_or_default());
    if !has_extension(&name, "py") {
        name.set_extension("");
        if !has_extension(&name, "py") {
            name.add_extension("py");
        }
    }
    let name = name.to_string_lossy().replace(['\\', ':'], "_");
    let is_passed_over = is_clutter(&name) || is_cs1lib(Path::new(&name));
    path.with_file_name(if is_passed_over { format!("my_{name}") } else { name })
}

/// A .py, a notebook, or the .py.txt that Notepad and some mail programs make of a .py.
pub(crate) fn is_code(path: &Path) -> bool {
    let is_renamed = has_extension(path, "txt") && has_extension(&path.with_extension(""), "py");
    has_extension(path, "py") || has_extension(path, "ipynb") || is_renamed
}

pub(crate) fn is_cs1lib(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case("cs1lib.py"))
}

/// What editors, archivers and systems leave behind, and installed packages.
pub(crate) fn is_clutter(name: &str) -> bool {
    let folders = ["__MACOSX", "__pycache__", "venv", "site-packages", "node_modules"];
    name.starts_with('.') || folders.contains(&name) || ["Thumbs.db", "desktop.ini"].contains(&name)
}

/// The files that the import statements of `source` could mean. Too many does no harm.
pub(crate) fn imported_paths(source: &[u8]) -> Vec<PathBuf> {
    let text = text_of(source);
    let statements = text.split(['\n', '\r', ';', ':']).map(str::trim);
    let mut paths = Vec::new();
    for statement in
        statements.filter(|s| s.starts_with("import ") || s.starts_with("from ")).take(500)
    {
        let code = statement.split('#').next().unwrap_or_default();
        let names: Vec<&str> = code
            .split(|c: char| !(c.is_alphanumeric() || c == '_' || c == '.'))
            .filter(|word| !word.is_empty())
            .take(50)
            .collect();
        let (package, modules) = match &names[..] {
            ["from", package, _, members @ ..] => (*package, members),
            [_, modules @ ..] => ("", modules),
            [] => continue,
        };
        for module in modules.iter().chain(&[""]) {
            let mut path = PathBuf::new();
            for part in package.split('.').chain(module.split('.')).filter(|part| !part.is_empty())
            {
                path.push(part);
                paths.extend([path.with_extension("py"), path.join("__init__.py")]);
            }
        }
    }
    paths.sort();
    paths.dedup();
    paths
}
