//! What the mouse and the keyboard report.

use crate::app::Key;
use crate::view::Point;

/// Points are in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Input {
    Press(Mouse, Point),
    Release,
    Move(Point),
    /// The wheel has turned upwards by this many notches.
    Wheel(f32),
    Key(Key),
    /// The system repeats a key that is being held down.
    KeyRepeat(Key),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mouse {
    Left,
    Right,
}
