//! The window without a display: input and events in, a picture and effects out.

mod files;
mod input;
mod motion;

#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Duration;

pub(crate) use files::Draft;
pub(crate) use input::{Input, Mouse};

use crate::app::{Action, App, Effect, Event, Key, NoticeKind, Transfer};
use crate::rules::Square;
use crate::view::{BoardPointer, Interaction, Picture, Point, view};
use input::Drag;
use motion::Motion;

/// A wait that is longer than this is explained, and can be ended.
const NOTICEABLE: Duration = Duration::from_secs(1);
const TIP_AFTER: Duration = Duration::from_millis(450);
/// How long Present shows its controls after the mouse has moved.
const AWAKE: Duration = Duration::from_secs(2);
const WAITING: &str =
    "Your clicks and keys are waiting for your function to answer. Esc drops them.";

pub(crate) struct Session {
    pub app: App,
    pub picture: Picture,
    /// Input that has to wait for a later frame.
    queue: VecDeque<Input>,
    /// What comes before that input, once an answer has come, and how long it has waited.
    held: Option<Action>,
    waited: Duration,
    interaction: Interaction,
    /// In layout units.
    pointer: Point,
    /// How long it has lain still, unless it has not moved since the last click or key.
    rested: Option<Duration>,
    /// A square shows no ghost just after a click on it, or taking a piece off would seem to fail.
    clicked: Option<Square>,
    since_mouse: Duration,
    drag: Option<Drag>,
    motion: Motion,
    has_dropped_a_piece: bool,
    effects: Vec<Effect>,
}

impl Session {
    pub fn new(app: App) -> Self {
        Self {
            app,
            picture: Picture::default(),
            queue: VecDeque::new(),
            held: None,
            waited: Duration::ZERO,
            interaction: Interaction::default(),
            pointer: [-1.0; 2],
            rested: None,
            clicked: None,
            since_mouse: Duration::ZERO,
            drag: None,
            motion: Motion::default(),
            has_dropped_a_piece: false,
            effects: Vec::new(),
        }
    }

    /// Takes in what has happened since the last frame.
    pub fn update(&mut self, inputs: Vec<Input>, events: Vec<Event>, elapsed: Duration) {
        self.receive(events);
        self.effects.extend(self.app.tick(elapsed));
        self.motion.tick(elapsed);
        self.since_mouse += elapsed;
        self.rested = self.rested.map(|rested| rested + elapsed);
        self.queue.extend(inputs);
        let mut is_stale = false;
        while let Some(action) = self.next_action(&mut is_stale) {
            if self.app.must_wait(action) {
                return self.hold(action, elapsed);
            }
            if std::mem::take(&mut self.waited) > NOTICEABLE {
                self.app.notices.clear_if(NoticeKind::InputIsWaiting);
            }
            self.act(action);
            is_stale = true;
            // A picture that is saved is the frame's, so nothing more may happen in this frame.
            if matches!(action, Action::Transfer(Transfer::Screenshot | Transfer::SaveFigure(..))) {
                break;
            }
        }
    }

    fn next_action(&mut self, is_stale: &mut bool) -> Option<Action> {
        if let Some(action) = self.held.take() {
            return Some(action);
        }
        while let Some(input) = self.queue.pop_front() {
            self.app.call_check_board_between_inputs();
            // A second click of this frame must find the buttons and squares where they now are.
            if !matches!(input, Input::Move(_)) && std::mem::take(is_stale) {
                self.picture = view(&self.app, self.picture.size, &self.buttons_only());
            }
            if let Some(action) = self.action_of(input) {
                return Some(action);
            }
        }
        None
    }

    /// Keeps `action`, and all input after it, until the student's function has answered.
    fn hold(&mut self, action: Action, elapsed: Duration) {
        self.held = Some(action);
        let was_noticed = self.waited > NOTICEABLE;
        self.waited += elapsed;
        if self.waited > NOTICEABLE && !was_noticed {
            self.app.notices.show(NoticeKind::InputIsWaiting, WAITING.into());
        }
        let escape = self.queue.iter().rposition(|&input| input == Input::Key(Key::Escape));
        if let Some(escape) = escape.filter(|_| was_noticed) {
            self.queue.drain(..=escape);
            self.stop_waiting();
        }
    }

    pub fn stop_waiting(&mut self) {
        if self.held.take().is_some() {
            self.waited = Duration::ZERO;
            self.app
                .notices
                .show_message("The clicks and keys that were waiting have been dropped.");
        }
    }

    pub fn act(&mut self, action: Action) {
        if action == Action::Present {
            self.interaction = Interaction::default();
        }
        self.effects.extend(self.app.update(action));
    }

    pub fn receive(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            self.effects.extend(self.app.receive(event));
        }
    }

    /// The frame's call of `check_board`.
    pub fn check(&mut self) {
        self.effects.extend(self.app.call_check_board());
    }

    /// Makes the picture for a window of `size` pixels.
    pub fn view(&mut self, size: [u32; 2]) {
        let hovered = self.picture.button_at(self.pointer).map(|button| button.name.clone());
        let has_rested = self.rested.is_some_and(|rested| rested >= TIP_AFTER);
        self.interaction = Interaction {
            pressed: if let Some(Drag::Button(name)) = &self.drag {
                Some(name.clone())
            } else {
                None
            },
            tooltip_for: self
                .interaction
                .focused
                .clone()
                .or(hovered.clone().filter(|_| has_rested)),
            shows_slide_controls: self.interaction.shows_slide_controls
                && (self.is_looking_for_controls() || self.interaction.focused.is_some()),
            hovered,
            board_pointer: self.board_pointer(),
            animation: self.motion.follow(&self.app, std::mem::take(&mut self.has_dropped_a_piece)),
            ..self.buttons_only()
        };
        self.picture = view(&self.app, size, &self.interaction);
    }

    fn is_looking_for_controls(&self) -> bool {
        let is_on_them =
            self.picture.button_at(self.pointer).is_some_and(|button| button.is_focusable);
        let is_off_the_board = !self.picture.board.rect.contains(self.pointer);
        self.since_mouse
            < if is_on_them {
                3 * AWAKE
            } else if is_off_the_board {
                AWAKE
            } else {
                Duration::ZERO
            }
    }

    /// The part of the focus that holds whatever has become of the board.
    fn buttons_only(&self) -> Interaction {
        Interaction { board_pointer: None, animation: None, ..self.interaction.clone() }
    }

    fn board_pointer(&self) -> Option<BoardPointer> {
        let (app, scene) = (&self.app, self.app.scene());
        match self.drag {
            _ if app.dialog.is_some() || app.screen().watch().is_some() => None,
            Some(Drag::Piece(from)) => {
                scene.can_lift(from).then_some(BoardPointer::Dragging { from, at: self.pointer })
            }
            Some(_) => None,
            None if app.is_the_end() && !app.keeps_playing() => None,
            None => {
                let square = self.picture.board.square_at(self.pointer);
                let is_there = |square: &Square| square.is_within(scene.n());
                square
                    .filter(|square| is_there(square) && Some(*square) != self.clicked)
                    .map(BoardPointer::Hovering)
            }
        }
    }

    pub fn is_animating(&self) -> bool {
        self.interaction.animation.is_some()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn flush_pending_zip(&mut self) {
        self.effects.extend(self.app.flush_pending_zip());
    }

    /// Asks for the state to be stored without the usual wait.
    pub fn store_now(&mut self) {
        self.effects.extend(self.app.store_now());
    }

    pub fn has_input_left(&self) -> bool {
        self.held.is_some() || !self.queue.is_empty()
    }
}
