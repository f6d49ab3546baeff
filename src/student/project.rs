//! All the code that one student hands in, and which of it to run.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::outline::DefinitionStatus;
use super::submission::Submission;

const MAX_FILES: usize = 2000;
const MAX_BYTES: usize = 16 << 20;
const STARTER_NAME: &str = "n_queens_sa.py";

#[derive(Default)]
pub(crate) struct Project {
    files: Vec<CodeFile>,
    bytes: usize,
    /// The file that the window ran, if the window made the zip.
    pub main: Option<PathBuf>,
}

pub(crate) struct CodeFile {
    pub path: PathBuf,
    pub claim: DefinitionStatus,
    /// That file alone, or why it is not Python.
    pub alone: Result<Submission, String>,
}

impl Project {
    /// Takes a file that could be read, or one that could not. The error is about the whole.
    pub fn add(&mut self, path: PathBuf, source: Result<Vec<u8>>) -> Result<()> {
        self.bytes += source.as_ref().map_or(0, Vec::len);
        ensure!(self.bytes <= MAX_BYTES, "the code is larger than the limit of 16 MiB");
        ensure!(self.files.len() < MAX_FILES, "there are more than 2,000 files of code");
        let alone = source.and_then(|source| Submission::of_file(path.clone(), source));
        let claim = alone
            .as_ref()
            .map_or(DefinitionStatus::None, |code| DefinitionStatus::of(&code.files[0].1));
        self.files.push(CodeFile { path, claim, alone: alone.map_err(|e| format!("{e:#}")) });
        Ok(())
    }

    pub fn files(&self) -> &[CodeFile] {
        &self.files
    }

    /// The file that the window ran, or else those that define `check_board` with the likeliest
    /// first, or else the likeliest one alone.
    pub fn candidates(&self) -> Vec<&CodeFile> {
        if let Some(main) = self.files.iter().find(|file| Some(&file.path) == self.main.as_ref()) {
            return vec![main];
        }
        let mut files = Vec::from_iter(&self.files);
        files.sort_by_key(|&CodeFile { path, claim, alone }| {
            let is_converted = !alone.as_ref().is_ok_and(|code| code.original.is_none());
            let (depth, length) = (path.components().count(), path.as_os_str().len());
            (claim, is_converted, depth, !path.ends_with(STARTER_NAME), length, path)
        });
        files.truncate(files.iter().filter(|file| file.claim.is_definition()).count().max(1));
        files
    }

    /// `main` as the file to run, with all the others there for it to import.
    pub fn run_from(&self, main: &CodeFile) -> Result<Submission> {
        let mut code = main.alone.clone().map_err(anyhow::Error::msg)?;
        let mut others: Vec<_> = self.files.iter().flat_map(|file| &file.alone).collect();
        // Where `a.py.txt` and `a.py` would both be `a.py`, it is the latter.
        others.sort_by_key(|other| other.original.is_some());
        // On Windows and macOS, two names that differ only in case are one file.
        let key = |path: &Path| path.as_os_str().to_ascii_lowercase();
        let mut taken = HashSet::from([key(code.main_path())]);
        others.retain(|other| taken.insert(key(other.main_path())));
        code.files.extend(others.iter().map(|other| other.files[0].clone()));
        Ok(code)
    }
}
