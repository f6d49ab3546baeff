//! The common blocks that panes are made of.

use super::layout::{Block, Meaning, Needs, column, row};
use super::picture::Align;
use super::text::{Paragraph, paragraphs_height};
use super::theme::{BODY, BUTTON_GAP, CAPTION, GAP, MARGIN, ROW_HEIGHT, Style};
use super::widgets::Control;

/// Paragraphs get a line of their own in a row, rather than less width than this.
const MIN_PROSE_WIDTH: f32 = 180.0;

/// Returns one line of text, aligned to the left.
pub(super) fn label(text: impl Into<String>, style: Style) -> Block<'static> {
    aligned_label(text, style, Align::Left)
}

pub(super) fn aligned_label(text: impl Into<String>, style: Style, align: Align) -> Block<'static> {
    let text = text.into();
    // The extra unit keeps rounding errors from shrinking the text.
    let size = [style.width(&text) + 1.0, ROW_HEIGHT];
    let min_width = style.before_wrapping().width(&text) + 1.0;
    let measured = text.clone();
    let needs = Needs::new(min_width, move |width| style.label_height(&measured, width));
    Block::with_needs(size, needs, move |canvas, rect| canvas.label(rect, &text, style, align))
}

/// Returns the small heading of a card or a section.
pub(super) fn caption(text: impl Into<String>) -> Block<'static> {
    heading(text, CAPTION)
}

/// Returns a label that a screen reader can jump to.
pub(super) fn heading(text: impl Into<String>, style: Style) -> Block<'static> {
    let text = text.into();
    label(text.clone(), style).with_meaning(Meaning::Heading(text))
}

/// Returns radio buttons, one under another. A screen reader says `name` on coming to them.
pub(super) fn radio_group(
    name: &'static str,
    choices: impl IntoIterator<Item = Control>,
) -> Block<'static> {
    column(0.0, choices.into_iter().map(Control::radio)).with_meaning(Meaning::RadioGroup(name))
}

/// Returns text that fits itself into the room that is left. It asks for so many `lines` whatever
/// it says, so that no button moves from under the mouse when the words change.
pub(super) fn prose(paragraphs: Vec<Paragraph>, lines: usize) -> Block<'static> {
    let size = [0.0, lines as f32 * BODY.line_height()];
    let measured = paragraphs.clone();
    let needs = Needs::new(MIN_PROSE_WIDTH, move |width| paragraphs_height(&measured, width));
    Block::with_needs(size, needs, move |canvas, rect| canvas.paragraphs(rect, &paragraphs))
        .growing()
}

/// Returns buttons of equal width, side by side.
pub(super) fn button_row(controls: impl IntoIterator<Item = Control>) -> Block<'static> {
    row(BUTTON_GAP, controls.into_iter().map(|control| control.button().with_width_share(1.0)))
}

pub(super) fn progress_bar(fraction: f32) -> Block<'static> {
    Block::new([0.0, ROW_HEIGHT], move |canvas, rect| canvas.progress_bar(rect, fraction))
}

/// Returns a card that holds `rows`, one under another.
pub(super) fn card<'a>(rows: impl IntoIterator<Item = impl Into<Option<Block<'a>>>>) -> Block<'a> {
    column(0.0, rows).with_backdrop([MARGIN, GAP], |canvas, rect| canvas.card(rect))
}
