//! Draws the label of the button that the mouse rests on, or that has the keyboard's focus.

use super::canvas::Canvas;
use super::geometry::Rect;
use super::picture::{Align, Button};
use super::theme::{BODY, GAP, ROW_HEIGHT, Style, TextColour};
use crate::app::{App, key_for};

const STYLE: Style = BODY.sized(16.0).coloured(TextColour::Inverse);
const DISTANCE_FROM_BUTTON: f32 = 5.0;
const DISTANCE_FROM_EDGE: f32 = 4.0;

pub(super) fn draw(canvas: &mut Canvas, app: &App) {
    let Some(name) = &canvas.interaction.tooltip_for else { return };
    let Some(button) = canvas.picture.button(name) else { return };
    let Some(text) = text_for(button, app) else { return };
    let rect = place(STYLE.width(&text) + 2.0 * GAP, button.rect, canvas.picture.bounds());
    canvas.cover(rect);
    canvas.fill(rect, 6.0, canvas.theme.text);
    canvas.control_label(rect, &text, STYLE, Align::Centre);
}

/// Returns the button's own tooltip, or else the key that does the same as the button.
fn text_for(button: &Button, app: &App) -> Option<String> {
    if let Some(tooltip) = &button.tooltip {
        return Some(tooltip.clone());
    }
    let key = key_for(button.action?, app)?;
    Some(format!("Key: {key}"))
}

/// A tooltip goes under its button, or above it at the foot of the window.
fn place(width: f32, button: Rect, window: Rect) -> Rect {
    let centred = button.centre()[0] - width / 2.0;
    let left = centred.min(window.w - width - DISTANCE_FROM_EDGE).max(DISTANCE_FROM_EDGE);
    let below = button.bottom() + DISTANCE_FROM_BUTTON;
    let above = button.y - DISTANCE_FROM_BUTTON - ROW_HEIGHT;
    let top = if below + ROW_HEIGHT < window.h { below } else { above };
    Rect::new(left, top, width, ROW_HEIGHT)
}
