//! Opening, reloading and closing the student's code, and what comes back from running it.

use std::path::PathBuf;
use std::sync::Arc;

use super::export::describe_place;
use crate::app::{
    App, BoardQuestion, Chrome, Dialog, Effect, NoticeKind, OwnSearchAction, Screen, StudentFile,
};
use crate::files::name_of;
use crate::rules::Puzzle;
use crate::student::{Call, ExamReport, Submission};

impl App {
    /// Lets the `check_board` in `code` decide, from the start of the program. Call this after
    /// [`Self::resume`], which replaces the workspace.
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    pub fn start_with_code(&mut self, path: PathBuf, code: Arc<Submission>) {
        let file = StudentFile::new(path, code, self.options);
        self.hand_in.set_code(file.checker_code());
        self.set_student_file(Some(file));
    }

    pub(super) fn open_code(&mut self, path: PathBuf, code: Arc<Submission>) {
        self.leave_lesson();
        if self.workspace.student_file.as_ref().is_some_and(|file| file.path == path) {
            self.reload_code(Ok(code));
        } else {
            self.set_student_file(Some(StudentFile::new(path.clone(), code, self.options)));
            // Whether the code runs is not known yet. The status card says so once it has been called.
            self.retake_screenshots_and_announce(format!("Opened {}.", name_of(&path)));
        }
        self.show_own_file();
        let new_starter = self.files.new_starter.take();
        if new_starter.as_ref() == Some(&path) {
            let advice =
                format!("Open this new file in your editor. It is {}", describe_place(&path));
            self.notices.show(NoticeKind::SavedFile, advice);
        }
    }

    /// Goes to the screen on which the student's code runs.
    pub(super) fn show_own_file(&mut self) {
        if self.workspace.own_search().is_some() {
            self.workspace.update_own_search(OwnSearchAction::Show);
        } else {
            self.workspace.show_play(Puzzle::Queens);
        }
    }

    /// Gives the open file its new code. That may turn a checker into a search, or a search into one.
    pub(super) fn replace_code(&mut self, code: Result<Arc<Submission>, String>) {
        let is_in_lesson = self.lesson.is_some();
        let workspace = self.own_workspace_mut();
        let Some(file) = &mut workspace.student_file else { return };
        let was_search = file.search.is_some();
        file.reload(code);
        workspace.latest_call = None;
        if file.search.is_some() != was_search && !is_in_lesson {
            self.effects.push(Effect::StopAsking);
            self.show_own_file();
        }
    }

    pub(super) fn reload_code(&mut self, code: Result<Arc<Submission>, String>) {
        self.replace_code(code);
        let Some(file) = &self.workspace.student_file else { return };
        let name = file.code.name();
        if let Some(cause) = &file.read_error {
            self.notices.show_error(format!("Cannot read {name}: {cause}."));
            self.effects.push(Effect::StopAsking);
        } else if file.search.is_some() {
            // The status card says that the search is running again.
            self.hand_in.set_code(None);
            self.notices.clear();
        } else {
            self.retake_screenshots_and_announce(format!("Reloaded {name}."));
        }
    }

    pub(super) fn close_code(&mut self) {
        let Some(file) = &self.workspace.student_file else { return };
        let mut message = format!("Closed {}.", file.code.name());
        if file.search.is_none() {
            message += " The built-in check_board decides again.";
        }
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
        if file.as_ref().is_some_and(|file| file.search.is_some()) {
            self.effects.push(Effect::StopAsking);
        }
        self.workspace.student_file = file;
        self.workspace.latest_call = None;
    }

    /// Other code decides from now on, so the screenshots that the old code judged do not count.
    /// `message` is shown, and says so if there were any.
    pub(super) fn retake_screenshots_and_announce(&mut self, mut message: String) {
        let code = self.checker_file().map(|file| file.code.clone());
        let has_dropped_screenshots = self.hand_in.set_code(code);
        if has_dropped_screenshots {
            message = format!("{message} {}", self.advice_on_screenshots());
        }
        self.notices.show_message(message);
    }

    /// Says what to do about screenshots that no longer count.
    pub(super) fn advice_on_screenshots(&self) -> &'static str {
        if self.workspace.own_search().is_some() {
            "Your screenshots will count again when you open the check_board that judged them."
        } else {
            "Your screenshots were judged by other code, so take them again."
        }
    }

    /// A reply that is from an earlier version of the file is dropped.
    pub(super) fn receive_reply(&mut self, question: BoardQuestion, call: Call) {
        let current = self.checker_file().and_then(|file| file.question(&question.board));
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
        if let Some(board) = self.checker_file().and_then(StudentFile::counterexample) {
            self.workspace.load_into_play(Puzzle::Queens.into(), board);
            self.dialog = None;
        }
    }
}
