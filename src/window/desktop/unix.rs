//! What the window needs on Linux and macOS beyond what miniquad does.

use std::path::PathBuf;

use macroquad::input::get_dropped_files;
pub(super) use macroquad::window::set_fullscreen as set_full_screen;

use super::start::has_x11;

/// Returns the distance that the system reports for one notch of the wheel.
pub(super) fn wheel_notch() -> f32 {
    const ON_MACOS: f32 = 10.0;
    const ON_X11: f32 = 1.0;
    const ON_WAYLAND: f32 = 15.0;

    if cfg!(target_os = "macos") {
        ON_MACOS
    } else if has_x11() {
        ON_X11
    } else {
        ON_WAYLAND
    }
}

pub(super) fn take_dropped_files() -> Vec<PathBuf> {
    get_dropped_files().into_iter().filter_map(|file| file.path).collect()
}

/// Does nothing, because here a program starts from a terminal or from a launcher that keeps a log.
pub(crate) fn show_dialog_if_no_terminal(_: &str) {}

#[cfg(not(target_os = "linux"))]
pub(super) fn set_up_window(_: [u32; 2]) {}

/// Scales the window to the screen's density, and keeps it within the screen. X11 takes the size in
/// physical pixels, and does neither.
#[cfg(target_os = "linux")]
pub(super) fn set_up_window([width, height]: [u32; 2]) {
    use macroquad::miniquad::window::{dpi_scale, set_window_size};
    use x11rb::connection::Connection;

    let Ok((connection, screen_index)) = x11rb::connect(None) else { return };
    let Some(screen) = connection.setup().roots.get(screen_index) else { return };
    let scaled = |length: u32| (length as f32 * dpi_scale()) as u32;
    let fitted_width = scaled(width).min(screen.width_in_pixels.into());
    let fitted_height = scaled(height).min(screen.height_in_pixels.into());
    if fitted_width != width || fitted_height != height {
        set_window_size(fitted_width, fitted_height);
    }
}
