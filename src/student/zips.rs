//! Submission zips, written for handing in and read for grading.

use std::io::{Cursor, Read, Seek, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::submission::{
    MAX_SOURCE_BYTES, SOURCE_TOO_LONG, VENV_MARK, has_extension, is_clutter, is_code, is_cs1lib,
};
use super::{Project, Submission};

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
        let parts: Vec<_> = code.main_path().iter().map(|part| part.to_string_lossy()).collect();
        zip.set_comment(format!("{MAIN_FILE}{}", parts.join("/")))?;
    }
    Ok(zip.finish()?.into_inner())
}

/// The path of the file that the window ran, if the window made this zip.
pub(crate) fn main_file<R: Read + Seek>(zip: &ZipArchive<R>) -> Option<PathBuf> {
    String::from_utf8_lossy(zip.comment()).strip_prefix(MAIN_FILE).map(PathBuf::from)
}

/// An entry's name as it is written: in UTF-8, whether or not it says so, or else in CP437.
pub(crate) fn entry_name<R: Read + Seek>(zip: &ZipArchive<R>, index: usize) -> Result<String> {
    let entry = zip.by_index_data(index)?;
    Ok(str::from_utf8(entry.name_raw()).map(Into::into).or_else(|_| entry.name())?.into_owned())
}

/// The folders and the file in such a name, unless it leads out of the zip.
pub(crate) fn name_parts(name: &str) -> Option<Vec<&str>> {
    let parts: Vec<&str> = name.split(['/', '\\']).filter(|&p| !["", "."].contains(&p)).collect();
    let escapes = name.starts_with(['/', '\\'])
        || parts.contains(&"..")
        || parts.first().is_some_and(|first| first.len() == 2 && first.ends_with(':'));
    (!escapes).then_some(parts)
}

/// A name that is one plain part of a path on every system. On Windows a colon names a stream.
pub(crate) fn plain_part(name: &str) -> String {
    if name == ".." { "__".into() } else { name.replace([':', '/', '\\', '\0'], "_") }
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

/// It counts what it reads, because a declared size may be a lie.
pub(crate) fn read_at_most(
    source: impl Read,
    limit: u64,
    too_long: &'static str,
) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, too_long);
    Ok(bytes)
}
