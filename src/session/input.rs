//! What the mouse and the keyboard report.

use crate::app::Key;
use crate::view::{ElementId, Point};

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
    /// In a page, an element has been pressed by a key or by a screen reader.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page needs it"))]
    Activate(ElementId),
    /// In a page, the focus has moved to this element, or away from all of them.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page needs it"))]
    Focus(Option<ElementId>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mouse {
    Left,
    Right,
}
