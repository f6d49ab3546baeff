//! Keeps the page around the canvas in step with the session. It is told only of changes, so a frame
//! in which nothing has changed touches no element. `page/elements.js` is the other side.

mod node;
mod patch;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::bridge::{JsFunction, tell};
use crate::app::{App, Chrome, Lesson};
use crate::session::{FocusRequest, Session};
use crate::view::{Shape, WindowLayout};
use patch::ShownElements;

/// The canvas, and what the page does with the wheel and the keys.
#[derive(PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct PageState {
    /// The canvas's size in its own pixels, and in CSS pixels.
    pixels: [u32; 2],
    size: [f32; 2],
    background: Option<String>,
    is_scrolling: bool,
    /// Whether a lecture is being given, which F5 must not end by reloading the page.
    is_lecturing: bool,
}

impl PageState {
    fn of(session: &Session, density: f32) -> Self {
        let Session { app, picture, .. } = session;
        let background = match picture.shapes.first() {
            Some(Shape::Box { colour, .. }) => Some(node::css_colour(*colour)),
            _ => None,
        };
        Self {
            pixels: picture.size,
            size: picture.size.map(|pixels| pixels as f32 / density),
            background,
            is_scrolling: WindowLayout::of(app).is_scrolling(),
            is_lecturing: matches!(app.chrome(), Chrome::Slide | Chrome::Blank),
        }
    }
}

/// A lesson's file and the stop on screen, which the tab's history keeps through a reload.
#[derive(Serialize, Deserialize)]
pub(crate) struct LessonPlace {
    pub text: String,
    pub index: usize,
}

#[derive(Default)]
pub(super) struct Dom {
    page: Option<PageState>,
    pub elements: ShownElements,
    was_busy: bool,
    /// The counts of the latest announcement and notice that were given to the screen reader.
    announcement_count: u64,
    notice_count: Option<u64>,
    lesson: Option<(Arc<Lesson>, usize)>,
}

impl Dom {
    pub fn sync_with(&mut self, session: &mut Session) {
        let Some(window) = session.app.device.window else { return };
        let page = PageState::of(session, window.density);
        if self.page.as_ref() != Some(&page) {
            tell(JsFunction::ShowPage, json!(page));
            self.page = Some(page);
        }

        // A screen reader says every change of the focused element, so that waits while a search runs.
        let is_busy = session.app.workspace.is_busy();
        let frozen = if is_busy && self.was_busy { session.focused_element() } else { None };
        self.was_busy = is_busy;
        let zoom = session.picture.scale / window.density;
        if let Some(patch) = self.elements.update(&session.picture.elements, zoom, frozen) {
            tell(JsFunction::Patch, json!(patch));
        }
        match session.take_focus_request() {
            Some(FocusRequest::Element(id)) => tell(JsFunction::Focus, json!(id)),
            Some(FocusRequest::Page) => tell(JsFunction::Focus, Value::Null),
            None => {}
        }
        self.speak(session);
        self.remember_lesson(&session.app);
    }

    fn speak(&mut self, session: &Session) {
        let announcement = session.announcement();
        if self.announcement_count != announcement.count {
            self.announcement_count = announcement.count;
            tell(JsFunction::Speak, json!({"region": "status", "text": announcement.text}));
        }
        let notices = &session.app.notices;
        let count = notices.current().map(|_| notices.count);
        if self.notice_count != count {
            self.notice_count = count;
            let text = notices.current().map_or("", |notice| &notice.text);
            tell(JsFunction::Speak, json!({"region": "message", "text": text}));
        }
    }

    fn remember_lesson(&mut self, app: &App) {
        let now = app.lesson.as_ref().map(|session| (session.lesson(), session.stop_number() - 1));
        let address = |(lesson, index): (&Arc<Lesson>, usize)| (Arc::as_ptr(lesson), index);
        let before = self.lesson.as_ref().map(|(lesson, index)| (lesson, *index));
        if before.map(address) != now.map(address) {
            let place = now.map(|(lesson, index)| LessonPlace { text: lesson.text(), index });
            tell(JsFunction::RememberLesson, json!(place));
            self.lesson = now.map(|(lesson, index)| (lesson.clone(), index));
        }
    }
}
