//! Present and lessons: the board, a pane or two, and a sentence that the back row can read.

mod content;
mod layout;
mod side;
mod toolbar;
mod words;

use super::canvas::Canvas;
use super::message::{LONG_MESSAGE_HEIGHT, MessagePlace};
use crate::app::App;
use content::SlideContent;
use toolbar::toolbar;

/// Draws the slide, and returns its place for a message.
pub(super) fn draw(canvas: &mut Canvas, app: &App) -> MessagePlace {
    let content = SlideContent::of(app);
    let toolbar = toolbar(app, content.transport.as_ref());
    let bounds = canvas.picture.bounds();
    let mut below_toolbar = bounds;
    let toolbar_rect = below_toolbar.cut_top(toolbar.height());

    if app.is_presenting {
        layout::slide(app, &content, bounds).draw(canvas, bounds);
        // Present lays the toolbar over the slide while the mouse or Tab is looking for it.
        if canvas.interaction.shows_slide_controls {
            canvas.picture.buttons.retain(|button| !button.rect.overlaps(toolbar_rect));
            toolbar.draw(canvas, toolbar_rect);
        }
    } else {
        toolbar.draw(canvas, toolbar_rect);
        layout::slide(app, &content, below_toolbar).draw(canvas, below_toolbar);
    }
    MessagePlace::Foot(canvas.picture.bounds().cut_bottom(LONG_MESSAGE_HEIGHT))
}
