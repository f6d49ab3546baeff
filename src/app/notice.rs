//! The message at the foot of the window.

use std::time::Duration;

/// A notice stays for one more second for each this many characters of its text.
const CHARACTERS_PER_SECOND: u64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoticeKind {
    Message,
    Error,
    /// It says how something slow is getting on, and is soon replaced by another like it.
    Progress,
    /// It says where a file was saved, and so comes with a button that opens the folder.
    SavedFile,
    /// It says that input is waiting for the student's function, and goes once that has answered.
    InputIsWaiting,
}

#[derive(Debug)]
pub(crate) struct Notice {
    pub text: String,
    pub kind: NoticeKind,
    time_left: Duration,
}

/// One notice is shown at a time, and a new one replaces it.
#[derive(Default)]
pub(crate) struct Notices {
    current: Option<Notice>,
    /// The number of notices so far, not counting those that only bring progress up to date.
    pub count: u64,
}

impl Notices {
    pub fn current(&self) -> Option<&Notice> {
        self.current.as_ref()
    }

    pub fn show_message(&mut self, text: impl Into<String>) {
        self.show(NoticeKind::Message, text.into());
    }

    pub fn show_error(&mut self, text: impl Into<String>) {
        self.show(NoticeKind::Error, text.into());
    }

    pub fn show(&mut self, kind: NoticeKind, text: String) {
        let reading_time = text.len() as u64 / CHARACTERS_PER_SECOND;
        let seconds = match kind {
            NoticeKind::Message | NoticeKind::Progress => 5 + reading_time,
            // On a touch screen, this notice is the button that ends the wait.
            NoticeKind::InputIsWaiting => u64::MAX,
            NoticeKind::Error => 15 + reading_time,
            NoticeKind::SavedFile => 20,
        };
        let is_update = kind == NoticeKind::Progress
            && self.current().is_some_and(|notice| notice.kind == NoticeKind::Progress);
        if !is_update {
            self.count += 1;
        }
        self.current = Some(Notice { text, kind, time_left: Duration::from_secs(seconds) });
    }

    pub fn clear(&mut self) {
        self.current = None;
    }

    pub fn clear_if(&mut self, kind: NoticeKind) {
        if self.current().is_some_and(|notice| notice.kind == kind) {
            self.clear();
        }
    }

    /// A move outdates a message, but an error stays to be read.
    pub fn clear_unless_error(&mut self) {
        if self.current().is_some_and(|notice| notice.kind != NoticeKind::Error) {
            self.clear();
        }
    }

    pub fn tick(&mut self, elapsed: Duration) {
        let Some(notice) = &mut self.current else { return };
        notice.time_left = notice.time_left.saturating_sub(elapsed);
        if notice.time_left.is_zero() {
            self.clear();
        }
    }
}
