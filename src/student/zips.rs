//! Submission zips, written for handing in and read for grading.

use std::io::{Cursor, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::Submission;
use super::submission::{
    MAX_SOURCE_BYTES, defines_check_board, has_extension, is_clutter, is_code, is_cs1lib,
};

const MAX_ENTRIES: usize = 2000;
const MAX_BYTES: u64 = 100 << 20;
const MAX_CODE_BYTES: u64 = 4 * MAX_SOURCE_BYTES;
const STARTER_NAME: &str = "n_queens_sa.py";
const PICTURES: [&str; 9] = ["png", "jpg", "jpeg", "gif", "bmp", "tif", "tiff", "webp", "heic"];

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

pub(crate) struct Unpacked {
    pub code: Option<Submission>,
    pub pictures: usize,
}

/// Reads the Python files of a zip into memory, and counts its pictures.
pub(crate) fn unpack(mut file: impl Read + Seek) -> Result<Unpacked> {
    ensure!(
        file.seek(SeekFrom::End(0))? <= MAX_BYTES,
        "the zip is larger than the limit of 100 MiB"
    );
    let mut zip = ZipArchive::new(file).context("not a readable zip")?;
    ensure!(zip.len() <= MAX_ENTRIES, "the zip has more than the limit of {MAX_ENTRIES} entries");
    let (mut files, mut other_code, mut pictures) = (Vec::new(), Vec::new(), 0);
    let (mut declared, mut room) = (0_u64, MAX_CODE_BYTES);
    for index in 0..zip.len() {
        let entry = zip.by_index(index).context("cannot read the zip")?;
        declared = declared.saturating_add(entry.size());
        ensure!(declared <= MAX_BYTES, "the zip unpacks to more than the limit of 100 MiB");
        let name = String::from_utf8_lossy(entry.name_raw()).into_owned();
        let parts: Vec<&str> =
            name.split(['/', '\\']).filter(|&part| !["", "."].contains(&part)).collect();
        let escapes = name.starts_with(['/', '\\'])
            || parts.iter().any(|part| *part == ".." || part.ends_with(':'));
        ensure!(!escapes, "the zip has a path that leads outside it: {name}");
        if !entry.is_file() || parts.iter().any(|part| is_clutter(part)) {
            continue;
        }
        // On Windows a colon would name a drive or a stream.
        let path: PathBuf = parts.iter().map(|part| part.replace(':', "_")).collect();
        if PICTURES.iter().any(|extension| has_extension(&path, extension)) {
            pictures += usize::from(entry.size() > 0);
        } else if has_extension(&path, "py") && !is_cs1lib(&path) {
            files.push((path, read_within(entry, &mut room)?));
        } else if is_code(&path) && !is_cs1lib(&path) {
            other_code.push((path, index));
        }
    }
    // A student's copy of the untouched starter may lie deeper down; the top one is the work.
    let comment = String::from_utf8_lossy(zip.comment()).into_owned();
    let named = comment.strip_prefix(MAIN_FILE).map(Path::new);
    files.sort_by_cached_key(|(path, source)| {
        (
            named != Some(path),
            !defines_check_board(source),
            path.components().count(),
            !path.ends_with(STARTER_NAME),
            path.clone(),
        )
    });
    let is_settled = files
        .first()
        .is_some_and(|(path, source)| named == Some(path) || defines_check_board(source));
    other_code.sort_by_cached_key(|(path, _)| (path.components().count(), path.clone()));
    for (path, index) in other_code.into_iter().filter(|_| !is_settled) {
        let source = read_within(zip.by_index(index).context("cannot read the zip")?, &mut room)?;
        if files.is_empty() || defines_check_board(&source) {
            let mut code = Submission::of_file(path, source)?;
            files.retain(|(helper, _)| helper != code.main_path());
            code.files.extend(files);
            return Ok(Unpacked { code: Some(code), pictures });
        }
    }
    let code = (!files.is_empty()).then_some(Submission { files, original: None });
    Ok(Unpacked { code, pictures })
}

/// Takes its length out of `room`, because the declared size may be a lie.
fn read_within(entry: impl Read, room: &mut u64) -> Result<Vec<u8>> {
    let mut source = Vec::new();
    entry.take(*room + 1).read_to_end(&mut source).context("cannot read the zip")?;
    let left = room.checked_sub(source.len() as u64);
    *room = left.context("the zip’s code is larger than the limit of 16 MiB")?;
    Ok(source)
}
