//! What the window needs on Linux and macOS beyond what miniquad does.

use std::path::PathBuf;

use macroquad::input::get_dropped_files;
pub(in crate::window) use macroquad::window::set_fullscreen as set_full_screen;

/// What the system reports for one notch of the wheel.
pub(super) fn wheel_notch() -> f32 {
    let has_x11 = std::env::var_os("DISPLAY").is_some_and(|name| !name.is_empty());
    match (cfg!(target_os = "macos"), has_x11) {
        (true, _) => 10.0,
        (false, true) => 1.0,
        (false, false) => 15.0,
    }
}

pub(super) fn dropped_files() -> Vec<PathBuf> {
    get_dropped_files().into_iter().filter_map(|file| file.path).collect()
}

/// Here a program is started from a terminal, or from a launcher that keeps a log.
pub(crate) fn show_if_there_is_no_terminal(_: &str) {}

#[cfg(not(target_os = "linux"))]
pub(super) fn set_up(_: [u32; 2]) {}

/// X11 takes the size in physical pixels, whatever the screen's density or size.
#[cfg(target_os = "linux")]
pub(super) fn set_up(size: [u32; 2]) {
    use macroquad::miniquad::window::{dpi_scale, set_window_size};
    use x11rb::connection::Connection;

    let Ok((connection, index)) = x11rb::connect(None) else { return };
    let Some(screen) = connection.setup().roots.get(index) else { return };
    let room = [screen.width_in_pixels, screen.height_in_pixels];
    let fitted =
        [0, 1].map(|axis| ((size[axis] as f32 * dpi_scale()) as u32).min(room[axis].into()));
    if fitted != size {
        set_window_size(fitted[0], fitted[1]);
    }
}
