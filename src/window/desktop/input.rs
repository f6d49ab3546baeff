//! Turns macroquad's events into the session's input. Polling would merge two clicks of one frame.

use macroquad::input::clear_input_queue;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::os;
use crate::app::{Event, Key};
use crate::session::{Input, Mouse};

/// Windows and macOS give key codes by their places on a US keyboard, so letters come as characters.
const CODES_ARE_PLACES: bool = cfg!(any(windows, target_os = "macos"));

pub(in crate::window) struct Devices {
    subscriber: usize,
    wheel_notch: f32,
    inputs: Vec<Input>,
}

impl Devices {
    pub fn new() -> Self {
        let (subscriber, wheel_notch) = (register_input_subscriber(), os::wheel_notch());
        Self { subscriber, wheel_notch, inputs: Vec::new() }
    }

    /// Everything since the last call, in order.
    pub fn take_inputs(&mut self) -> Vec<Input> {
        repeat_all_miniquad_input(self, self.subscriber);
        // macroquad keeps every typed character until it is asked for.
        clear_input_queue();
        std::mem::take(&mut self.inputs)
    }

    pub fn take_drop(&mut self) -> Option<Event> {
        Some(os::dropped_files()).filter(|paths| !paths.is_empty()).map(Event::Dropped)
    }

    fn push(&mut self, key: Key, is_repeat: bool) {
        if !is_repeat || key.repeats() {
            self.inputs.push(Input::Key(key));
        }
    }
}

/// Ctrl with Alt is how Windows reports AltGr, which types characters.
fn is_command(mods: KeyMods) -> bool {
    (mods.ctrl && !mods.alt) || (cfg!(target_os = "macos") && mods.logo)
}

/// With Ctrl, a letter arrives as its place in the alphabet.
fn letter_of(character: char) -> char {
    if ('\x01'..='\x1a').contains(&character) {
        (b'a' - 1 + character as u8).into()
    } else {
        character
    }
}

impl EventHandler for Devices {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.inputs.push(Input::Move([x, y]));
    }

    fn mouse_wheel_event(&mut self, _: f32, up: f32) {
        self.inputs.push(Input::Wheel((up / self.wheel_notch).clamp(-3.0, 3.0)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        let mouse = match button {
            MouseButton::Left => Mouse::Left,
            MouseButton::Right => Mouse::Right,
            _ => return,
        };
        self.inputs.push(Input::Press(mouse, [x, y]));
    }

    fn mouse_button_up_event(&mut self, _: MouseButton, _: f32, _: f32) {
        self.inputs.push(Input::Release);
    }

    /// Characters, not key codes, so that every keyboard layout has its `?` and `+`.
    fn char_event(&mut self, character: char, mods: KeyMods, is_repeat: bool) {
        let is_typed =
            !is_command(mods) && !mods.logo && (mods.ctrl || !mods.alt) && !character.is_control();
        if is_typed {
            self.push(Key::Char(character), is_repeat);
        } else if CODES_ARE_PLACES && is_command(mods) {
            self.push(Key::command(letter_of(character), mods.shift), is_repeat);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, is_repeat: bool) {
        let arrow = if mods.shift { Key::ShiftArrow } else { Key::Arrow };
        let key = match code {
            KeyCode::Up => arrow(-1, 0),
            KeyCode::Down => arrow(1, 0),
            KeyCode::Left => arrow(0, -1),
            KeyCode::Right => arrow(0, 1),
            KeyCode::PageUp => Key::PageUp,
            KeyCode::PageDown => Key::PageDown,
            KeyCode::Tab if mods.alt => return,
            KeyCode::Tab if mods.shift => Key::ShiftTab,
            KeyCode::Tab => Key::Tab,
            KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
            KeyCode::Escape => Key::Escape,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            KeyCode::F1 => Key::Function(1),
            KeyCode::F5 => Key::Function(5),
            KeyCode::F11 => Key::Function(11),
            // X11's code for a letter is its capital.
            _ if is_command(mods)
                && !CODES_ARE_PLACES
                && (KeyCode::A as u16..=KeyCode::Z as u16).contains(&(code as u16)) =>
            {
                Key::command(char::from(code as u8), mods.shift)
            }
            _ => return,
        };
        self.push(key, is_repeat);
    }
}
