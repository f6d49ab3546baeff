//! Which of a student's attempts the code was taken from, and what the others held.

use std::path::PathBuf;

use crate::grade::find::Attempt;
use crate::student::Project;

/// The *graded* attempt is the latest one that has the work.
#[derive(Default)]
pub(crate) struct AttemptsUsed {
    /// The number of attempts from the latest back to the graded one.
    pub opened: usize,
    /// Whether the graded attempt has a text or a link.
    pub has_text: bool,
    pub has_later_text: bool,
    /// The name of a file in the graded attempt that is neither code nor a picture.
    pub(super) other_file: Option<String>,
    pub later_other_file: Option<String>,
    /// The files of the project that came from attempts after the graded one.
    pub later_code: Vec<PathBuf>,
    /// The name of an earlier file with a `check_board`, which no later file has replaced.
    pub earlier_checker: Option<String>,
}

impl AttemptsUsed {
    /// Takes `attempt` for the graded one, until another is opened. `project` has the later code.
    pub(super) fn note_opening(&mut self, attempt: &Attempt, project: &Project) {
        self.opened += 1;
        self.has_later_text = self.has_later_text || self.has_text;
        self.has_text = attempt.has_text;
        if let Some(name) = self.other_file.take() {
            self.later_other_file = Some(name);
        }
        self.later_code = project.files().iter().map(|file| file.path.clone()).collect();
    }
}
