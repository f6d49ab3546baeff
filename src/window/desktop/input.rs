//! Turns macroquad's events into the session's input. Polling would merge two clicks of one frame.

use macroquad::input::clear_input_queue;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use crate::app::Key;
use crate::session::{Input, Mouse};
use crate::window::backend::{key_input, wheel_input};

/// Windows and macOS name a key by its place on a US keyboard, whatever the user's layout is.
/// There, the letter of a shortcut has to be read from the character that it types.
const KEY_CODES_IGNORE_LAYOUT: bool = cfg!(any(windows, target_os = "macos"));

pub(super) struct InputCollector {
    /// The number of this collector's queue of events in macroquad.
    subscriber: usize,
    /// The distance that the system reports for one notch of the wheel.
    wheel_notch: f32,
    inputs: Vec<Input>,
}

impl InputCollector {
    pub fn new(wheel_notch: f32) -> Self {
        let subscriber = register_input_subscriber();
        Self { subscriber, wheel_notch, inputs: Vec::new() }
    }

    /// Returns every input since the last call, in order.
    pub fn take_inputs(&mut self) -> Vec<Input> {
        repeat_all_miniquad_input(self, self.subscriber);
        // macroquad keeps every typed character until it is asked for.
        clear_input_queue();
        std::mem::take(&mut self.inputs)
    }

    fn push_key(&mut self, key: Key, is_repeat: bool) {
        self.inputs.push(key_input(key, is_repeat));
    }
}

impl EventHandler for InputCollector {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.inputs.push(Input::Move([x, y]));
    }

    fn mouse_wheel_event(&mut self, _: f32, up: f32) {
        self.inputs.push(wheel_input(up / self.wheel_notch));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        let mouse = match button {
            MouseButton::Left => Mouse::Left,
            MouseButton::Right => Mouse::Right,
            MouseButton::Middle | MouseButton::Unknown => return,
        };
        self.inputs.push(Input::Press(mouse, [x, y]));
    }

    fn mouse_button_up_event(&mut self, _: MouseButton, _: f32, _: f32) {
        self.inputs.push(Input::Release);
    }

    /// Takes text as characters and not as key codes, so that every layout has its `?` and `+`.
    fn char_event(&mut self, character: char, mods: KeyMods, is_repeat: bool) {
        if is_typing(mods, cfg!(target_os = "macos")) && is_text(character) {
            self.push_key(Key::Char(character), is_repeat);
        } else if KEY_CODES_IGNORE_LAYOUT && is_command(mods) {
            self.push_key(Key::command(letter_of_character(character), mods.shift), is_repeat);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, is_repeat: bool) {
        if let Some(key) = named_key(code, mods) {
            self.push_key(key, is_repeat);
        } else if !KEY_CODES_IGNORE_LAYOUT
            && is_command(mods)
            && let Some(letter) = letter_of_key_code(code)
        {
            self.push_key(Key::command(letter, mods.shift), is_repeat);
        }
    }
}

/// Returns whether the modifiers make a shortcut: Ctrl without Alt, or Cmd on macOS.
fn is_command(mods: KeyMods) -> bool {
    (mods.ctrl && !mods.alt) || (cfg!(target_os = "macos") && mods.logo)
}

/// Returns whether a key with these modifiers types its character.
fn is_typing(mods: KeyMods, is_macos: bool) -> bool {
    // Windows reports AltGr, which types characters, as Ctrl with Alt.
    let is_alt_gr = mods.ctrl && mods.alt;
    // On macOS, Alt is the Option key, which types characters too.
    let is_option = is_macos && mods.alt;
    let is_plain = !mods.ctrl && !mods.alt;
    (is_plain || is_alt_gr || is_option) && !mods.logo
}

/// macOS reports the arrows and the function keys as characters too, in a private range.
fn is_text(character: char) -> bool {
    !character.is_control() && !('\u{f700}'..='\u{f8ff}').contains(&character)
}

/// Returns the letter of a shortcut. With Ctrl, a letter arrives as its place in the alphabet.
fn letter_of_character(character: char) -> char {
    match character {
        '\x01'..='\x1a' => char::from(b'a' - 1 + character as u8),
        _ => character,
    }
}

/// Returns the letter of a key on X11, where the code of a letter is its capital.
fn letter_of_key_code(code: KeyCode) -> Option<char> {
    let letters = KeyCode::A as u16..=KeyCode::Z as u16;
    letters.contains(&(code as u16)).then(|| char::from(code as u8))
}

/// Returns the key for the code of a key that types no character.
fn named_key(code: KeyCode, mods: KeyMods) -> Option<Key> {
    let arrow = if mods.shift { Key::ShiftArrow } else { Key::Arrow };
    let key = match code {
        KeyCode::Up => arrow(-1, 0),
        KeyCode::Down => arrow(1, 0),
        KeyCode::Left => arrow(0, -1),
        KeyCode::Right => arrow(0, 1),
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        // Alt+Tab switches between windows.
        KeyCode::Tab if mods.alt => return None,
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
        _ => return None,
    };
    Some(key)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn option_types_on_macos_and_its_arrows_do_not() {
        let alt = KeyMods { alt: true, ..KeyMods::default() };
        assert!(is_typing(alt, true));
        assert!(!is_typing(alt, false));
        assert!(!is_typing(KeyMods { logo: true, ..alt }, true));
        assert!(is_text('×') && !is_text('\u{f702}') && !is_text('\u{7f}'));
    }
}
