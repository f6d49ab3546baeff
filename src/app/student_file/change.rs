//! The ways in which the student's file can be replaced.

use std::path::PathBuf;
use std::sync::Arc;

use super::editor::Editor;
use crate::student::{Starter, Submission};

pub(crate) enum FileChange {
    Open(PathBuf, Arc<Submission>),
    /// Puts a starter into a page's editor.
    StartNew(Starter),
    Close,
}

impl FileChange {
    /// Whether the text in `editor` might then be nowhere.
    pub fn may_lose_text(&self, editor: &Editor) -> bool {
        let has_the_text = |code: &Submission| code.main_source() == editor.code.main_source();
        let keeps_text = match self {
            Self::Open(_, code) => has_the_text(code),
            Self::StartNew(_) | Self::Close => false,
        };
        let is_in_a_file = editor.opened.as_deref().is_some_and(has_the_text);
        !(keeps_text || is_in_a_file || Starter::of(&editor.code).is_some())
    }
}
