//! The focus in a page. The browser moves it with Tab, and reports where it is. This moves it only
//! when the picture changes under it, and gives the arrow keys their meaning on the focused element.

use crate::app::{
    Action, ClickTarget, FileAction, Key, LessonAction, PlayAction, Playback, StudentFileAction,
    Transfer,
};
use crate::view::{Element, ElementId, Picture, Point, Role};

/// Where the page is to put the focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FocusRequest {
    Element(ElementId),
    /// The focus goes to the page as a whole, as it does after a click.
    Page,
}

#[derive(Default)]
pub(super) struct ElementFocus {
    /// The element that has the focus, as it was in the latest picture.
    current: Option<Element>,
    /// The dialog in the latest picture.
    dialog: Option<ElementId>,
    had_editor: bool,
    /// The element that had the focus before that dialog opened.
    opener: Option<Element>,
    /// What a key has done since the latest picture, if it was a shortcut.
    pub shortcut: Option<Action>,
    pub request: Option<FocusRequest>,
}

impl ElementFocus {
    pub fn current(&self) -> Option<&Element> {
        self.current.as_ref()
    }

    /// Notes where the browser has put the focus.
    pub fn report(&mut self, element: Option<&Element>) {
        self.current = element.cloned();
    }

    pub fn move_to(&mut self, element: Option<&Element>) {
        self.request = Some(match element {
            Some(element) => FocusRequest::Element(element.id),
            None => FocusRequest::Page,
        });
        self.current = element.cloned();
    }

    /// Keeps the focus on something that `picture` has.
    pub fn sync_with(&mut self, picture: &Picture) {
        let dialog = find(picture, |element| element.role == Role::Dialog);
        let previous_dialog = std::mem::replace(&mut self.dialog, dialog.map(|dialog| dialog.id));
        let shortcut = self.shortcut.take();
        let editor = find(picture, |element| matches!(element.role, Role::Editor(_)));
        let had_editor = std::mem::replace(&mut self.had_editor, editor.is_some());
        if self.dialog != previous_dialog {
            if previous_dialog.is_none() {
                self.opener = self.current.clone();
            }
            self.follow_dialog(dialog, picture);
        } else if editor.is_some() && !had_editor && self.current().is_some_and(asks_for_a_file) {
            self.move_to(editor);
        } else if shortcut.is_some_and(uses_the_cursor)
            && let Some(cell) = cursor_cell(picture)
        {
            self.move_to(Some(cell));
        } else {
            self.replace_if_missing(picture, shortcut);
        }
    }

    /// Moves the focus into a dialog that has opened, or back to where it was before.
    fn follow_dialog(&mut self, dialog: Option<&Element>, picture: &Picture) {
        let target = if dialog.is_some() {
            find(picture, |element| matches!(element.role, Role::TextBox(_))).or(dialog)
        } else {
            self.opener.take().and_then(|opener| successor(&opener, picture))
        };
        self.move_to(target);
    }

    fn replace_if_missing(&mut self, picture: &Picture, shortcut: Option<Action>) {
        let Some(current) = &self.current else { return };
        match picture.element(current.id) {
            Some(same) => self.report(Some(same)),
            // Space and Enter must not come to press a control that the user never chose.
            None if shortcut.is_some() && current.is_control() => self.move_to(None),
            None => self.move_to(successor(current, picture)),
        }
    }

    /// Returns what `key` does on the focused element, if it does something of its own there. An
    /// arrow key on a radio button also moves the focus.
    pub fn handle_key(&mut self, key: Key, picture: &Picture) -> Option<Action> {
        let current = self.current.as_ref()?;
        match (&current.role, key) {
            (Role::List(Some(area)), Key::Arrow(down, 0)) => Some(area.scroll_by(down as f32)),
            (Role::List(Some(area)), Key::PageDown) => Some(area.scroll_by(area.shown as f32)),
            (Role::List(Some(area)), Key::PageUp) => Some(area.scroll_by(-(area.shown as f32))),
            (Role::Editor(_), Key::Command('s')) => Some(Action::Transfer(Transfer::SaveCode)),
            (Role::Radio { .. }, Key::Arrow(down, right)) => {
                let neighbour = neighbouring_radio(current, down + right, picture)?;
                self.move_to(Some(neighbour));
                neighbour.action
            }
            _ => None,
        }
    }
}

fn asks_for_a_file(control: &Element) -> bool {
    matches!(control.action, Some(Action::File(FileAction::Choose | FileAction::StartNew)))
}

fn uses_the_cursor(action: Action) -> bool {
    matches!(
        action,
        Action::Play(PlayAction::MoveCursor { .. })
            | Action::Click { target: ClickTarget::Cursor, .. }
    )
}

fn find(picture: &Picture, is_wanted: impl Fn(&Element) -> bool) -> Option<&Element> {
    picture.elements.iter().find(|element| is_wanted(element))
}

fn cursor_cell(picture: &Picture) -> Option<&Element> {
    find(picture, |element| matches!(element.role, Role::Cell(_)) && element.is_tab_stop)
}

/// Returns the element that is to have the focus which `old` had in an earlier picture.
fn successor<'a>(old: &Element, picture: &'a Picture) -> Option<&'a Element> {
    if let Some(same) = picture.element(old.id) {
        return Some(same);
    }
    if matches!(old.role, Role::Cell(_)) {
        return cursor_cell(picture);
    }
    // Step through goes on with "Step", and a lesson that has begun is paged with "Next".
    let begins_stepping =
        old.action == Some(Action::StudentFile(StudentFileAction::ToggleDebugger));
    let step = begins_stepping.then_some(Action::Playback(Playback::Step));
    let next = Some(Action::Lesson(LessonAction::Next));
    for action in [step, old.action, next].into_iter().flatten() {
        if let Some(element) = find(picture, |element| element.action == Some(action)) {
            return Some(element);
        }
    }
    let old_centre = old.rect?.centre();
    let distance_to_old = |element: &Element| Some(distance(element.rect?.centre(), old_centre));
    let candidates = picture.elements.iter().filter(|element| element.is_tab_stop);
    candidates.min_by_key(|element| distance_to_old(element).unwrap_or(u32::MAX))
}

fn distance([x1, y1]: Point, [x2, y2]: Point) -> u32 {
    (x1 - x2).hypot(y1 - y2) as u32
}

/// Returns the radio button that is `by` places after `radio` in its group, going round at the ends.
fn neighbouring_radio<'a>(radio: &Element, by: isize, picture: &'a Picture) -> Option<&'a Element> {
    let group: Vec<&Element> =
        picture.elements.iter().filter(|element| element.parent == radio.parent).collect();
    let index = group.iter().position(|element| element.id == radio.id)?;
    Some(group[(index as isize + by).rem_euclid(group.len() as isize) as usize])
}
