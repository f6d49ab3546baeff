//! The folder that `--report` writes. It is made aside, and put in place only when it is whole.

mod board;
mod page;
mod student;
mod table;

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use tempfile::TempDir;
use unicode_normalization::UnicodeNormalization;

pub(crate) use table::csv_cell;

use super::examine::picture::SubmittedPicture;
use super::{Attachments, ClassResults, Gradebook, MarkedHandIn};
use crate::platform::native::files::begins_with;

const FEEDBACK: &str = "feedback";
const PICTURES: &str = "pictures";
/// For all the pictures that are inside the page. A larger picture than its share lies beside it.
const ROOM_FOR_PICTURES: usize = 64 << 20;

pub(crate) struct ReportFolder {
    path: PathBuf,
    draft: TempDir,
    room_for_a_picture: usize,
    /// This comes after the draft, which must be gone before the folder can be.
    _if_left_empty: Option<Removal>,
}

struct Removal(PathBuf);

impl Drop for Removal {
    fn drop(&mut self) {
        _ = fs::remove_dir(&self.0);
    }
}

impl ReportFolder {
    pub const PAGE: &str = "index.html";
    const GRADEBOOK: &str = "gradebook.csv";
    pub const NAMES: [&str; 5] = [PICTURES, FEEDBACK, "grades.csv", Self::GRADEBOOK, Self::PAGE];

    /// Whether a folder is an earlier report, which is nobody's work.
    pub fn is_report(path: &Path) -> bool {
        begins_with(&path.join(Self::PAGE), page::START)
    }

    pub fn begin(path: &Path, students: usize) -> Result<Self> {
        let begin = || -> io::Result<Self> {
            let _if_left_empty = (!path.exists()).then(|| Removal(path.into()));
            fs::create_dir_all(path)?;
            let draft = tempfile::Builder::new().prefix(".checkboard-").tempdir_in(path)?;
            [FEEDBACK, PICTURES]
                .iter()
                .try_for_each(|name| fs::create_dir(draft.path().join(name)))?;
            let room_for_a_picture = ROOM_FOR_PICTURES / (2 * students).max(16);
            Ok(Self { path: path.into(), draft, room_for_a_picture, _if_left_empty })
        };
        begin().with_context(|| format!("cannot write in {}", path.display()))
    }

    /// Puts one row's code and pictures by, on disk, so that memory does not grow with the class.
    pub fn keep(&self, row: usize, work: &Attachments) -> Result<()> {
        let keep = || {
            let sources: Vec<String> =
                work.pictures.iter().map(|p| self.source_of(p)).collect::<io::Result<_>>()?;
            fs::write(self.kept(row), student::work(work, &sources).0)
        };
        keep().with_context(|| format!("cannot write in {}", self.path.display()))
    }

    fn kept(&self, row: usize) -> PathBuf {
        self.draft.path().join(format!("{row}.part"))
    }

    fn source_of(&self, picture: &SubmittedPicture) -> io::Result<String> {
        let SubmittedPicture { bytes, format, hash, .. } = picture;
        if picture.shows_in_a_browser() && bytes.len() <= self.room_for_a_picture {
            return Ok(format!("data:image/{format};base64,{}", BASE64_STANDARD.encode(bytes)));
        }
        let source = format!("{PICTURES}/{hash:016x}.{format}");
        fs::write(self.draft.path().join(&source), bytes).map(|()| source)
    }

    pub fn finish(self, results: &ClassResults, gradebook: Option<&Gradebook>) -> Result<()> {
        let finish = || -> Result<()> {
            let draft = |name: &str| self.draft.path().join(name);
            let mut taken = HashSet::new();
            let feedback: Vec<String> =
                results.rows.iter().map(|row| feedback_name(row, &mut taken)).collect();
            for (row, name) in results.rows.iter().zip(&feedback) {
                fs::write(draft(FEEDBACK).join(name), page::feedback(row, results.full_mark).0)?;
            }
            fs::write(draft("grades.csv"), table::grades(results, &feedback)?)?;
            if let Some(gradebook) = gradebook {
                fs::write(draft(Self::GRADEBOOK), gradebook.filled(results)?)?;
            }
            let mut out = BufWriter::new(File::create(draft(Self::PAGE))?);
            page::write(&mut out, results, &feedback, |row| fs::read_to_string(self.kept(row)))?;
            out.flush()?;
            drop(out);
            Ok(Self::NAMES
                .iter()
                .try_for_each(|name| put_in_place(&draft(name), &self.path.join(name)))?)
        };
        finish().with_context(|| format!("cannot write in {}", self.path.display()))
    }
}

/// File by file, so that whatever else is in the folder stays.
fn put_in_place(draft: &Path, place: &Path) -> io::Result<()> {
    if draft.is_dir() {
        for entry in fs::read_dir(draft)?.collect::<io::Result<Vec<_>>>()? {
            fs::create_dir_all(place)?;
            fs::rename(entry.path(), place.join(entry.file_name()))?;
        }
    } else if draft.exists() {
        fs::rename(draft, place)?;
    }
    Ok(())
}

/// Only letters, digits, `-` and `_`, which no system, shell or link takes for anything else.
fn feedback_name(row: &MarkedHandIn, taken: &mut HashSet<String>) -> String {
    let plain = |text: &str, most: usize| {
        let text: String = text.nfc().take(most).collect();
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        Vec::from_iter(words).join("-")
    };
    let parts = [plain(&row.name, 40), plain(row.id().unwrap_or_default(), 16)];
    let stem = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("_");
    // Windows keeps names such as `con` and `com1` for devices.
    let is_device = ["", "con", "prn", "aux", "nul", "com", "lpt"]
        .contains(&stem.to_lowercase().trim_end_matches(char::is_numeric));
    let stem = if is_device { format!("student_{stem}") } else { stem };
    let names = (1..)
        .map(|copy| if copy == 1 { format!("{stem}.html") } else { format!("{stem}_{copy}.html") });
    names.into_iter().find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
}
