//! All the code that one student hands in, and which of it to run.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::outline::DefinitionStatus;
use super::submission::Submission;

const MAX_FILES: usize = 2000;
const MAX_CODE_BYTES: usize = 16 << 20;
/// This limit also counts the outputs and the pictures in notebooks.
const MAX_BYTES_READ: usize = 256 << 20;
pub(crate) const STARTER_NAME: &str = "n_queens_sa.py";

#[derive(Default)]
pub(crate) struct Project {
    files: Vec<CodeFile>,
    code_bytes: usize,
    bytes_read: usize,
    /// The file to run, where that is known: a zip from the window names the file that it ran.
    pub main: Option<PathBuf>,
}

pub(crate) struct CodeFile {
    pub path: PathBuf,
    pub definition: DefinitionStatus,
    /// This file as a submission of its own, or why it cannot be read as Python.
    pub code: Result<Submission, String>,
}

impl CodeFile {
    /// Returns a key by which the file that is likeliest to be the student's answer sorts first.
    fn likelihood_rank(&self) -> impl Ord {
        let is_plain_python = self.code.as_ref().is_ok_and(|code| code.original.is_none());
        let depth = self.path.components().count();
        let has_starter_name = self.path.ends_with(STARTER_NAME);
        let length = self.path.as_os_str().len();
        (self.definition, !is_plain_python, depth, !has_starter_name, length, &self.path)
    }
}

impl Project {
    /// Adds a file, even one that could not be read. Fails only if the project is now too large.
    pub fn add(&mut self, path: PathBuf, source: Result<Vec<u8>>) -> Result<()> {
        self.bytes_read += source.as_ref().map_or(0, Vec::len);
        let code = source
            .and_then(|source| Submission::of_file(path.clone(), source))
            .map_err(|error| format!("{error:#}"));
        self.code_bytes += code.as_ref().map_or(0, |code| code.main_source().len());
        ensure!(self.code_bytes <= MAX_CODE_BYTES, "the code is larger than the limit of 16 MiB");
        ensure!(
            self.bytes_read <= MAX_BYTES_READ,
            "the notebooks are larger than the limit of 256 MiB"
        );
        ensure!(self.files.len() < MAX_FILES, "there are more than 2,000 files of code");
        let definition = match &code {
            Ok(code) => DefinitionStatus::of(code.main_source()),
            Err(_) => DefinitionStatus::None,
        };
        self.files.push(CodeFile { path, definition, code });
        Ok(())
    }

    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    pub fn files(&self) -> &[CodeFile] {
        &self.files
    }

    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    /// Returns the files that are worth testing, with the likeliest first.
    ///
    /// That is the main file if it is known, or else each file that defines `check_board`, or else
    /// the likeliest file alone.
    pub fn candidates(&self) -> Vec<&CodeFile> {
        if let Some(main) = self.files.iter().find(|file| Some(&file.path) == self.main.as_ref()) {
            return vec![main];
        }
        let mut files: Vec<&CodeFile> = self.files.iter().collect();
        files.sort_by_key(|&file| file.likelihood_rank());
        let definitions = files.iter().filter(|file| file.definition.is_definition()).count();
        files.truncate(definitions.max(1));
        files
    }

    /// Makes a submission that runs `main`, with all the other files there for it to import.
    pub fn submission_for(&self, main: &CodeFile) -> Result<Submission> {
        let mut code = main.code.clone().map_err(anyhow::Error::msg)?;
        let mut others: Vec<&Submission> =
            self.files.iter().filter_map(|file| file.code.as_ref().ok()).collect();
        // Where `a.py.txt` and `a.py` would both become `a.py`, the real `a.py` is kept.
        others.sort_by_key(|other| other.original.is_some());
        // On Windows and macOS, two names that differ only in case are one file.
        let without_case = |path: &Path| path.as_os_str().to_ascii_lowercase();
        let mut taken = HashSet::from([without_case(code.main_path())]);
        for other in others {
            let is_new = taken.insert(without_case(other.main_path()));
            if is_new {
                code.files.push(other.files[0].clone());
            }
        }
        Ok(code)
    }
}
