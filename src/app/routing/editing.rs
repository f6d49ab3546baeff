//! Typing in a page's editor, and asking before what was typed is replaced.

use std::sync::Arc;
use std::time::Duration;

use super::student_code::RETAKE_SCREENSHOTS;
use crate::app::student_file::Editor;
use crate::app::{App, Dialog, FileChange, StudentFile};
use crate::rules::Puzzle;
use crate::student::Submission;

impl App {
    fn editor_mut(&mut self) -> Option<&mut Editor> {
        self.own_workspace_mut().student_file.as_mut()?.editor.as_mut()
    }

    /// An edit of a text that has since been replaced is dropped.
    pub(super) fn receive_edit(&mut self, revision: u64, text: &str) {
        if let Some(editor) = self.editor_mut()
            && editor.revision == revision
        {
            editor.record_typing(text);
        }
    }

    pub(super) fn finish_typing_after_a_pause(&mut self, elapsed: Duration) {
        let Some(editor) = self.editor_mut() else { return };
        editor.tick(elapsed);
        if editor.has_paused() {
            self.finish_typing();
        }
    }

    /// Lets the code that has been typed decide. No action should act on older code than is shown.
    pub fn finish_typing(&mut self) {
        let Some(code) = self.editor_mut().and_then(Editor::take_typed) else { return };
        let workspace = self.own_workspace_mut();
        let Some(file) = &mut workspace.student_file else { return };
        if code == file.code {
            return;
        }
        file.is_draft = true;
        file.reload(Ok(code.clone()));
        workspace.latest_call = None;
        let has_outdated_screenshots = self.hand_in.set_code(Some(code));
        if has_outdated_screenshots {
            self.notices.show_message(RETAKE_SCREENSHOTS);
        }
    }

    pub(super) fn mark_as_saved(&mut self, code: &Arc<Submission>) {
        if let Some(editor) = self.editor_mut() {
            editor.mark_as_saved(code.clone());
        }
    }

    /// Makes the change, or asks first if edits would be lost.
    pub(super) fn request_file_change(&mut self, change: FileChange) {
        let editor = self.own_file().and_then(|file| file.editor.as_ref());
        if editor.is_some_and(|editor| change.loses_edits(editor)) {
            self.files.pending_change = Some(change);
            self.dialog = Some(Dialog::UnsavedEdits);
            self.notices.clear();
        } else {
            self.change_file(change);
        }
    }

    /// Closing the dialog calls the change off, and a download lets it go ahead.
    pub(super) fn sync_pending_change(&mut self) {
        if self.dialog != Some(Dialog::UnsavedEdits) {
            self.files.pending_change = None;
        } else if !self.own_file().is_some_and(StudentFile::has_unsaved_edits) {
            self.make_pending_change();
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
        let old_editor =
            self.own_workspace_mut().student_file.as_mut().and_then(|file| file.editor.take());
        match change {
            FileChange::Open(path, code) => {
                self.open_code(path, code.clone());
                match old_editor {
                    // Only a helper has been added, so the editor keeps its caret and its history.
                    Some(old) if old.code.files[0] == code.files[0] => {
                        let editor = Editor::new(old.revision, code, old.has_unsaved_edits());
                        self.set_editor(editor);
                    }
                    Some(_) | None => self.load_editor(code, false),
                }
            }
            FileChange::StartNew => self.start_new_file(),
            FileChange::Close if self.options.has_editor => {
                self.close_code();
                self.hand_in.replace_screenshots(Vec::new());
                self.notices.show_message("Closed the file. This browser keeps no copy of it.");
            }
            FileChange::Close => self.close_code(),
        }
    }

    fn start_new_file(&mut self) {
        let code = Arc::new(Submission::starter());
        self.leave_lesson();
        self.workspace.show_play(Puzzle::Queens);
        self.set_student_file(Some(StudentFile::new(code.main_path().into(), code.clone())));
        // The starter is in no file, so there is nothing to open again.
        self.files.recent = None;
        self.retake_screenshots_and_announce(format!("Started {}.", code.name()));
        self.load_editor(code, false);
    }

    /// Puts the main file into the editor, if there is an editor and the file is plain Python.
    pub(super) fn load_editor(&mut self, code: Arc<Submission>, has_unsaved_edits: bool) {
        if self.options.has_editor && !code.is_notebook() {
            self.files.editor_revisions += 1;
            self.set_editor(Editor::new(self.files.editor_revisions, code, has_unsaved_edits));
        }
    }

    fn set_editor(&mut self, editor: Editor) {
        if let Some(file) = &mut self.own_workspace_mut().student_file {
            file.editor = Some(editor);
        }
    }
}
