//! The game loop, and all that talks to macroquad.

mod frame_limiter;
mod renderer;
mod trace;

#[cfg(target_family = "wasm")]
pub(crate) mod browser;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod desktop;

#[cfg(target_family = "wasm")]
use browser as system;
#[cfg(not(target_family = "wasm"))]
use desktop as system;

use macroquad::prelude::{is_quit_requested, next_frame, prevent_quit};

use crate::platform::Platform;
use crate::session::Session;
use frame_limiter::FrameLimiter;
use renderer::Renderer;
use system::Devices;
use trace::Trace;

/// Plays until the window is closed or `is_interrupted`.
async fn game_loop(
    mut session: Session,
    mut platform: Platform,
    mut trace: Trace,
    is_interrupted: fn() -> bool,
) {
    // The loop ends by itself, so that all is saved and no process is left behind.
    prevent_quit();
    let (mut devices, mut screen) = (Devices::new(), Renderer::default());
    let mut pace = FrameLimiter::new(session.app.options.fps);
    while !is_quit_requested() && !is_interrupted() {
        // Input
        let (inputs, mut events) = (devices.take_inputs(), platform.events());
        events.extend(devices.take_drop());

        // Update
        session.update(inputs, events, pace.elapsed());

        // Check
        session.check();

        // View
        session.view(renderer::size());
        platform.carry_out(&mut session);

        // Paint
        let is_new = screen.paint(&session.picture, session.app.is_full_screen);
        trace.observe(&session, is_new);

        // Wait
        pace.wait();
        next_frame().await;
        trace.frame_is_shown();
    }
    platform.finish(&mut session, devices.take_inputs());
}
