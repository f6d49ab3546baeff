//! Draws the whole window, in layers: the screen, a dialog, a message and a tooltip.

use super::canvas::Canvas;
use super::colour::Colour;
use super::geometry::Point;
use super::interaction::Interaction;
use super::message::{MessageBar, MessagePlace};
use super::picture::Picture;
use super::theme::Theme;
use super::{classic, dialogs, page, slide, tooltip};
use crate::app::{App, Chrome};

/// The picture is scaled until it is at least this wide and this high, in layout units.
const MIN_UNITS: Point = [960.0, 720.0];

/// Returns the picture of a window of `size` pixels.
pub(crate) fn view(app: &App, size: [u32; 2], interaction: &Interaction) -> Picture {
    let chrome = app.chrome();
    let mut canvas = empty_canvas(app, chrome, size);
    canvas.interaction = interaction.clone();
    let mut message_place = match chrome {
        Chrome::Normal => page::draw(&mut canvas, app),
        Chrome::Classic => classic::draw(&mut canvas, app),
        Chrome::Slide => slide::draw(&mut canvas, app),
        Chrome::Blank => return canvas.picture,
    };
    if let Some(dialog) = app.dialog {
        message_place = MessagePlace::UnderDialog(dialogs::draw(&mut canvas, dialog, app));
    }
    if let Some(notice) = app.notices.current() {
        MessageBar { text: &notice.text, kind: notice.kind }.draw(&mut canvas, message_place);
    }
    tooltip::draw(&mut canvas, app);
    canvas.picture
}

/// Returns the picture of the window at rest, with no mouse in it.
pub(crate) fn screenshot(app: &App, size: [u32; 2]) -> Picture {
    let picture = view(app, size, &Interaction::default());
    let picture = match app.chrome() {
        Chrome::Classic => classic::captioned(picture, app),
        Chrome::Normal | Chrome::Slide | Chrome::Blank => picture,
    };
    let file_text = app.screenshot_note().map(|note| note.to_text()).unwrap_or_default();
    Picture { file_text, ..picture }
}

fn empty_canvas(app: &App, chrome: Chrome, size: [u32; 2]) -> Canvas {
    match chrome {
        Chrome::Normal | Chrome::Slide => {
            let theme = if app.appearance.is_dark { &Theme::DARK } else { &Theme::LIGHT };
            Canvas::new(size, MIN_UNITS, theme, theme.page)
        }
        Chrome::Classic => Canvas::new(size, [classic::UNITS; 2], &Theme::LIGHT, Colour::WHITE),
        Chrome::Blank => Canvas::new(size, MIN_UNITS, &Theme::DARK, Colour::BLACK),
    }
}
