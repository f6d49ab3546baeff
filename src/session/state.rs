//! One frame of the window: it turns input into actions, and the state into a picture.

use std::time::Duration;

use super::animator::Animator;
use super::announcer::Announcer;
use super::element_focus::ElementFocus;
use super::focus;
use super::input::Input;
use super::input_queue::InputQueue;
use super::pointer::Pointer;
use crate::app::{
    Action, App, Chrome, Dialog, Effect, Event, FileAction, Key, PlayAction, Transfer, action_for,
};
use crate::view::{Element, Interaction, Picture, Role, view};

/// Present shows its controls for this long after the mouse has moved beside the board.
const SLIDE_CONTROLS_TIME: Duration = Duration::from_secs(2);
/// The controls stay for this long while the mouse rests on one of them.
const SLIDE_CONTROLS_HOVER_TIME: Duration = Duration::from_secs(6);

pub(crate) struct Session {
    pub app: App,
    /// The picture of the latest frame, on which the next input is read.
    pub picture: Picture,
    /// Whether an action of this frame has outdated the picture.
    is_picture_stale: bool,
    queue: InputQueue,
    pointer: Pointer,
    /// The name of the button that has the keyboard's focus, on a desktop.
    focused: Option<String>,
    pub(super) element_focus: ElementFocus,
    pub(super) announcer: Announcer,
    shows_slide_controls: bool,
    /// The time since the mouse last moved or was pressed inside the window.
    since_mouse: Duration,
    animator: Animator,
    is_animating: bool,
    effects: Vec<Effect>,
}

impl Session {
    pub fn new(app: App) -> Self {
        Self {
            app,
            picture: Picture::default(),
            is_picture_stale: false,
            queue: InputQueue::default(),
            pointer: Pointer::new(),
            focused: None,
            element_focus: ElementFocus::default(),
            announcer: Announcer::default(),
            shows_slide_controls: false,
            since_mouse: Duration::ZERO,
            animator: Animator::default(),
            is_animating: false,
            effects: Vec::new(),
        }
    }

    /// Takes in what has happened since the last frame.
    pub fn update(&mut self, inputs: Vec<Input>, events: Vec<Event>, elapsed: Duration) {
        self.receive(events);
        self.effects.extend(self.app.tick(elapsed));
        self.animator.tick(elapsed);
        self.pointer.tick(elapsed);
        self.since_mouse += elapsed;

        if self.is_in_a_page() {
            self.announcer.tick(&self.app, elapsed);
        }

        for input in inputs {
            // The focus has moved already, whatever input may be waiting. The cursor follows in turn.
            if let Input::Focus(id) = input {
                if id == self.focused_element() {
                    continue;
                }
                self.element_focus.report(id.and_then(|id| self.picture.element(id)));
            }
            self.queue.inputs.push_back(input);
        }
        while let Some(action) = self.next_action() {
            self.app.apply_typed_code();
            if self.app.must_wait(action) {
                let way_out = self.queue.inputs.iter().position(|&input| self.is_way_out(input));
                self.queue.hold(action, way_out, elapsed, &mut self.app);
                if self.queue.held.is_some() {
                    return;
                }
                // A browser opens its file dialog only during the user's own event.
                continue;
            }
            self.queue.end_wait(&mut self.app.notices);
            self.act(action);
            self.is_picture_stale = true;
            // A picture that is saved is this frame's, so nothing more may happen in the frame.
            if matches!(action, Action::Transfer(Transfer::Screenshot | Transfer::SaveFigure(..))) {
                return;
            }
        }
    }

    /// Makes the frame's call of `check_board`.
    pub fn call_check_board(&mut self) {
        if let Some(effect) = self.app.call_check_board() {
            self.effects.push(effect);
        }
    }

