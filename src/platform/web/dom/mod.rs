//! Keeps the page around the canvas in step with the session. It is told only of changes, so a frame
//! in which nothing has changed touches no element. `page/elements.js` is the other side.

mod node;
mod patch;

use serde::Serialize;
use serde_json::{Value, json};

use super::bridge::{JsFunction, tell};
use crate::app::{App, Chrome, Screen};
use crate::session::{FocusRequest, Session};
use crate::student::Starter;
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
    /// The height of the message that covers the window's foot. The focus is scrolled clear of it.
    message_height: f32,
    /// Whether leaving the page would lose code, so that the browser should ask first.
    would_lose_code: bool,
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
            message_height: picture.floating_message_height,
            would_lose_code: app.would_lose_code(),
        }
    }
}

/// Where the user is, as far as that changes what is at the top of a scrolling page.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Dialog,
    Play,
    Debug,
    Watch,
    OwnSearch,
}

#[derive(Default)]
pub(super) struct Dom {
    page: Option<PageState>,
    pub elements: ShownElements,
    was_busy: bool,
    /// The counts of the latest announcement and notice that were given to the screen reader.
    announcement_count: u64,
    notice_count: Option<u64>,
    /// The revision of the text that the editor was last given.
    editor_revision: Option<u64>,
    previous_place: Option<Place>,
}

impl Dom {
    pub fn sync_with(&mut self, session: &mut Session) {
        let Some(window) = session.app.device.window else { return };
        let page = PageState::of(session, window.density);
        if self.page.as_ref() != Some(&page) {
            tell(JsFunction::ShowPage, json!(page));
            self.page = Some(page);
        }

        self.sync_editor_text(&session.app);

        // The focused element is left alone during a search, as a screen reader reads every change.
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
        self.scroll_to_new_screen(&session.app);
        self.speak(session);
    }

    /// A closed file's text is taken out of the editor too, so that no trace of it stays.
    fn sync_editor_text(&mut self, app: &App) {
        let editor = app.own_file().and_then(|file| file.editor.as_ref());
        let revision = editor.map(|editor| editor.revision);
        if revision != self.editor_revision {
            self.editor_revision = revision;
            let text = editor.map(|editor| editor.code.main_text()).unwrap_or_default();
            let starter = editor.and_then(|editor| Starter::of(&editor.code));
            let selection = starter.map(Starter::placeholder);
            let revision = revision.unwrap_or(0);
            let replacement = json!({"revision": revision, "text": text, "selection": selection});
            tell(JsFunction::SetEditorText, replacement);
        }
    }

    /// A dialog and a board are at the top of the page. The keyboard's user stays with the focus.
    fn scroll_to_new_screen(&mut self, app: &App) {
        let place = match app.screen() {
            _ if app.dialog.is_some() => Place::Dialog,
            Screen::Play(_) => Place::Play,
            Screen::Debug(_) => Place::Debug,
            Screen::Watch(_) => Place::Watch,
            Screen::OwnSearch(_) => Place::OwnSearch,
        };
        let previous = self.previous_place.replace(place);
        let has_moved = previous.is_some_and(|previous| previous != place);
        if has_moved && (place == Place::Dialog || app.device.is_touch) {
            tell(JsFunction::ScrollToTop, Value::Null);
        }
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
}
