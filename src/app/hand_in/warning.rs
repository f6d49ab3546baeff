//! What the student is told before a doubtful zip is saved.

use crate::app::student_file::{StudentFile, TestStatus};
use crate::student::{ExamReport, ExamVerdict};

/// Why the zip may not be what the student means to hand in.
pub(crate) enum ZipWarning<'a> {
    NoCode,
    FileGone,
    Untested,
    /// The test is running, and this fraction of it is done.
    Testing(f32),
    Failed(&'a ExamReport),
}

impl<'a> ZipWarning<'a> {
    /// Returns `None` if `file` has passed its test.
    pub fn about(file: Option<&'a StudentFile>) -> Option<Self> {
        let Some(file) = file else { return Some(Self::NoCode) };
        if !file.is_readable() {
            return Some(Self::FileGone);
        }
        match file.test_status() {
            TestStatus::NotTaken => Some(Self::Untested),
            TestStatus::Running(done) => Some(Self::Testing(done)),
            TestStatus::Done(report) if report.grade == ExamVerdict::Pass => None,
            TestStatus::Done(report) => Some(Self::Failed(report)),
        }
    }

    pub fn in_words(&self) -> String {
        let words = match self {
            Self::NoCode => {
                "The zip would hold your two screenshots and no code, and grading would report \
                 that. Open your Python file to add it."
            }
            Self::FileGone => {
                "Your Python file can no longer be read. The zip would hold an old copy of it, \
                 untested."
            }
            Self::Untested => "Your function has not been tested.",
            Self::Testing(_) => {
                "Your function has not been tested yet, so that is being done now. The zip is \
                 saved as soon as it passes."
            }
            Self::Failed(report) => &format!("{} Grading will say the same.", report.in_words()),
        };
        words.into()
    }
}
