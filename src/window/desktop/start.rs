//! Opens the window, or says in one line why it cannot. macroquad itself only panics.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{array, env};

use anyhow::{Result, bail, ensure};
use macroquad::Window;
use macroquad::miniquad::conf::{Conf, Icon, LinuxBackend, Platform};

use crate::render::Painter;
use crate::view::{CLASSIC_SIDE, figures};

const USUAL_SIZE: [u32; 2] = [1280, 800];

static IS_OPEN: AtomicBool = AtomicBool::new(false);

pub(super) fn open(is_classic: bool, game_loop: impl Future<Output = ()> + 'static) -> Result<()> {
    let setting = |name| env::var_os(name).filter(|value| !value.is_empty());
    let has_x11 = setting("DISPLAY").is_some();
    let runtime_folder = PathBuf::from(setting("XDG_RUNTIME_DIR").unwrap_or_default());
    let has_wayland =
        setting("WAYLAND_DISPLAY").is_some_and(|socket| runtime_folder.join(socket).exists());
    ensure!(
        !cfg!(target_os = "linux") || has_x11 || has_wayland,
        "there is no display to open a window on; set DISPLAY, or use a command such as `checkboard check`"
    );
    let size = if is_classic { [CLASSIC_SIDE; 2] } else { USUAL_SIZE };
    let conf = Conf {
        window_title: "Checkboard".into(),
        window_width: size[0] as i32,
        window_height: size[1] as i32,
        high_dpi: true,
        icon: Some(Icon { small: icon(), medium: icon(), big: icon() }),
        platform: Platform {
            // The backend that falls back from one to the other can exit with no window and no error.
            linux_backend: if has_x11 { LinuxBackend::X11Only } else { LinuxBackend::WaylandOnly },
            linux_wm_class: "checkboard",
            ..Platform::default()
        },
        ..Conf::default()
    };

    let report_bug = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if IS_OPEN.load(Ordering::Relaxed) {
            report_bug(info);
        }
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        Window::from_config(conf, async move {
            IS_OPEN.store(true, Ordering::Relaxed);
            super::os::set_up(size);
            game_loop.await;
        });
    }));
    if let Err(payload) = outcome {
        let text = payload
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(payload.downcast_ref::<&str>().copied());
        bail!("cannot open the window: {}", explain(text.unwrap_or_default()));
    }
    Ok(())
}

fn explain(panic: &str) -> String {
    let library = panic
        .split(|c: char| !c.is_ascii_graphic() || "\"'()".contains(c))
        .find(|word| word.contains(".so"));
    match library {
        _ if !cfg!(target_os = "linux") => "OpenGL did not start; update the graphics driver, or use checkboard.html in a browser".into(),
        Some(library) => format!("the system library {library} is missing; install it with your package manager"),
        None if panic.contains("XOpenDisplay") => {
            format!("the display {} does not answer; check DISPLAY", env::var("DISPLAY").unwrap_or_default())
        }
        None if panic.contains("Wayland") => "the Wayland display does not answer; check WAYLAND_DISPLAY".into(),
        None => "OpenGL did not start; install a graphics driver (on Debian: libgl1 and libgl1-mesa-dri)".into(),
    }
}

fn icon<const BYTES: usize>() -> [u8; BYTES] {
    let mut painter = Painter::default();
    painter.paint(&figures::icon((BYTES / 4).isqrt() as u32));
    array::from_fn(|index| painter.pixels()[index])
}
