//! Writes the zip that a student hands in, and reads the code out of one.

use std::io::{Cursor, Read, Seek, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::file_kinds::{VirtualEnvironments, is_clutter, is_code, is_cs1lib};
use super::imports::NamedFile;
use super::project::Project;
use super::submission::{Submission, source_limit};
use crate::files::{entry_name, name_parts, plain_part, read_at_most, with_slashes};

pub(crate) const NO_CODE_IN_ZIP: &str = "the zip holds no .py file";

/// The comment of a zip from the window is this, followed by the path of the file that it ran.
const MAIN_FILE_PREFIX: &str = "Checkboard ran ";

/// Zips the code and the pictures.
///
/// A notebook goes in twice: as it is, and as the .py that the assignment asks for.
pub(crate) fn pack(code: Option<&Submission>, pictures: &[NamedFile]) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut files: Vec<&NamedFile> = Vec::new();
    if let Some(code) = code {
        zip.set_comment(format!("{MAIN_FILE_PREFIX}{}", with_slashes(code.main_path())))?;
        files.extend(&code.files);
        if code.is_notebook() {
            files.extend(&code.original);
        }
    }
    files.extend(pictures);
    for (path, bytes) in files {
        zip.start_file_from_path(path, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Returns the path of the file that the window ran, if the window made this zip.
pub(crate) fn main_file<R: Read + Seek>(zip: &ZipArchive<R>) -> Option<PathBuf> {
    String::from_utf8_lossy(zip.comment()).strip_prefix(MAIN_FILE_PREFIX).map(PathBuf::from)
}

/// Reads a zip's code, with its likeliest file as the one to run.
pub(crate) fn unpack(file: impl Read + Seek) -> Result<Submission> {
    let mut zip = ZipArchive::new(file).context("not a readable zip")?;
    let mut project = Project::default();
    project.main = main_file(&zip);
    for ZippedFile { index, path } in code_files(&zip)? {
        let entry = zip.by_index(index).context("cannot read the zip");
        let (limit, too_long) = source_limit(&path);
        let source = entry.and_then(|entry| read_at_most(entry, limit, too_long));
        project.add(path, source)?;
    }
    project.submission_for(project.candidates().first().context(NO_CODE_IN_ZIP)?)
}

struct ZippedFile {
    index: usize,
    path: PathBuf,
}

/// Lists the code that the student wrote, without libraries and installed packages.
fn code_files<R: Read + Seek>(zip: &ZipArchive<R>) -> Result<Vec<ZippedFile>> {
    let mut files = files_without_clutter(zip)?;
    let environments = VirtualEnvironments::among(files.iter().map(|file| file.path.as_path()));
    files.retain(|ZippedFile { path, .. }| {
        // Code at the top of an environment is the student's, whose project is its own environment.
        let is_installed = path.parent().is_some_and(|folder| environments.contains(folder));
        is_code(path) && !is_cs1lib(path) && !is_installed
    });
    Ok(files)
}

fn files_without_clutter<R: Read + Seek>(zip: &ZipArchive<R>) -> Result<Vec<ZippedFile>> {
    let mut files = Vec::new();
    for index in 0..zip.len() {
        let name = entry_name(zip, index)?;
        let Some(parts) = name_parts(&name) else {
            bail!("the zip has a path that leads outside it: {name}");
        };
        if zip.by_index_data(index)?.is_file() && !parts.iter().any(|part| is_clutter(part)) {
            files.push(ZippedFile { index, path: parts.into_iter().map(plain_part).collect() });
        }
    }
    Ok(files)
}
