//! The window without a display: input and events in, a picture and effects out.

mod files;
mod input;

#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Duration;

pub(crate) use files::Draft;
pub(crate) use input::{Input, Mouse};

use crate::app::{Action, App, Effect, Event, Transfer};
use crate::view::{Focus, Picture, Point, view};
use input::Drag;

pub(crate) struct Session {
    pub app: App,
    pub picture: Picture,
    /// Input that has to wait for a later frame.
    queue: VecDeque<Input>,
    focus: Focus,
    /// In layout units.
    pointer: Point,
    drag: Option<Drag>,
    effects: Vec<Effect>,
}

impl Session {
    pub fn new(app: App) -> Self {
        Self {
            app,
            picture: Picture::default(),
            queue: VecDeque::new(),
            focus: Focus::default(),
            pointer: [-1.0; 2],
            drag: None,
            effects: Vec::new(),
        }
    }

    /// Takes in what has happened since the last frame.
    pub fn update(&mut self, inputs: Vec<Input>, events: Vec<Event>, elapsed: Duration) {
        self.receive(events);
        self.effects.extend(self.app.tick(elapsed));
        self.queue.extend(inputs);
        let mut is_stale = false;
        while let Some(input) = self.queue.pop_front() {
            self.app.check_between_inputs();
            // A second click of this frame must find the buttons and squares where they now are.
            if !matches!(input, Input::Move(_) | Input::Release) && std::mem::take(&mut is_stale) {
                self.view(self.picture.size);
            }
            let Some(action) = self.action_of(input) else { continue };
            self.act(action);
            is_stale = true;
            // A screenshot is of the frame's picture, so nothing more may happen in this frame.
            if action == Action::Transfer(Transfer::Screenshot) {
                break;
            }
        }
    }

    pub fn act(&mut self, action: Action) {
        self.effects.extend(self.app.update(action));
    }

    pub fn receive(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            self.effects.extend(self.app.receive(event));
        }
    }

    /// The frame's call of `check_board`.
    pub fn check(&mut self) {
        self.effects.extend(self.app.check());
    }

    /// Makes the picture for a window of `size` pixels.
    pub fn view(&mut self, size: [u32; 2]) {
        self.focus.hovered = self.picture.button_at(self.pointer).map(|button| button.name.clone());
        self.picture = view(&self.app, size, &self.focus);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Asks for the state to be stored without the usual wait.
    pub fn store_now(&mut self) {
        self.effects.extend(self.app.store_now());
    }

    pub fn has_input_left(&self) -> bool {
        !self.queue.is_empty()
    }
}
