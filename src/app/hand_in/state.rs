//! The two screenshots that the assignment asks for.

use std::path::PathBuf;
use std::sync::Arc;

use crate::app::{App, TestStatus};
use crate::student::{Grade, Report, Submission};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScreenshotKind {
    FourSafeQueens,
    TheEnd,
}

impl ScreenshotKind {
    pub const ALL: [Self; 2] = [Self::FourSafeQueens, Self::TheEnd];

    pub fn label(self) -> &'static str {
        match self {
            Self::FourSafeQueens => "4 × 4, four safe queens",
            Self::TheEnd => "4 × 4, an attack and “The End”",
        }
    }

    pub fn file_stem(self) -> &'static str {
        match self {
            Self::FourSafeQueens => "queens-4x4-four-safe-queens",
            Self::TheEnd => "queens-4x4-the-end",
        }
    }
}

/// What a screenshot shows, and the code that judged it.
#[derive(Clone, Debug)]
pub(crate) struct ScreenshotInfo {
    pub shot: ScreenshotKind,
    code: Option<Arc<Submission>>,
}

#[derive(Default)]
pub(crate) struct HandIn {
    pngs: [Option<Vec<u8>>; 2],
}

impl HandIn {
    pub fn has(&self, shot: ScreenshotKind) -> bool {
        self.pngs[shot as usize].is_some()
    }
}

/// Why the zip may not be what the student means to hand in.
pub(crate) enum ZipWarning<'a> {
    NoCode,
    FileGone,
    /// With the part of the test that is done, if it is running.
    Untested(Option<f32>),
    Failed(&'a Report),
}

impl App {
    pub fn code(&self) -> Option<Arc<Submission>> {
        self.student_file.as_ref().map(|student_file| student_file.code.clone())
    }

    fn is_code(&self, other: &Option<Arc<Submission>>) -> bool {
        self.code().as_ref().map(|code| &code.files) == other.as_ref().map(|code| &code.files)
    }

    /// Screenshots count only for the code that judged them. Returns what to tell the user.
    pub fn retake_screenshots_unless_of(&mut self, code: Option<Arc<Submission>>) -> &'static str {
        if self.is_code(&code) || std::mem::take(&mut self.hand_in).pngs == [None, None] {
            return "";
        }
        " Your screenshots were judged by other code, so take them again."
    }

    pub fn zip_warning(&self) -> Option<ZipWarning<'_>> {
        let Some(student_file) = &self.student_file else { return Some(ZipWarning::NoCode) };
        match student_file.exam() {
            _ if student_file.trouble.is_some() => Some(ZipWarning::FileGone),
            TestStatus::NotTaken => Some(ZipWarning::Untested(None)),
            TestStatus::Running(done) => Some(ZipWarning::Untested(Some(done))),
            TestStatus::Done(report) => {
                (report.grade != Grade::Pass).then_some(ZipWarning::Failed(report))
            }
        }
    }

    /// What a screenshot taken now would count as. The checker has to agree with the rules.
    pub fn proof(&self) -> Option<ScreenshotInfo> {
        let play = self.scene().play.position();
        let shot = match self.reply()?.truth()? {
            true if play.verdict.solved => ScreenshotKind::FourSafeQueens,
            false if !play.verdict.valid => ScreenshotKind::TheEnd,
            _ => return None,
        };
        (self.is_assignment()
            && play.board.n() == 4
            && self.dialog.is_none()
            && !self.is_on_stage()
            && !self.is_blank
            && self.debugger().is_none())
        .then(|| ScreenshotInfo { shot, code: self.code() })
    }

    /// Ticks off a screenshot, unless the file has changed while it was being saved.
    pub fn tick_off(&mut self, proof: &ScreenshotInfo, png: Vec<u8>) {
        if self.is_code(&proof.code) {
            self.hand_in.pngs[proof.shot as usize] = Some(png);
        }
    }

    /// The pictures of the zip, or the first screenshot that is missing.
    pub fn screenshots(&self) -> Result<Vec<(PathBuf, Vec<u8>)>, ScreenshotKind> {
        let mut files = Vec::new();
        for shot in ScreenshotKind::ALL {
            let png = self.hand_in.pngs[shot as usize].clone().ok_or(shot)?;
            files.push((format!("{}.png", shot.file_stem()).into(), png));
        }
        Ok(files)
    }
}

impl ZipWarning<'_> {
    pub fn in_words(&self) -> String {
        match self {
            Self::NoCode => {
                "The zip would hold your two screenshots and no code, and grading would \
                report that. Open your Python file to add it."
                    .into()
            }
            Self::FileGone => "Your Python file can no longer be read. The zip would hold an old \
                copy of it, untested."
                .into(),
            Self::Untested(None) => "Your function has not been tested.".into(),
            Self::Untested(Some(_)) => {
                "Your function has not been tested yet, so that is being done \
                now. The zip is saved as soon as it passes."
                    .into()
            }
            Self::Failed(report) => format!("{} Grading will say the same.", report.in_words()),
        }
    }
}
