//! Turns macroquad's events into the session's input. Polling would merge two clicks of one frame.

use macroquad::input::clear_input_queue;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use crate::app::Key;
use crate::session::{Input, Mouse};

/// What each platform reports for one notch of the wheel.
const NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    30.0
} else {
    1.0
};

pub(in crate::window) struct Devices {
    subscriber: usize,
    inputs: Vec<Input>,
}

impl Devices {
    pub fn new() -> Self {
        Self { subscriber: register_input_subscriber(), inputs: Vec::new() }
    }

    /// Everything since the last call, in order.
    pub fn take_inputs(&mut self) -> Vec<Input> {
        repeat_all_miniquad_input(self, self.subscriber);
        // macroquad keeps every typed character until it is asked for.
        clear_input_queue();
        std::mem::take(&mut self.inputs)
    }
}

/// Ctrl with Alt is how Windows reports AltGr, which types characters.
fn is_command(mods: KeyMods) -> bool {
    (mods.ctrl && !mods.alt) || (cfg!(target_os = "macos") && mods.logo)
}

impl EventHandler for Devices {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.inputs.push(Input::Move([x, y]));
    }

    fn mouse_wheel_event(&mut self, _: f32, up: f32) {
        self.inputs.push(Input::Wheel((up / NOTCH).clamp(-3.0, 3.0)));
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
        if is_typed && (!is_repeat || "+=-".contains(character)) {
            self.inputs.push(Input::Key(Key::Char(character.to_ascii_lowercase())));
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
            KeyCode::Z if is_command(mods) => Key::Command(if mods.shift { 'y' } else { 'z' }),
            KeyCode::Y if is_command(mods) => Key::Command('y'),
            // Holding down any key below would save file after file, or flicker.
            _ if is_repeat => return,
            KeyCode::C if is_command(mods) => Key::Command('c'),
            KeyCode::V if is_command(mods) => Key::Command('v'),
            KeyCode::O if is_command(mods) => Key::Command('o'),
            KeyCode::S if is_command(mods) => Key::Command('s'),
            KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
            KeyCode::Escape => Key::Escape,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            KeyCode::F1 => Key::Function(1),
            KeyCode::F11 => Key::Function(11),
            _ => return,
        };
        self.inputs.push(Input::Key(key));
    }
}
