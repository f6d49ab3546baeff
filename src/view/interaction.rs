//! What the mouse, the keyboard's focus and the animation add to a picture. None of this is part
//! of the saved state, and a screenshot is drawn without it.

use std::sync::Arc;

use super::geometry::Point;
use crate::rules::{Board, Square};

/// The passing state that the session hands to the view. Buttons are identified by name.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Interaction {
    /// The button under the mouse.
    pub hovered: Option<String>,
    /// The button on which the mouse went down, for as long as it is held.
    pub pressed: Option<String>,
    /// The button that has the keyboard's focus.
    pub focused: Option<String>,
    /// The button that shows its tooltip.
    pub tooltip_for: Option<String>,
    /// Whether Present shows its controls.
    pub shows_slide_controls: bool,
    /// Whether the picture is to have its elements, as it does in a page.
    pub wants_elements: bool,
    pub board_pointer: Option<BoardPointer>,
    pub animation: Option<Animation>,
}

/// What the mouse is doing on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BoardPointer {
    Hovering(Square),
    /// The piece that stands on `from` is drawn at the mouse's position, `at`.
    Dragging {
        from: Square,
        at: Point,
    },
}

/// A change of the board that is under way: new pieces grow, and removed ones shrink.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Animation {
    /// The board before the change.
    pub before: Arc<Board>,
    /// How far the change has come, from 0 to 1.
    pub progress: f32,
}
