//! Keeps the place in a lesson in the tab's history, which outlasts a reload.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::bridge::{JsFunction, tell};
use crate::app::{App, Lesson};

/// A lesson's file, and the index of the stop on screen.
#[derive(Serialize, Deserialize)]
pub(crate) struct LessonPlace {
    pub text: String,
    pub index: usize,
}

#[derive(Default)]
pub(super) struct TabHistory {
    /// The first frame always writes, so that a lesson which could not be resumed is forgotten.
    has_written: bool,
    written: Option<(Arc<Lesson>, usize)>,
}

impl TabHistory {
    pub fn sync_with(&mut self, app: &App) {
        let now = app.lesson.as_ref().map(|session| (session.lesson(), session.stop_number() - 1));
        let is_same = match (&self.written, now) {
            (Some((written, written_index)), Some((lesson, index))) => {
                Arc::ptr_eq(written, lesson) && *written_index == index
            }
            (None, None) => true,
            (Some(_), None) | (None, Some(_)) => false,
        };
        if self.has_written && is_same {
            return;
        }
        let place = now.map(|(lesson, index)| LessonPlace { text: lesson.text(), index });
        tell(JsFunction::RememberLesson, json!(place));
        self.written = now.map(|(lesson, index)| (lesson.clone(), index));
        self.has_written = true;
    }
}
