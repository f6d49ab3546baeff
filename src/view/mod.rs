//! From the state to a [`Picture`]. Nothing here needs a window.
//!
//! Layout is in units, and the picture is scaled until it is at least [`LEAST`] units each way.
//! So there is one layout for every window size and pixel density.

mod bars;
mod blocks;
mod board;
mod board_as_code;
mod call_stack;
mod canvas;
mod classic;
mod colour;
mod cost_chart;
mod dialogs;
mod export;
pub(crate) mod figures;
mod font;
mod geometry;
mod interaction;
mod layout;
mod lessons;
mod listing;
mod page;
mod panel;
mod picture;
mod pseudocode;
mod slide;
mod text;
mod theme;
mod transport;
mod tree;
mod viewport;
mod walk_chart;
mod widgets;

pub(crate) use classic::SIDE as CLASSIC_SIDE;
pub(crate) use colour::Colour;
pub(crate) use font::Font;
pub(crate) use geometry::{Point, Rect};
pub(crate) use interaction::{Animation, BoardPointer, Interaction};
pub(crate) use picture::{Align, Button, Picture, ScrollArea, Shape, Slider, Text};
pub(crate) use viewport::Viewport;

use crate::app::{App, Chrome, NoticeKind};
use canvas::Canvas;
use layout::Region;
use theme::Theme;

const LEAST: Point = [960.0, 720.0];

/// The window, at `size` pixels.
pub(crate) fn view(app: &App, size: [u32; 2], interaction: &Interaction) -> Picture {
    if app.is_blank {
        return Canvas::new(size, LEAST, &Theme::DARK, Colour::BLACK).picture;
    }
    let mut canvas = if app.chrome() == Chrome::Classic {
        Canvas::new(size, [classic::UNITS; 2], &Theme::LIGHT, Colour::WHITE)
    } else {
        let theme = if app.appearance.is_dark { &Theme::DARK } else { &Theme::LIGHT };
        Canvas::new(size, LEAST, theme, theme.page)
    };
    canvas.interaction = interaction.clone();
    let bounds = canvas.picture.bounds();
    let mut notice_room = bounds;
    if app.chrome() == Chrome::Classic {
        classic::draw(&mut canvas, app);
    } else if app.chrome() == Chrome::Slide {
        slide::draw(&mut canvas, app);
    } else {
        let page = page::page(app, bounds, canvas.picture.scale);
        notice_room = page.find(Region::Notice, bounds).unwrap_or(bounds);
        page.draw(&mut canvas, bounds);
    }
    if let Some(dialog) = app.dialog {
        dialogs::draw(&mut canvas, dialog, app);
        notice_room = bounds;
    }
    if let Some(notice) = app.notices.current() {
        bars::notice(
            &mut canvas,
            notice_room,
            &notice.text,
            notice.kind == NoticeKind::Error,
            notice.kind == NoticeKind::SavedFile,
        );
    }
    bars::tip(&mut canvas, app);
    canvas.picture
}

/// The window at rest, with no mouse in it.
pub(crate) fn screenshot(app: &App, size: [u32; 2]) -> Picture {
    let shown = view(app, size, &Interaction::default());
    if app.chrome() == Chrome::Classic { classic::captioned(shown, app) } else { shown }
}
