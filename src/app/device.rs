//! What a browser reports about its window and its user. A desktop has the default.

use serde::Deserialize;

/// Unlike the options, this can change at any time, and like them it is never saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Device {
    pub window: Option<BrowserWindow>,
    /// Whether the user points with a finger, and so may have neither keys nor a wheel.
    pub is_touch: bool,
    /// Whether the user has asked the system for less motion.
    pub reduces_motion: bool,
}

impl Device {
    /// Returns the word for what the user does to a square or a button.
    pub fn click_verb(self) -> &'static str {
        if self.is_touch { "tap" } else { "click" }
    }
}

/// The part of a page that is in view. Lengths are in CSS pixels, which grow with the browser's zoom.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct BrowserWindow {
    pub width: f32,
    pub height: f32,
    /// The number of the canvas's pixels along one CSS pixel.
    pub density: f32,
    /// The distance from the top of the page to the foot of the window, which grows by scrolling.
    pub bottom: f32,
}

impl BrowserWindow {
    /// Returns the width and the height in the canvas's pixels.
    pub fn pixels(self) -> [u32; 2] {
        [self.width, self.height].map(|length| (length * self.density).round() as u32)
    }
}
