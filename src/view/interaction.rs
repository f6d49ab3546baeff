//! What passes with the moment: the mouse, the keyboard's focus, and pieces in motion.
//! A screenshot is drawn without it.

use std::sync::Arc;

use super::Point;
use crate::rules::{Board, Square};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Focus {
    /// Buttons, by name.
    pub hovered: Option<String>,
    pub pressed: Option<String>,
    pub focused: Option<String>,
    /// The one that names its key, or says what it does.
    pub explained: Option<String>,
    /// Whether Present shows its controls.
    pub is_awake: bool,
    pub hand: Option<Hand>,
    pub change: Option<Change>,
}

/// The mouse on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hand {
    Over(Square),
    Carrying { from: Square, at: Point },
}

/// The animation is derived from the board before, the board now, and the time.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Change {
    pub before: Arc<Board>,
    /// From 0 to 1.
    pub progress: f32,
}
