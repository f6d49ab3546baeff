//! Whether the browser holds the code that is on screen.

use super::records::{KeptCode, KeptScreenshots};

#[derive(Default)]
pub(crate) struct CodeKeeper {
    pub status: KeepingStatus,
    /// The records as they were last sent to the storage, or taken from it.
    pub(in crate::app) code: Option<KeptCode>,
    pub(in crate::app) screenshots: KeptScreenshots,
}

#[derive(Debug, Default, PartialEq)]
pub(crate) enum KeepingStatus {
    /// Nothing is kept on a desktop, or under `?fresh`.
    #[default]
    Off,
    Kept,
    /// The storage has refused the code, for this reason.
    Failed(String),
    /// Another tab has stored this, or has closed its file. Nothing is stored until the user chooses.
    Conflict(Option<KeptCode>),
}

/// What a page reports about its storage.
#[derive(Debug)]
#[cfg_attr(
    not(any(test, target_family = "wasm")),
    allow(dead_code, reason = "only a page needs it")
)]
pub(crate) enum KeepingEvent {
    Kept,
    Failed(String),
    /// The code was not stored, because another tab had stored this first.
    Conflict(Option<KeptCode>),
    /// Another tab has stored this.
    CodeChanged(Option<KeptCode>),
    ScreenshotsChanged(KeptScreenshots),
}
