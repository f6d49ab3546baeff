//! The two records that are kept. They are stored apart, so that the code never waits for room
//! behind the much larger screenshots.

use std::sync::Arc;

use crate::app::hand_in::TakenScreenshot;
use crate::app::options::Options;
use crate::app::student_file::{StudentFile, TestStatus};
use crate::student::{ExamReport, Submission};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KeptCode {
    pub code: Arc<Submission>,
    pub has_unsaved_edits: bool,
    /// The result of testing this very code.
    pub report: Option<ExamReport>,
}

impl KeptCode {
    pub fn of(file: &StudentFile) -> Self {
        let code = file.latest_code().clone();
        let report = match file.test_status() {
            TestStatus::Done(report) if code == file.code => Some(report.clone()),
            TestStatus::Done(_) | TestStatus::Running(_) | TestStatus::NotTaken => None,
        };
        Self { code, has_unsaved_edits: file.has_unsaved_edits(), report }
    }

    /// Returns the file without its editor or its test.
    pub fn to_file(&self, options: Options) -> StudentFile {
        let mut file = StudentFile::new(self.code.main_path().into(), self.code.clone(), options);
        if self.has_unsaved_edits {
            file.is_draft = true;
        }
        file
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct KeptScreenshots(pub Vec<Arc<TakenScreenshot>>);
