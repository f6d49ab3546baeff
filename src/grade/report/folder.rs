//! Writes a report in a temporary folder, and puts it in place only when it is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use tempfile::TempDir;

use super::manifest::{Manifest, own_files};
use super::replace::{ensure_free, replace_report};
use super::work::{Listing, ShownPicture, Work};
use super::{class_page, contact_sheet, feedback, feedback_zip, grades_csv};
use crate::grade::examine::SubmittedPicture;
use crate::grade::mark::{AdjustmentsUpdate, ClassResults};
use crate::grade::report_files::{
    ADJUSTMENTS, CLASS_PAGE, CONTACT_SHEET, FEEDBACK_FOLDER, FEEDBACK_ZIP, GRADEBOOK, GRADES,
    PICTURES_FOLDER,
};
use crate::student::Submission;

/// The limit on all the pictures inside the class's page. One that exceeds its share lies beside it.
const MAX_EMBEDDED_BYTES: usize = 64 << 20;
/// That limit is shared among two pictures for each student, but never among fewer than this.
const MIN_PICTURE_SHARES: usize = 16;

const DRAFT_PREFIX: &str = ".checkboard-";

/// A report that is being written. Dropping it unfinished leaves an earlier report as it was.
pub(crate) struct ReportFolder {
    path: PathBuf,
    /// The temporary folder, which lies inside `path`.
    draft: TempDir,
    max_embedded_picture_bytes: usize,
    /// This is set if the report made its folder. It is dropped last, once the draft has gone.
    _cleanup: Option<RemoveIfEmpty>,
}

/// Removes a folder when it is dropped, if that folder is empty.
struct RemoveIfEmpty(PathBuf);

impl Drop for RemoveIfEmpty {
    fn drop(&mut self) {
        _ = fs::remove_dir(&self.0);
    }
}

impl ReportFolder {
    /// Begins a report at `path`, for a class of this many students.
    ///
    /// It fails if the report would replace a file that Checkboard did not write.
    pub fn begin(path: &Path, students: usize, has_gradebook: bool) -> Result<Self> {
        let mut names = vec![CLASS_PAGE, GRADES];
        if has_gradebook {
            names.push(GRADEBOOK);
        }
        ensure_free(path, &names, &own_files(path)?)?;
        remove_abandoned_drafts(path);
        let cleanup = if path.exists() { None } else { Some(RemoveIfEmpty(path.into())) };
        let draft = create_draft(path).with_context(|| cannot_write_in(path))?;
        let picture_shares = (2 * students).max(MIN_PICTURE_SHARES);
        Ok(Self {
            path: path.into(),
            draft,
            max_embedded_picture_bytes: MAX_EMBEDDED_BYTES / picture_shares,
            _cleanup: cleanup,
        })
    }

    /// Returns what the marks of the earlier report were out of, if that is known.
    pub fn earlier_full_mark(&self) -> Option<f64> {
        Some(Manifest::read(&self.path).ok()??.full_mark)
    }

    /// Returns the temporary folder, which holds students' code until the report is finished.
    pub fn draft_path(&self) -> &Path {
        self.draft.path()
    }

    /// Stores one row's code and pictures on disk, so that memory does not grow with the class.
    pub fn store_work(
        &self,
        row: usize,
        code: Option<&Submission>,
        pictures: &[SubmittedPicture],
    ) -> Result<()> {
        let store = || {
            let mut work = Work { listings: Listing::of_each(code), pictures: Vec::new() };
            for picture in pictures {
                work.pictures.push(ShownPicture::of(picture, self.embed_or_store(picture)?, code));
            }
            fs::write(self.stored_work(row), serde_json::to_vec(&work)?)
        };
        store().with_context(|| cannot_write_in(&self.path))
    }

