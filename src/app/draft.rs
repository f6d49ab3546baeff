//! A function that is still being written is treated gently, and its mistakes never lock the board.

use super::kept_code::KeepingStatus;
use super::state::App;
use super::student_file::StudentFile;
use crate::student::Reply;

impl App {
    /// The student's file, if it is being written here rather than being shown or checked.
    pub fn draft(&self) -> Option<&StudentFile> {
        self.checker_file().filter(|file| file.is_draft || self.options.is_assignment_only)
    }

    /// Whether the function's body is still empty. Its `None` is then not taken for an answer.
    pub fn is_unwritten(&self) -> bool {
        let has_blank_draft = self.draft().is_some_and(|file| file.has_blank_function);
        has_blank_draft && self.workspace.reply() == Some(&Reply::Nothing)
    }

    /// Whether there are edits that neither a file nor the browser's storage holds.
    pub fn would_lose_code(&self) -> bool {
        self.own_file().is_some_and(StudentFile::has_unsaved_edits)
            && self.code_keeper.status != KeepingStatus::Kept
    }

    pub fn answer_is_right(&self) -> bool {
        self.answer() == Some(self.scene().play.verdict().valid)
    }

    /// Whether "The End" keeps more queens off the board. A draft locks the board only when the
    /// queens really attack each other.
    pub(super) fn can_lock_board(&self) -> bool {
        if self.keeps_playing() {
            return false;
        }
        if self.draft().is_none() {
            return true;
        }
        let latest_call = self.workspace.latest_call.as_ref();
        let gives_answers = latest_call.is_some_and(|(_, call)| call.reply.truth().is_some());
        gives_answers && !self.scene().play.verdict().valid
    }
}
