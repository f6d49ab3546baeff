//! The large words of a slide.

use crate::app::LessonSession;
use crate::view::blocks::prose;
use crate::view::layout::Block;
use crate::view::panel::status::Status;
use crate::view::text::{Paragraph, paragraph, wrap};
use crate::view::theme::{BODY, STRONG, Style, TextColour};

pub(super) const SENTENCE: Style = STRONG.sized(34.0);
pub(super) const DETAIL: Style = BODY.sized(26.0);
/// The words under the board always get room for a sentence and two lines of detail, so that the
/// board keeps its size from step to step.
const MIN_HEIGHT: f32 = 115.0;
/// A long caption is given the room to be drawn at this fraction of its size at least.
const MIN_CAPTION_SCALE: f32 = 0.88;
/// This allows for the gap between a caption and its note.
const CAPTION_SLACK: f32 = 5.0;

/// Returns the headline and the details of `status`, enlarged to these styles.
pub(super) fn enlarged(status: &Status, headline: Style, detail: Style) -> Block<'static> {
    let mut paragraphs = vec![paragraph(&status.headline, headline.coloured(status.colour))];
    for Paragraph { text, style } in &status.details {
        paragraphs.push(paragraph(text, style.sized(detail.size)));
    }
    prose(paragraphs, 0)
}

pub(super) fn status_under_board(status: &Status) -> Block<'static> {
    enlarged(status, SENTENCE, DETAIL).fixed().with_height(MIN_HEIGHT)
}

/// Returns the stop's caption and note, as high as they need to be at this `width`.
pub(super) fn lesson_caption(lesson: &LessonSession, width: f32) -> Block<'static> {
    let stop = lesson.stop();
    let paragraphs = vec![
        paragraph(&stop.caption, SENTENCE.sized(32.0)),
        paragraph(&stop.note, DETAIL.coloured(TextColour::Muted)),
    ];
    let mut height = CAPTION_SLACK;
    for Paragraph { text, style } in &paragraphs {
        let smallest = style.sized(style.size * MIN_CAPTION_SCALE);
        height += wrap(text, smallest, width).len() as f32 * smallest.line_height();
    }
    prose(paragraphs, 0).fixed().with_height(height.max(MIN_HEIGHT))
}
