//! Present and lessons: the board, a pane or two, and a sentence that the back row can read.

pub(super) mod content;
mod layout;
mod side;
pub(super) mod toolbar;
mod words;

use super::board_area::BoardArea;
use super::canvas::Canvas;
use super::layout::Region;
use super::message::{LONG_MESSAGE_HEIGHT, MessagePlace};
use crate::app::App;
use content::SlideContent;
use toolbar::toolbar;

/// Draws the slide, and returns its place for a message.
pub(super) fn draw(canvas: &mut Canvas, app: &App) -> MessagePlace {
    let mut content = SlideContent::of(app);
    let toolbar = toolbar(app, content.transport.as_ref());
    let bounds = canvas.picture.bounds();
    let mut below_toolbar = bounds;
    let toolbar_rect = below_toolbar.cut_top(toolbar.height());
    let room = if app.is_presenting { bounds } else { below_toolbar };

    let mut slide = layout::slide(app, &content, room);
    // The status has the same room whatever it says, so the board stays where it was measured.
    if let Some(board) = slide.find(Region::Board, room)
        && BoardArea::on_slide(app).is_too_crowded_for_the_end(board, canvas.picture.scale)
    {
        content.announce_the_end();
        slide = layout::slide(app, &content, room);
    }

    if app.is_presenting {
        slide.draw(canvas, room);
        // Present lays the toolbar over the slide while the mouse or Tab is looking for it.
        if canvas.interaction.shows_slide_controls {
            canvas.picture.buttons.retain(|button| !button.rect.overlaps(toolbar_rect));
            toolbar.draw(canvas, toolbar_rect);
        } else if canvas.wants_elements() {
            canvas.describe_without_drawing(|canvas| toolbar.draw(canvas, toolbar_rect));
        }
    } else {
        toolbar.draw(canvas, toolbar_rect);
        slide.draw(canvas, room);
    }
    MessagePlace::Foot(canvas.picture.bounds().cut_bottom(LONG_MESSAGE_HEIGHT))
}
