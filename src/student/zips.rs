//! Submission zips, written for handing in and read for grading.

use std::io::{Cursor, Read, Seek, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::submission::{
    MAX_SOURCE_BYTES, SOURCE_TOO_LONG, VENV_MARK, is_clutter, is_code, is_cs1lib,
};
use super::{Project, Submission};
use crate::files::{entry_name, has_extension, name_parts, plain_part, read_at_most, with_slashes};

pub(crate) const NO_CODE_IN_ZIP: &str = "the zip holds no .py file";

/// The comment of a zip from the window, before the path of the file that the window ran.
const MAIN_FILE: &str = "Checkboard ran ";

/// A notebook goes in twice: as it is, and as the .py that the assignment asks for.
pub(crate) fn pack(code: Option<&Submission>, pictures: &[(PathBuf, Vec<u8>)]) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let notebook = code.and_then(|code| code.original.as_ref());
    let notebook = notebook.filter(|(path, _)| has_extension(path, "ipynb"));
    for (path, bytes) in code.iter().flat_map(|code| &code.files).chain(notebook).chain(pictures) {
        zip.start_file_from_path(path, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    if let Some(code) = code {
        zip.set_comment(format!("{MAIN_FILE}{}", with_slashes(code.main_path())))?;
    }
    Ok(zip.finish()?.into_inner())
}

/// The path of the file that the window ran, if the window made this zip.
pub(crate) fn main_file<R: Read + Seek>(zip: &ZipArchive<R>) -> Option<PathBuf> {
    String::from_utf8_lossy(zip.comment()).strip_prefix(MAIN_FILE).map(PathBuf::from)
}

/// The likeliest file of a zip, with the rest of its code.
pub(crate) fn unpack(file: impl Read + Seek) -> Result<Submission> {
    let mut zip = ZipArchive::new(file).context("not a readable zip")?;
    let mut paths = Vec::new();
    for index in 0..zip.len() {
        let name = entry_name(&zip, index)?;
        let Some(parts) = name_parts(&name) else {
            bail!("the zip has a path that leads outside it: {name}");
        };
        if zip.by_index_data(index)?.is_file() && !parts.iter().any(|part| is_clutter(part)) {
            paths.push((index, parts.into_iter().map(plain_part).collect::<PathBuf>()));
        }
    }
    let marks = paths.iter().filter(|(_, path)| path.ends_with(VENV_MARK));
    let environments: Vec<PathBuf> = marks.flat_map(|(_, p)| p.parent().map(Into::into)).collect();
    let mut project = Project::default();
    project.main = main_file(&zip);
    for (index, path) in paths {
        // Code beside the mark is the student's, who has made the project its own environment.
        let is_installed = |top: &PathBuf| path.starts_with(top) && path.parent() != Some(top);
        if is_code(&path) && !is_cs1lib(&path) && !environments.iter().any(is_installed) {
            let entry = zip.by_index(index).context("cannot read the zip");
            project.add(
                path,
                entry.and_then(|e| read_at_most(e, MAX_SOURCE_BYTES, SOURCE_TOO_LONG)),
            )?;
        }
    }
    project.run_from(project.candidates().first().context(NO_CODE_IN_ZIP)?)
}
