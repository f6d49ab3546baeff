//! The ways in which the student's file can be replaced.

use std::path::PathBuf;
use std::sync::Arc;

use super::editor::Editor;
use crate::student::Submission;

pub(crate) enum FileChange {
    Open(PathBuf, Arc<Submission>),
    /// Puts the starter into a page's editor.
    StartNew,
    Close,
}

impl FileChange {
    /// Whether the text in `editor` would then be nowhere.
    pub fn loses_edits(&self, editor: &Editor) -> bool {
        let keeps_text = match self {
            Self::Open(_, code) => code.main_source() == editor.code.main_source(),
            Self::StartNew | Self::Close => false,
        };
        editor.has_unsaved_edits() && !keeps_text
    }
}
