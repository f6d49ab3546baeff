//! Submission zips, written for handing in and read for grading.

use std::io::{Cursor, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::Submission;
use super::submission::{
    MAX_SOURCE_BYTES, defines_check_board, has_extension, is_clutter, is_cs1lib,
};

const MAX_ENTRIES: usize = 2000;
const MAX_BYTES: u64 = 100 << 20;
const MAX_CODE_BYTES: u64 = 4 * MAX_SOURCE_BYTES;
const STARTER_NAME: &str = "n_queens_sa.py";
const PICTURES: [&str; 9] = ["png", "jpg", "jpeg", "gif", "bmp", "tif", "tiff", "webp", "heic"];

pub(crate) fn pack(files: &[(PathBuf, Vec<u8>)]) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file_from_path(path, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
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
    let (mut files, mut pictures) = (Vec::new(), 0);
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
            // The declared size may be a lie.
            let mut source = Vec::new();
            entry.take(room + 1).read_to_end(&mut source).context("cannot read the zip")?;
            room = room
                .checked_sub(source.len() as u64)
                .context("the zip’s code is larger than the limit of 16 MiB")?;
            files.push((path, source));
        }
    }
    // A student's copy of the untouched starter may lie deeper down; the top one is the work.
    files.sort_by_cached_key(|(path, source)| {
        (
            !defines_check_board(source),
            path.components().count(),
            !path.ends_with(STARTER_NAME),
            path.clone(),
        )
    });
    Ok(Unpacked { code: (!files.is_empty()).then_some(Submission { files }), pictures })
}
