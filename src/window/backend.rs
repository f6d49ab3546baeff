//! What the game loop needs from the system that it runs on, and the rules that all systems share.

use std::time::Duration;

use crate::app::{Event, Key};
use crate::session::Input;

/// The clock, the input devices and the window of a desktop or of a browser.
pub(super) trait Backend {
    /// Returns the time since a fixed moment in the past.
    fn now(&self) -> Duration;

    /// Puts off the next frame by `time`.
    fn delay_next_frame(&self, time: Duration);

    /// Returns what the mouse and the keyboard have done since the last call, in order.
    fn take_inputs(&mut self) -> Vec<Input>;

    /// Returns the event for the files that were dropped on the window since the last call.
    fn take_dropped_files(&mut self) -> Option<Event>;

    fn set_full_screen(&mut self, is_full_screen: bool);

    /// Returns whether something other than the window, such as Ctrl-C, has asked the loop to end.
    fn is_interrupted(&self) -> bool;
}

/// Returns the input for a turn of the wheel, limited so that one flick cannot go too far.
pub(super) fn wheel_input(notches: f32) -> Input {
    Input::Wheel(notches.clamp(-3.0, 3.0))
}

pub(super) fn key_input(key: Key, is_repeat: bool) -> Input {
    if is_repeat { Input::KeyRepeat(key) } else { Input::Key(key) }
}
