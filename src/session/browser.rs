//! What a session does only in a page: it follows the focus, and announces what has changed.

use super::announcer::Announcement;
use super::element_focus::FocusRequest;
use super::state::Session;
use crate::app::{Action, Key, Screen, action_for};
use crate::view::{ElementId, Role};

impl Session {
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page needs it"))]
    pub fn announcement(&self) -> &Announcement {
        &self.announcer.latest
    }

    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page needs it"))]
    pub fn take_focus_request(&mut self) -> Option<FocusRequest> {
        self.element_focus.request.take()
    }

    pub fn focused_element(&self) -> Option<ElementId> {
        self.element_focus.current().map(|element| element.id)
    }

    pub(super) fn is_in_a_page(&self) -> bool {
        self.app.device.window.is_some()
    }

    /// Returns what a key does in a page. The page itself presses a focused control.
    pub(super) fn action_of_key_in_page(&mut self, mut key: Key) -> Option<Action> {
        if let Some(action) = self.element_focus.handle_key(key, &self.picture) {
            return Some(action);
        }
        let focused_role = self.element_focus.current().map(|element| &element.role);
        let is_on_a_square = matches!(focused_role, Some(Role::Cell(_)));
        if key == Key::Enter && is_on_a_square && matches!(self.app.screen(), Screen::Play(_)) {
            key = Key::Char(' ');
        }
        let action = action_for(key, &self.app);
        self.element_focus.shortcut = action;
        action
    }
}
