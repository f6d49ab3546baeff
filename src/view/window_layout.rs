//! Which of the two layouts a window has, and how large a layout unit is in it.

use super::geometry::Point;
use crate::app::{App, BrowserWindow, Chrome};

/// The fitted layout is scaled until it is at least this wide and this high, in layout units.
const MIN_UNITS: Point = [960.0, 720.0];
/// Classic shows only the board, so it needs only a square.
const CLASSIC_UNITS: Point = [720.0, 720.0];
/// A page scrolls rather than make a layout unit smaller than this many CSS pixels.
const MIN_FITTED_ZOOM: f32 = 0.8;
/// The full header needs this width for one row. It takes two rows in a window that has at least
/// this size, and otherwise gives way to menus.
const ONE_ROW_HEADER_WIDTH: f32 = 920.0;
const TWO_ROW_HEADER_ROOM: Point = [600.0, 700.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum WindowLayout {
    /// Everything is in view, and is scaled to fill the window. A desktop always has this layout.
    Fitted,
    /// A layout unit is one CSS pixel, and the page is as long as it needs to be. This layout is
    /// for fingers, small screens and a browser that is zoomed in.
    Scrolling(BrowserWindow),
}

impl WindowLayout {
    pub fn of(app: &App) -> Self {
        let Some(window) = app.device.window else { return Self::Fitted };
        let is_small = fitting_zoom([window.width, window.height], app.chrome()) < MIN_FITTED_ZOOM;
        match app.chrome() {
            Chrome::Normal | Chrome::Assignment | Chrome::Classic | Chrome::Slide
                if is_small || app.device.is_touch =>
            {
                Self::Scrolling(window)
            }
            Chrome::Normal
            | Chrome::Assignment
            | Chrome::Classic
            | Chrome::Slide
            | Chrome::Blank => Self::Fitted,
        }
    }

    pub fn is_scrolling(self) -> bool {
        self != Self::Fitted
    }

    /// Whether the header keeps its puzzles and its tools in menus.
    pub(super) fn has_menus(self) -> bool {
        match self {
            Self::Fitted => false,
            Self::Scrolling(window) => {
                let [min_width, min_height] = TWO_ROW_HEADER_ROOM;
                let has_room_for_two_rows =
                    window.width >= min_width && window.height >= min_height;
                window.width < ONE_ROW_HEADER_WIDTH && !has_room_for_two_rows
            }
        }
    }
}

/// Returns the number of pixels in a layout unit, for a window of `size` pixels.
pub(super) fn scale(app: &App, size: [u32; 2]) -> f32 {
    let chrome = app.chrome();
    let Some(window) = app.device.window else {
        return fitting_zoom(size.map(|pixels| pixels as f32), chrome);
    };
    let fitting = fitting_zoom([window.width, window.height], chrome);
    let zoom = match WindowLayout::of(app) {
        WindowLayout::Scrolling(_) => 1.0,
        // Text that filled the window would stay the same size when the user zooms the browser.
        WindowLayout::Fitted
            if matches!(chrome, Chrome::Normal | Chrome::Assignment) && fitting > 1.0 =>
        {
            fitting.sqrt()
        }
        WindowLayout::Fitted => fitting,
    };
    zoom * window.density
}

/// Returns the length of a layout unit at which the fitted layout just fits this room.
fn fitting_zoom([width, height]: Point, chrome: Chrome) -> f32 {
    let [min_width, min_height] = match chrome {
        Chrome::Classic => CLASSIC_UNITS,
        Chrome::Normal | Chrome::Assignment | Chrome::Slide | Chrome::Blank => MIN_UNITS,
    };
    (width / min_width).min(height / min_height)
}
