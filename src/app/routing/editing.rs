//! Typing in a page's editor.

use std::sync::Arc;
use std::time::Duration;

use crate::app::student_file::Editor;
use crate::app::{App, NoticeKind, StudentFile};
use crate::student::Submission;

impl App {
    pub(super) fn editor_mut(&mut self) -> Option<&mut Editor> {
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

    pub(super) fn apply_typed_code_after_a_pause(&mut self, elapsed: Duration) {
        let Some(editor) = self.editor_mut() else { return };
        editor.tick(elapsed);
        if editor.has_paused() {
            self.apply_typed_code();
        }
    }

    /// Makes the typed text the code that is run, so that no action uses older code than is shown.
    pub fn apply_typed_code(&mut self) {
        let Some(code) = self.editor_mut().and_then(Editor::take_typed) else { return };
        let Some(file) = &mut self.own_workspace_mut().student_file else { return };
        if code == file.code {
            return;
        }
        file.is_draft = true;
        self.replace_code(Ok(code));
        let checker = self.own_file().and_then(StudentFile::checker_code);
        let has_outdated_screenshots = self.hand_in.set_code(checker);
        if has_outdated_screenshots {
            self.notices.show_message(self.advice_on_screenshots());
        } else if self.hand_in.is_begun() {
            // The edit that outdated the screenshots may have been undone.
            self.notices.clear_if(NoticeKind::Message);
        }
    }

    pub(super) fn mark_as_saved(&mut self, code: &Arc<Submission>) {
        if let Some(editor) = self.editor_mut() {
            editor.mark_as_saved(code.clone());
        }
    }

    /// Puts the main file into the editor, if there is an editor and the file is plain Python.
    pub(super) fn load_editor(&mut self, code: Arc<Submission>, has_unsaved_edits: bool) {
        if self.options.has_editor && !code.is_notebook() {
            self.files.editor_revisions += 1;
            self.set_editor(Editor::new(self.files.editor_revisions, code, has_unsaved_edits));
        }
    }

    pub(super) fn set_editor(&mut self, editor: Editor) {
        if let Some(file) = &mut self.own_workspace_mut().student_file {
            file.editor = Some(editor);
        }
    }
}
