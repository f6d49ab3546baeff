//! A student's code as bytes: the file with `check_board`, and the helper modules that it imports.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::file_kinds::{is_clutter, is_cs1lib};
use super::imports::{NamedFile, follow_imports};
use super::notebook;
use crate::files::{has_extension, name_of};
use crate::text::decode;

const MAX_CODE_BYTES: u64 = 4 << 20;
const CODE_TOO_LONG: &str = "it is larger than the limit of 4 MiB";
/// A notebook also holds its outputs and its pasted pictures, which are not code.
const MAX_NOTEBOOK_BYTES: u64 = 100 << 20;
const NOTEBOOK_TOO_LONG: &str = "it is larger than the limit of 100 MiB for a notebook";

/// Returns the most bytes that are read of a file of code, and the message for a larger one.
pub(crate) fn source_limit(name: &Path) -> (u64, &'static str) {
    if has_extension(name, "ipynb") {
        (MAX_NOTEBOOK_BYTES, NOTEBOOK_TOO_LONG)
    } else {
        (MAX_CODE_BYTES, CODE_TOO_LONG)
    }
}

/// The code that one Python process is given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Submission {
    /// The main file, which is the one to run, comes first.
    pub files: Vec<NamedFile>,
    /// The file that the main file was made from, if that was not a plain .py.
    pub original: Option<NamedFile>,
}

impl Submission {
    /// Makes a submission of one file, under a name that Python and `unpack` take for code.
    pub fn of_file(name: PathBuf, source: Vec<u8>) -> Result<Self> {
        let is_notebook = has_extension(&name, "ipynb");
        let python = if is_notebook { notebook::as_python(&source)? } else { source.clone() };
        let too_long =
            if is_notebook { "its code is larger than the limit of 4 MiB" } else { CODE_TOO_LONG };
        ensure!(python.len() as u64 <= MAX_CODE_BYTES, too_long);
        let path = runnable_name(&name);
        let original = if path == name { None } else { Some((name, source)) };
        Ok(Self { files: vec![(path, python)], original })
    }

    /// Makes a submission of a main file and the modules that it imports, directly or not.
    ///
    /// `read` is given a path from the main file's folder, and returns the module there, if any.
    pub fn with_imports(
        name: PathBuf,
        source: Vec<u8>,
        read: impl FnMut(&Path) -> Result<Option<Vec<u8>>>,
    ) -> Result<Self> {
        let mut code = Self::of_file(name, source)?;
        follow_imports(&mut code.files, read)?;
        Ok(code)
    }

    /// Returns the main file, and those of the other files that it imports.
    pub fn files_in_use(&self) -> Vec<NamedFile> {
        let read_beside_main = |module: &Path| {
            let wanted = self.main_path().with_file_name(module);
            let file = self.files.iter().find(|(path, _)| *path == wanted);
            Ok(file.map(|(_, source)| source.clone()))
        };
        let name = self.main_path().file_name().unwrap_or_default();
        let in_use = Self::with_imports(name.into(), self.main_source().to_vec(), read_beside_main);
        in_use.map(|code| code.files).unwrap_or_default()
    }

    /// Returns only what Python is given. That leaves out a notebook's outputs and pictures.
    #[cfg(target_family = "wasm")]
    pub fn without_original(&self) -> Self {
        Self { files: self.files.clone(), original: None }
    }

    /// Returns the student's own name for the main file, fit to be shown.
    pub fn name(&self) -> String {
        match &self.original {
            Some((path, _)) => name_of(path),
            None => name_of(self.main_path()),
        }
    }

    pub fn is_notebook(&self) -> bool {
        self.original.as_ref().is_some_and(|(path, _)| has_extension(path, "ipynb"))
    }

    /// Returns the main file as an editor holds it, with `\n` at the end of each line.
    pub fn main_text(&self) -> String {
        let text = decode(self.main_source());
        text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
    }

    /// Returns the same code with `text` as its main file, in UTF-8. Windows's line ends stay so.
    pub fn with_main_text(&self, text: &str) -> Self {
        let has_windows_line_ends = self.main_source().windows(2).any(|pair| pair == b"\r\n");
        let text = if has_windows_line_ends { text.replace('\n', "\r\n") } else { text.into() };
        let mut files = self.files.clone();
        files[0].1 = text.into_bytes();
        Self { files, original: None }
    }

    /// Returns the main file of `other`, with this code's helpers.
    pub fn with_main_file_of(&self, other: &Self) -> Self {
        let mut files = self.files.clone();
        files[0].clone_from(&other.files[0]);
        Self { files, original: other.original.clone() }
    }

    pub fn main_path(&self) -> &Path {
        &self.files[0].0
    }

    pub fn main_source(&self) -> &[u8] {
        &self.files[0].1
    }
}

/// Gives the path a file name that ends in .py, is valid on every system, and is not passed over.
fn runnable_name(path: &Path) -> PathBuf {
    let mut name = PathBuf::from(path.file_name().unwrap_or_default());
    // Both `a.ipynb` and `a.py.txt` become `a.py`.
    if !has_extension(&name, "py") {
        name.set_extension("");
    }
    if !has_extension(&name, "py") {
        name.add_extension("py");
    }
    let name = name.to_string_lossy().replace(['\\', ':'], "_");
    let is_passed_over = is_clutter(&name) || is_cs1lib(Path::new(&name));
    path.with_file_name(if is_passed_over { format!("my_{name}") } else { name })
}