    /// Writes the pages and the tables, and moves the whole report into place.
    pub fn finish(
        self,
        results: &ClassResults,
        adjustments: Option<AdjustmentsUpdate>,
    ) -> Result<()> {
        let write = || {
            self.write_draft(results)?;
            Manifest::of(self.draft.path(), results.rubric.full_mark)?.write(self.draft.path())?;
            // The teacher may have saved the file while the pages were being written.
            let saved = fs::read(self.path.join(ADJUSTMENTS)).unwrap_or_default();
            if let Some(update) = adjustments
                && update.before == saved
            {
                fs::write(self.in_draft(ADJUSTMENTS), update.after)?;
            }
            anyhow::Ok(())
        };
        write().with_context(|| cannot_write_in(&self.path))?;
        replace_report(self.draft.path(), &self.path)
    }

    fn write_draft(&self, results: &ClassResults) -> Result<()> {
        let read_work = |row| self.read_work(row);
        let feedback_names = feedback::file_names(&results.rows);
        for (index, name) in feedback_names.iter().enumerate() {
            let page = feedback::page(&results.rows[index], &read_work(index)?, &results.rubric);
            fs::write(self.in_draft(FEEDBACK_FOLDER).join(name), page.into_string())?;
        }
        feedback_zip::write(&self.in_draft(FEEDBACK_ZIP), results, read_work)?;
        fs::write(self.in_draft(GRADES), grades_csv::table(results, &feedback_names)?)?;
        if let Some(gradebook) = &results.gradebook {
            fs::write(self.in_draft(GRADEBOOK), &gradebook.csv)?;
        }

        let mut sheet = BufWriter::new(File::create(self.in_draft(CONTACT_SHEET))?);
        let unknown_pictures = contact_sheet::write(&mut sheet, results, read_work)?;
        drop(sheet.into_inner()?);
        if unknown_pictures == 0 {
            fs::remove_file(self.in_draft(CONTACT_SHEET))?;
        }
        let mut page = BufWriter::new(File::create(self.in_draft(CLASS_PAGE))?);
        class_page::write(&mut page, results, &feedback_names, unknown_pictures, read_work)?;
        Ok(page.flush()?)
    }

    /// A student who has a row only because of an adjustment has no work.
    fn read_work(&self, row: usize) -> io::Result<Work> {
        let path = self.stored_work(row);
        if path.exists() {
            Ok(serde_json::from_slice(&fs::read(path)?)?)
        } else {
            Ok(Work::default())
        }
    }

    /// Returns a URL that holds the picture, or else writes it to a file and returns that file's.
    fn embed_or_store(&self, picture: &SubmittedPicture) -> io::Result<String> {
        let SubmittedPicture { bytes, format, hash, .. } = picture;
        let extension = format.extension();
        if format.shows_in_a_browser() && bytes.len() <= self.max_embedded_picture_bytes {
            return Ok(format!("data:image/{extension};base64,{}", BASE64_STANDARD.encode(bytes)));
        }
        let url = format!("{PICTURES_FOLDER}/{hash:016x}.{extension}");
        fs::write(self.in_draft(&url), bytes)?;
        Ok(url)
    }

    fn stored_work(&self, row: usize) -> PathBuf {
        self.in_draft(&format!("{row}.part"))
    }

    fn in_draft(&self, name: &str) -> PathBuf {
        self.draft.path().join(name)
    }
}

fn cannot_write_in(folder: &Path) -> String {
    format!("cannot write in {}", folder.display())
}

fn create_draft(folder: &Path) -> io::Result<TempDir> {
    fs::create_dir_all(folder)?;
    let draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempdir_in(folder)?;
    fs::create_dir(draft.path().join(FEEDBACK_FOLDER))?;
    fs::create_dir(draft.path().join(PICTURES_FOLDER))?;
    Ok(draft)
}

/// Removes the drafts that a power cut has left, since they hold students' code.
fn remove_abandoned_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX)
            && [FEEDBACK_FOLDER, PICTURES_FOLDER]
                .iter()
                .all(|name| entry.path().join(name).is_dir());
        if is_draft {
            _ = fs::remove_dir_all(entry.path());
        }
    }
}