    /// Makes the picture for a window of `size` pixels.
    pub fn view(&mut self, size: [u32; 2]) {
        if self.focused.is_none() && !self.is_mouse_looking_for_controls() {
            self.shows_slide_controls = false;
        }
        let interaction = Interaction {
            board_pointer: self.pointer.on_board(&self.picture, &self.app),
            animation: self.animator.next_frame(&self.app),
            ..self.interaction_with_buttons()
        };
        self.is_animating = interaction.animation.is_some();
        self.picture = view(&self.app, size, &interaction);
        self.element_focus.sync_with(&self.picture);
        self.is_picture_stale = false;
    }

    pub fn act(&mut self, action: Action) {
        if matches!(action, Action::Play(PlayAction::MovePiece { .. })) {
            self.animator.has_dragged_piece = true;
        }
        self.effects.extend(self.app.update(action));
        if action == Action::Present {
            self.hide_slide_controls();
        }
    }

    pub fn receive(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            // A file or a link brings a new board under the pointer, which is not pointing at that.
            if matches!(event, Event::Opened(..) | Event::Linked(_)) {
                self.pointer.park();
            }
            let board = self.app.shown().board.clone();
            self.effects.extend(self.app.receive(event));
            if !self.app.shown().is_of(&board) {
                self.queue.drop_all(&mut self.app.notices);
            }
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn is_animating(&self) -> bool {
        self.is_animating
    }

    /// Asks for the state to be stored without the usual wait.
    pub fn store_now(&mut self) {
        if let Some(effect) = self.app.store_now() {
            self.effects.push(effect);
        }
    }

    /// Returns whether an input would get away from a stuck function: it opens or closes a file, or
    /// dismisses the message about the wait.
    fn is_way_out(&self, input: Input) -> bool {
        let action = match input {
            Input::Press(_, pixel) => self
                .picture
                .button_at(self.picture.point_at(pixel))
                .and_then(|button| button.action),
            Input::Key(key) => action_for(key, &self.app),
            Input::Activate(id) => self.picture.element(id).and_then(|element| element.action),
            Input::Release
            | Input::Move(_)
            | Input::Wheel(_)
            | Input::KeyRepeat(_)
            | Input::Focus(_) => None,
        };
        matches!(
            action,
            Some(
                Action::File(
                    FileAction::Choose
                        | FileAction::Reopen
                        | FileAction::StartNew
                        | FileAction::Close
                ) | Action::ClearMessage
            )
        )
    }

    fn next_action(&mut self) -> Option<Action> {
        if self.queue.held.is_some() {
            return self.queue.held.take();
        }
        while let Some(input) = self.queue.inputs.pop_front() {
            self.app.call_check_board_between_inputs();
            // A second click of this frame must find the buttons and squares where they now are.
            if self.is_picture_stale && !matches!(input, Input::Move(_)) {
                self.refresh_picture();
            }
            if let Some(action) = self.action_of(input) {
                return Some(action);
            }
        }
        None
    }

    fn action_of(&mut self, input: Input) -> Option<Action> {
        match input {
            Input::Press(mouse, pixel) => {
                let point = self.picture.point_at(pixel);
                let action = self.pointer.press(mouse, point, &self.picture, &self.app);
                self.focused = None;
                if action != Some(Action::Blank) {
                    self.note_mouse_activity();
                }
                action
            }
            Input::Release => self.pointer.release(&self.picture, &self.app),
            Input::Move(pixel) => {
                let point = self.picture.point_at(pixel);
                let has_moved = point != self.pointer.at;
                let action = self.pointer.move_to(point, &self.picture);
                if has_moved {
                    self.note_mouse_activity();
                }
                action
            }
            Input::Wheel(notches) => self.pointer.turn_wheel(notches, &self.picture, &self.app),
            Input::Activate(id) => {
                self.pointer.park();
                self.picture.element(id)?.action
            }
            Input::Focus(id) => match self.picture.element(id?)?.role {
                Role::Cell(square) => Some(Action::Play(PlayAction::PutCursor(square))),
                _ => None,
            },
            Input::Key(key) => self.action_of_key(key),
            Input::KeyRepeat(key) => {
                let is_deleting =
                    key == Key::Backspace && self.app.dialog.is_some_and(Dialog::has_box);
                if key.repeats() || is_deleting { self.action_of_key(key) } else { None }
            }
        }
    }

    fn action_of_key(&mut self, key: Key) -> Option<Action> {
        self.pointer.park();
        if self.app.chrome() == Chrome::Blank {
            return action_for(key, &self.app);
        }
        let focused = self.focused.as_ref().and_then(|name| self.picture.button(name));
        match (key, focused) {
            (Key::Tab | Key::ShiftTab, _) => self.move_focus(key == Key::ShiftTab),
            // These are a clicker's keys, so the lecture is going on.
            (Key::PageDown | Key::PageUp, _) => self.hide_slide_controls(),
            (Key::Enter, Some(button)) => return button.action,
            (Key::Escape, _) | (_, None) => self.focused = None,
            (_, Some(_)) => {}
        }
        let action = if self.is_in_a_page() {
            self.action_of_key_in_page(key)
        } else {
            action_for(key, &self.app)
        };
        action.or_else(|| self.scroll_by_page(key))
    }

    /// The page keys scroll the first pane of text, where they have nothing else to do.
    fn scroll_by_page(&self, key: Key) -> Option<Action> {
        let area = self.picture.scroll_areas.first()?;
        let page = area.shown as f32;
        match key {
            Key::PageDown => Some(area.scroll_by(page)),
            Key::PageUp => Some(area.scroll_by(-page)),
            _ => None,
        }
    }

    fn move_focus(&mut self, backwards: bool) {
        if !self.shows_slide_controls {
            self.shows_slide_controls = true;
            self.refresh_picture();
        }
        let after = |name| focus::next_button(&self.picture, name, backwards);
        let next = after(self.focused.as_deref()).or_else(|| after(None));
        self.focused = next.map(|button| button.name.clone());
    }

    fn note_mouse_activity(&mut self) {
        if self.picture.bounds().contains(self.pointer.at) {
            self.shows_slide_controls = true;
            self.since_mouse = Duration::ZERO;
        }
    }

    fn hide_slide_controls(&mut self) {
        self.shows_slide_controls = false;
        self.focused = None;
        if self.app.is_presenting && self.has_focus_on_a_control() {
            self.element_focus.move_to(None);
        }
    }

    fn has_focus_on_a_control(&self) -> bool {
        self.element_focus.current().is_some_and(Element::is_control)
    }

    fn is_mouse_looking_for_controls(&self) -> bool {
        let at = self.pointer.at;
        if self.picture.button_at(at).is_some_and(|button| button.is_focusable) {
            self.since_mouse < SLIDE_CONTROLS_HOVER_TIME
        } else {
            !self.picture.board.rect.contains(at) && self.since_mouse < SLIDE_CONTROLS_TIME
        }
    }

    /// Makes the picture again in the middle of a frame, to find its buttons and squares.
    fn refresh_picture(&mut self) {
        self.picture = view(&self.app, self.picture.size, &self.interaction_with_buttons());
        self.is_picture_stale = false;
    }

    fn interaction_with_buttons(&self) -> Interaction {
        let hovered = self.picture.button_at(self.pointer.at).map(|button| button.name.clone());
        let mut tooltip_for = self.focused.clone();
        if tooltip_for.is_none() && self.pointer.asks_for_tooltip() {
            tooltip_for.clone_from(&hovered);
        }
        Interaction {
            hovered,
            pressed: self.pointer.pressed_button(),
            focused: self.focused.clone(),
            tooltip_for,
            shows_slide_controls: self.shows_slide_controls || self.has_focus_on_a_control(),
            wants_elements: self.is_in_a_page(),
            board_pointer: None,
            animation: None,
        }
    }
}

/// A desktop's window uses these as it closes, so that no input and no zip is lost.
impl Session {
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    pub fn has_input_left(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Drops the action that is waiting for the student's function.
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    pub fn stop_waiting(&mut self) {
        self.queue.drop_held(&mut self.app.notices);
    }

    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    pub fn flush_pending_zip(&mut self) {
        self.effects.extend(self.app.flush_pending_zip());
    }
}
