//! The main file in a page's editor. The page reports its whole text after each keystroke.

use std::sync::Arc;
use std::time::Duration;

use crate::student::Submission;

/// What has been typed is run once no key has been pressed for this long.
const PAUSE_IN_TYPING: Duration = Duration::from_millis(400);

pub(crate) struct Editor {
    /// This number changes whenever the text is replaced by other means than typing.
    pub revision: u64,
    /// The code as it stands in the editor. It is ahead of the code that decides until the next pause.
    pub code: Arc<Submission>,
    /// The code of the file that the user chose. Unlike a download, that file is sure to exist.
    pub opened: Option<Arc<Submission>>,
    /// The code as it was last opened or downloaded, if that is known.
    saved: Option<Arc<Submission>>,
    /// The time since the last keystroke, until what was typed is run.
    since_keystroke: Option<Duration>,
}

impl Editor {
    pub fn new(revision: u64, code: Arc<Submission>, has_unsaved_edits: bool) -> Self {
        let saved = if has_unsaved_edits { None } else { Some(code.clone()) };
        Self { revision, code, opened: None, saved, since_keystroke: None }
    }

    /// Whether the editor holds a text that is in no file.
    pub fn has_unsaved_edits(&self) -> bool {
        self.saved.as_ref().is_none_or(|saved| saved.main_source() != self.code.main_source())
    }

    pub fn mark_as_saved(&mut self, code: Arc<Submission>) {
        self.saved = Some(code);
    }

    /// `code` has the same main file as the editor.
    pub fn replace_helpers(&mut self, code: Arc<Submission>) {
        self.code = code;
        self.since_keystroke = None;
    }

    pub fn is_typing(&self) -> bool {
        self.since_keystroke.is_some()
    }

    pub fn has_paused(&self) -> bool {
        self.since_keystroke.is_some_and(|time| time >= PAUSE_IN_TYPING)
    }

    pub fn record_typing(&mut self, text: &str) {
        self.code = match &self.saved {
            // An edit that is undone gives back the file's own bytes, in whatever encoding.
            Some(saved) if saved.main_text() == text => {
                Arc::new(self.code.with_main_file_of(saved))
            }
            Some(_) | None => Arc::new(self.code.with_main_text(text)),
        };
        self.since_keystroke = Some(Duration::ZERO);
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if let Some(time) = &mut self.since_keystroke {
            *time += elapsed;
        }
    }

    /// Returns the code, if any has been typed since the last call.
    pub fn take_typed(&mut self) -> Option<Arc<Submission>> {
        self.since_keystroke.take()?;
        Some(self.code.clone())
    }
}
