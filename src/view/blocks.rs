//! The blocks that panes are made of.

use super::layout::{Block, column, row};
use super::text::Paragraph;
use super::theme::*;
use super::widgets::Control;
use super::{Align, Style};

pub(super) fn label(text: impl Into<String>, style: Style) -> Block<'static> {
    aligned_label(text, style, Align::Left)
}

pub(super) fn aligned_label(text: impl Into<String>, style: Style, align: Align) -> Block<'static> {
    let text = text.into();
    Block::new([style.width(&text) + 1.0, ROW_HEIGHT], move |canvas, rect| {
        canvas.label(rect, &text, style, align)
    })
}

pub(super) fn caption(text: impl Into<String>) -> Block<'static> {
    label(text, CAPTION)
}

/// Text that fits itself into the room that is left. It asks for so many `lines` whatever it says,
/// so that no button moves under the mouse when the words change.
pub(super) fn prose(paragraphs: Vec<Paragraph>, lines: usize) -> Block<'static> {
    let size = [0.0, lines as f32 * BODY.line_height()];
    Block::new(size, move |canvas, rect| canvas.paragraphs(rect, &paragraphs)).growing()
}

/// Buttons of equal width, side by side.
pub(super) fn button_row(controls: impl IntoIterator<Item = Control>) -> Block<'static> {
    row(BUTTON_GAP, controls.into_iter().map(|control| control.button().with_width_share(1.0)))
}

pub(super) fn progress_bar(fraction: f32) -> Block<'static> {
    Block::new([0.0, ROW_HEIGHT], move |canvas, rect| canvas.progress_bar(rect, fraction))
}

/// Its rows, one under another, on a white card.
pub(super) fn card<'a>(rows: impl IntoIterator<Item = impl Into<Option<Block<'a>>>>) -> Block<'a> {
    column(0.0, rows).with_backdrop([MARGIN, GAP], |canvas, rect| canvas.card(rect))
}

/// Takes no room, and gives a screen reader the sentence that says how things stand.
pub(super) fn screen_reader_text(sentence: String) -> Block<'static> {
    Block::new([0.0; 2], |canvas, _| canvas.picture.status = sentence)
}
