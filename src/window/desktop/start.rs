//! Opens the window, or says in one line why it cannot. macroquad itself only panics.

use std::any::Any;
use std::ffi::OsString;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{array, env};

use anyhow::{Result, bail, ensure};
use macroquad::Window;
use macroquad::miniquad::conf::{Conf, Icon, LinuxBackend, Platform};

use crate::render::Painter;
use crate::view::figures;

/// A panic is a failure to start until this is set, and a bug afterwards.
static IS_WINDOW_OPEN: AtomicBool = AtomicBool::new(false);

/// Opens a window of `size`, and runs `game_loop` in it to the end.
pub(super) fn open_window(
    size: [u32; 2],
    game_loop: impl Future<Output = ()> + 'static,
) -> Result<()> {
    if cfg!(target_os = "linux") {
        ensure!(
            has_x11() || has_wayland(),
            "there is no display to open a window on; set DISPLAY, or use a command such as \
             `checkboard check`"
        );
    }
    let conf = window_conf(size);
    silence_panics_until_open();
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        Window::from_config(conf, async move {
            IS_WINDOW_OPEN.store(true, Ordering::Relaxed);
            game_loop.await;
        });
    }));
    if let Err(payload) = outcome {
        bail!("cannot open the window: {}", explain_panic(panic_message(&*payload)));
    }
    Ok(())
}

pub(super) fn has_x11() -> bool {
    non_empty_variable("DISPLAY").is_some()
}

fn has_wayland() -> bool {
    let runtime_folder = PathBuf::from(non_empty_variable("XDG_RUNTIME_DIR").unwrap_or_default());
    non_empty_variable("WAYLAND_DISPLAY").is_some_and(|socket| runtime_folder.join(socket).exists())
}

fn non_empty_variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

fn window_conf([width, height]: [u32; 2]) -> Conf {
    // The backend that falls back from one to the other can exit with no window and no error.
    let linux_backend = if has_x11() { LinuxBackend::X11Only } else { LinuxBackend::WaylandOnly };
    Conf {
        window_title: "Checkboard".into(),
        window_width: width as i32,
        window_height: height as i32,
        high_dpi: true,
        icon: Some(Icon { small: icon(), medium: icon(), big: icon() }),
        platform: Platform { linux_backend, linux_wm_class: "checkboard", ..Platform::default() },
        ..Conf::default()
    }
}

/// Paints the square icon whose RGBA pixels take up `BYTES`.
fn icon<const BYTES: usize>() -> [u8; BYTES] {
    let side = (BYTES / 4).isqrt() as u32;
    let mut painter = Painter::default();
    painter.paint(&figures::icon(side));
    array::from_fn(|index| painter.pixels()[index])
}

fn silence_panics_until_open() {
    let report_bug = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if IS_WINDOW_OPEN.load(Ordering::Relaxed) {
            report_bug(info);
        }
    }));
}

fn panic_message(payload: &(dyn Any + Send)) -> &str {
    match payload.downcast_ref::<String>() {
        Some(message) => message,
        None => payload.downcast_ref::<&str>().copied().unwrap_or_default(),
    }
}

/// Turns the message with which miniquad failed to start into a cause and a remedy.
fn explain_panic(message: &str) -> String {
    if !cfg!(target_os = "linux") {
        "OpenGL did not start; update the graphics driver, or use checkboard.html in a browser"
            .into()
    } else if let Some(library) = shared_library_in(message) {
        format!("the system library {library} is missing; install it with your package manager")
    } else if message.contains("XOpenDisplay") {
        let display = env::var("DISPLAY").unwrap_or_default();
        format!("the display {display} does not answer; check DISPLAY")
    } else if message.contains("Wayland") {
        "the Wayland display does not answer; check WAYLAND_DISPLAY".into()
    } else {
        "OpenGL did not start; install a graphics driver (on Debian: libgl1 and libgl1-mesa-dri)"
            .into()
    }
}

/// Finds a name such as `libX11.so.6` in `message`.
fn shared_library_in(message: &str) -> Option<&str> {
    let is_separator = |symbol: char| !symbol.is_ascii_graphic() || "\"'()".contains(symbol);
    message.split(is_separator).find(|word| word.contains(".so"))
}
