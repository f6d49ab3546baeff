//! Keeping the student's code in the browser, in turn with its other tabs.

use crate::app::kept_code::{KeepingEvent, KeptCode, KeptScreenshots};
use crate::app::{App, Dialog, Effect, KeepingStatus, StudentFile};

impl App {
    /// Goes on from what the browser has kept, and keeps every change from now on. Call this after
    /// [`Self::resume`], which replaces the workspace.
    #[cfg_attr(
        not(any(test, target_family = "wasm")),
        allow(dead_code, reason = "only a page needs it")
    )]
    pub fn resume_code(&mut self, code: Option<KeptCode>, screenshots: KeptScreenshots) {
        self.adopt_code(code);
        self.adopt_screenshots(screenshots);
        if self.workspace.own_search().is_some() && !self.workspace.puzzle.is_cover() {
            self.show_own_file();
        }
    }

    fn code_to_keep(&self) -> Option<KeptCode> {
        self.own_file().map(KeptCode::of)
    }

    /// This runs once a frame, so the answer to one effect has come before the next is made.
    pub(super) fn keep_code_if_changed(&mut self) {
        if self.code_keeper.status == KeepingStatus::Off {
            return;
        }
        let code = self.code_to_keep();
        if code != self.code_keeper.code {
            self.code_keeper.code.clone_from(&code);
            if let KeepingStatus::Conflict(theirs) = &self.code_keeper.status {
                self.report_conflict(theirs.clone());
            } else {
                self.effects.push(Effect::KeepCode(code));
            }
        }
        if self.hand_in.screenshots() != self.code_keeper.screenshots.0 {
            self.code_keeper.screenshots = KeptScreenshots(self.hand_in.screenshots().to_vec());
            self.effects.push(Effect::KeepScreenshots(self.code_keeper.screenshots.clone()));
        }
    }

    pub(super) fn receive_keeping_event(&mut self, event: KeepingEvent) {
        match event {
            KeepingEvent::Kept => self.code_keeper.status = KeepingStatus::Kept,
            KeepingEvent::Failed(cause) => self.report_failure_to_keep(cause),
            KeepingEvent::Conflict(theirs) => self.report_conflict(theirs),
            KeepingEvent::CodeChanged(theirs) => {
                let has_stored_everything = self.code_keeper.status == KeepingStatus::Kept
                    && self.code_to_keep() == self.code_keeper.code;
                let would_lose_edits =
                    theirs.is_none() && self.own_file().is_some_and(StudentFile::has_unsaved_edits);
                if has_stored_everything && !would_lose_edits {
                    self.follow_other_tab(theirs);
                } else {
                    self.report_conflict(theirs);
                }
            }
            KeepingEvent::ScreenshotsChanged(screenshots) => self.adopt_screenshots(screenshots),
        }
    }

    /// The error is shown once, and not again at every keystroke.
    fn report_failure_to_keep(&mut self, cause: String) {
        let message = format!(
            "This browser cannot keep your code, because {cause}. Download it before you leave."
        );
        let status = KeepingStatus::Failed(cause);
        if status != self.code_keeper.status && self.own_file().is_some() {
            self.notices.show_error(message);
        }
        self.code_keeper.status = status;
    }

    fn report_conflict(&mut self, theirs: Option<KeptCode>) {
        if self.has_code_of(theirs.as_ref()) || self.own_file().is_none() {
            self.follow_other_tab(theirs);
        } else {
            self.code_keeper.status = KeepingStatus::Conflict(theirs);
            self.notices.clear_unless_error();
            self.dialog = Some(Dialog::OtherTab);
        }
    }

    pub(super) fn keep_this_tabs_code(&mut self) {
        self.dialog = None;
        self.code_keeper.status = KeepingStatus::Kept;
        self.code_keeper.code = self.code_to_keep();
        self.effects.push(Effect::KeepCode(self.code_to_keep()));
    }

    pub(super) fn use_other_tabs_code(&mut self) {
        if let KeepingStatus::Conflict(theirs) = &self.code_keeper.status {
            self.follow_other_tab(theirs.clone());
        }
    }

    fn has_code_of(&self, kept: Option<&KeptCode>) -> bool {
        self.own_file().map(StudentFile::latest_code) == kept.map(|kept| &kept.code)
    }

    fn follow_other_tab(&mut self, theirs: Option<KeptCode>) {
        if !self.has_code_of(theirs.as_ref()) {
            self.notices.show_message(match &theirs {
                Some(kept) => {
                    format!(
                        "Another tab has changed {}. This tab shows that now.",
                        kept.code.name()
                    )
                }
                None => {
                    "Your file has been closed in another tab, or cleared from this browser.".into()
                }
            });
        }
        if self.dialog == Some(Dialog::OtherTab) {
            self.dialog = None;
        }
        self.adopt_code(theirs);
    }

    fn adopt_code(&mut self, kept: Option<KeptCode>) {
        if !self.has_code_of(kept.as_ref()) {
            self.replace_own_file(kept.as_ref());
        }
        if let Some(kept) = kept {
            if !kept.has_unsaved_edits {
                self.mark_as_saved(&kept.code);
            }
            if let Some(report) = kept.report
                && let Some(file) = &mut self.own_workspace_mut().student_file
                && file.code == kept.code
            {
                file.record_report(report);
            }
        }
        self.code_keeper.status = KeepingStatus::Kept;
        self.code_keeper.code = self.code_to_keep();
    }

    /// Unlike opening a file, this leaves the user on whatever screen is showing.
    fn replace_own_file(&mut self, kept: Option<&KeptCode>) {
        let mut file = kept.map(|kept| kept.to_file(self.options));
        self.hand_in.set_code(file.as_ref().and_then(StudentFile::checker_code));
        let workspace = self.own_workspace_mut();
        if let Some(search) = file.as_mut().and_then(|file| file.search.as_mut())
            && workspace.screen().own_search().is_none()
        {
            search.hide();
        }
        workspace.student_file = file;
        workspace.latest_call = None;
        self.files.recent = None;
        if let Some(kept) = kept {
            self.load_editor(kept.code.clone(), kept.has_unsaved_edits);
        }
    }

    fn adopt_screenshots(&mut self, screenshots: KeptScreenshots) {
        self.hand_in.replace_screenshots(screenshots.0.clone());
        self.code_keeper.screenshots = screenshots;
    }
}
