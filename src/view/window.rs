//! Draws the whole window, in layers: the screen, a dialog, a message and a tooltip.

use super::canvas::Canvas;
use super::colour::Colour;
use super::interaction::Interaction;
use super::message::MessageBar;
use super::picture::Picture;
use super::theme::Theme;
use super::widgets::control;
use super::window_layout::{self, WindowLayout};
use super::{classic, dialogs, hand_in_picture, page, scrolling, slide, tooltip};
use crate::app::{Action, App, BrowserWindow, Chrome};

/// Returns the picture of a window of `size` pixels. In a browser, the device gives the size instead.
pub(crate) fn view(app: &App, size: [u32; 2], interaction: &Interaction) -> Picture {
    let mut canvas = empty_canvas(app, size);
    canvas.interaction = interaction.clone();
    let mut message_place = match (app.chrome(), canvas.layout) {
        (Chrome::Normal | Chrome::Assignment, WindowLayout::Fitted) => page::draw(&mut canvas, app),
        (Chrome::Slide, WindowLayout::Fitted) => slide::draw(&mut canvas, app),
        (Chrome::Normal | Chrome::Assignment, WindowLayout::Scrolling(window)) => {
            scrolling::draw_page(&mut canvas, app, window)
        }
        (Chrome::Slide, WindowLayout::Scrolling(window)) => {
            scrolling::draw_slide(&mut canvas, app, window)
        }
        (Chrome::Classic, _) => classic::draw(&mut canvas, app),
        (Chrome::Blank, _) => {
            let bounds = canvas.picture.bounds();
            let way_back = control("Show the screen again", Action::Blank);
            canvas.describe_without_drawing(|canvas| way_back.button().draw(canvas, bounds));
            return canvas.picture;
        }
    };
    if let Some(dialog) = app.dialog {
        message_place = dialogs::draw(&mut canvas, dialog, app);
    }
    if let Some(notice) = app.notices.current() {
        MessageBar { text: &notice.text, kind: notice.kind }.draw(&mut canvas, message_place);
    }
    tooltip::draw(&mut canvas, app);
    canvas.picture
}

/// Returns the picture of the window at rest, with no mouse in it. A screenshot that counts for the
/// hand-in has a picture of its own.
pub(crate) fn screenshot(app: &App, size: [u32; 2]) -> Picture {
    let is_for_hand_in = matches!(app.screenshot_kind(), Some(Ok(_)));
    let window = || view(app, size, &Interaction::default());
    let picture = match app.chrome() {
        Chrome::Classic => classic::captioned(window(), app),
        Chrome::Normal | Chrome::Assignment if is_for_hand_in => hand_in_picture::draw(app, size),
        Chrome::Normal | Chrome::Assignment | Chrome::Slide | Chrome::Blank => window(),
    };
    let file_text = app.screenshot_note().map(|note| note.to_text()).unwrap_or_default();
    Picture { file_text, ..picture }
}

fn empty_canvas(app: &App, size: [u32; 2]) -> Canvas {
    let (theme, background) = match app.chrome() {
        Chrome::Normal | Chrome::Assignment | Chrome::Slide if app.appearance.is_dark => {
            (&Theme::DARK, Theme::DARK.page)
        }
        Chrome::Normal | Chrome::Assignment | Chrome::Slide => (&Theme::LIGHT, Theme::LIGHT.page),
        Chrome::Classic => (&Theme::LIGHT, Colour::WHITE),
        Chrome::Blank => (&Theme::DARK, Colour::BLACK),
    };
    let size = app.device.window.map_or(size, BrowserWindow::pixels).map(|pixels| pixels.max(1));
    let mut canvas = Canvas::with_scale(size, window_layout::scale(app, size), theme, background);
    canvas.layout = WindowLayout::of(app);
    canvas
}
