//! Opening, starting or closing a file, after asking if edits would be lost.

use std::path::PathBuf;
use std::sync::Arc;

use crate::app::{App, Dialog, FileChange, StudentFile};
use crate::student::{Starter, Submission};

impl App {
    /// Makes the change, or asks first if edits would be lost.
    pub(super) fn request_file_change(&mut self, change: FileChange) {
        let editor = self.own_file().and_then(|file| file.editor.as_ref());
        if editor.is_some_and(|editor| change.may_lose_text(editor)) {
            self.files.pending_change = Some(change);
            self.dialog = Some(Dialog::UnsavedEdits);
            self.notices.clear();
        } else {
            self.change_file(change);
        }
    }

    /// Closing the dialog calls the change off. A download does not let it go ahead by itself,
    /// because a page cannot know whether the file has arrived.
    pub(super) fn sync_pending_change(&mut self) {
        if self.dialog != Some(Dialog::UnsavedEdits) {
            self.files.pending_change = None;
        }
    }

    pub(super) fn make_pending_change(&mut self) {
        self.dialog = None;
        if let Some(change) = self.files.pending_change.take() {
            self.change_file(change);
        }
    }

    fn change_file(&mut self, change: FileChange) {
        self.dialog = None;
        match change {
            FileChange::Open(path, code) => self.open_in_editor(path, code),
            FileChange::StartNew(starter) => self.start_new_file(starter),
            FileChange::Close if self.options.has_editor && self.checker_file().is_some() => {
                self.close_code();
                self.hand_in.replace_screenshots(Vec::new());
                self.notices.show_message(
                    "Closed the file. This browser has forgotten it, and your screenshots.",
                );
            }
            FileChange::Close => self.close_code(),
        }
    }

    fn open_in_editor(&mut self, path: PathBuf, code: Arc<Submission>) {
        let old_file = self.own_workspace_mut().student_file.as_mut();
        let old_editor = old_file.and_then(|file| file.editor.take());
        self.open_code(path, code.clone());
        match old_editor {
            // Only a helper has been added, so the editor keeps its caret and its history.
            Some(mut editor) if editor.code.files[0] == code.files[0] => {
                editor.replace_helpers(code);
                self.set_editor(editor);
            }
            Some(_) | None => {
                self.load_editor(code.clone(), false);
                if let Some(editor) = self.editor_mut() {
                    editor.opened = Some(code);
                }
            }
        }
    }

    fn start_new_file(&mut self, starter: Starter) {
        let code = Arc::new(starter.code());
        self.leave_lesson();
        let file = StudentFile::new(code.main_path().into(), code.clone(), self.options);
        self.set_student_file(Some(file));
        self.show_own_file();
        // The starter is in no file, so there is nothing to open again.
        self.files.recent = None;
        self.retake_screenshots_and_announce(format!("Started {}.", code.name()));
        self.load_editor(code, false);
    }
}
