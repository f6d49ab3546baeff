//! Opening, reloading and closing the student's code, and what comes back from running it.

use std::path::PathBuf;
use std::sync::Arc;

use super::export::describe_place;
use crate::app::{App, BoardQuestion, Chrome, Dialog, Effect, NoticeKind, Screen, StudentFile};
use crate::files::name_of;
use crate::rules::Puzzle;
use crate::student::{Call, ExamReport, Submission};

pub(super) const RETAKE_SCREENSHOTS: &str =
    "Your screenshots were judged by other code, so take them again.";

impl App {
    /// Lets the `check_board` in `code` decide, from the start of the program. Call this after
    /// [`Self::resume`], which replaces the workspace.
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    pub fn start_with_code(&mut self, path: PathBuf, code: Arc<Submission>) {
        self.hand_in.set_code(Some(code.clone()));
        self.set_student_file(Some(StudentFile::new(path, code)));
    }

    pub(super) fn open_code(&mut self, path: PathBuf, code: Arc<Submission>) {
        self.leave_lesson();
        self.workspace.show_play(Puzzle::Queens);
        if self.student_file().is_some_and(|file| file.path == path) {
            self.reload_code(Ok(code));
            return;
        }
        // Whether the code runs is not known yet. The status card says so once it has been called.
        let message = format!("Opened {}.", name_of(&path));
        self.set_student_file(Some(StudentFile::new(path.clone(), code)));
        self.retake_screenshots_and_announce(message);
        let new_starter = self.files.new_starter.take();
        if new_starter.as_ref() == Some(&path) {
            let advice =
                format!("Open this new file in your editor. It is {}", describe_place(&path));
            self.notices.show(NoticeKind::SavedFile, advice);
        }
    }

    pub(super) fn reload_code(&mut self, code: Result<Arc<Submission>, String>) {
        let Some(file) = &mut self.workspace.student_file else { return };
        let name = file.code.name();
        file.reload(code);
        self.workspace.latest_call = None;
        if let Some(cause) = &file.read_error {
            self.notices.show_error(format!("Cannot read {name}: {cause}."));
            self.effects.push(Effect::StopAsking);
        } else {
            self.retake_screenshots_and_announce(format!("Reloaded {name}."));
        }
    }

    pub(super) fn close_code(&mut self) {
        let Some(file) = self.student_file() else { return };
        let message =
            format!("Closed {}. The built-in check_board decides again.", file.code.name());
        self.set_student_file(None);
        self.effects.push(Effect::StopAsking);
        self.retake_screenshots_and_announce(message);
    }

    /// Changes the file that decides, and remembers it for the next launch.
    pub(super) fn set_student_file(&mut self, file: Option<StudentFile>) {
        self.files.recent = file.as_ref().map(|file| file.path.clone());
        if self.autosave.is_some() {
            self.files.pending_recents += 1;
            self.effects.push(Effect::Remember(self.files.recent.clone()));
        }
        self.workspace.student_file = file;
        self.workspace.latest_call = None;
    }

    /// Other code decides from now on, so the screenshots that the old code judged do not count.
    /// `message` is shown, and says so if there were any.
    pub(super) fn retake_screenshots_and_announce(&mut self, mut message: String) {
        let code = self.student_file().map(|file| file.code.clone());
        let has_dropped_screenshots = self.hand_in.set_code(code);
        if has_dropped_screenshots {
            message = format!("{message} {RETAKE_SCREENSHOTS}");
        }
        self.notices.show_message(message);
    }

    /// A reply that is from an earlier version of the file is dropped.
    pub(super) fn receive_reply(&mut self, question: BoardQuestion, call: Call) {
        let current = self.student_file().and_then(|file| file.question(&question.board));
        if current.is_some_and(|current| current.is(&question)) {
            self.record_reply(question.board, call);
        }
    }

    /// A user who is waiting for the test is shown the board that failed it. One who has gone
    /// elsewhere is told the result, and left there.
    pub(super) fn receive_report(&mut self, report: ExamReport) {
        let is_waiting = self.screen().is_assignment() && self.dialog.is_none();
        let has_card_for_it = matches!(
            (self.screen(), self.chrome()),
            (Screen::Play(_), Chrome::Normal | Chrome::Assignment)
        );
        let is_shown_anyway = self.dialog == Some(Dialog::Zip) || (is_waiting && has_card_for_it);
        if !is_shown_anyway {
            self.notices.show_message(report.in_words());
        }
        if let Some(file) = &mut self.workspace.student_file {
            file.record_report(report);
        }
        if is_waiting {
            self.show_counterexample();
        }
    }

    pub(super) fn show_next_finding(&mut self) {
        if let Some(file) = &mut self.workspace.student_file {
            file.go_to_next_finding();
        }
        self.show_counterexample();
    }

    pub(super) fn show_counterexample(&mut self) {
        if let Some(board) = self.student_file().and_then(StudentFile::counterexample) {
            self.workspace.load_into_play(Puzzle::Queens.into(), board);
            self.dialog = None;
        }
    }
}
