//! The game loop: input, update, check, view, paint and wait.

use macroquad::prelude::{is_quit_requested, next_frame, prevent_quit};

use super::backend::Backend;
use super::frame_limiter::FrameLimiter;
use super::renderer::{Renderer, window_size};
use super::trace::Trace;
use crate::platform::Platform;
use crate::session::Session;

/// Plays until the window is closed or the program is interrupted.
pub(super) async fn game_loop(
    mut backend: impl Backend,
    mut session: Session,
    mut platform: Platform,
    mut trace: Option<Trace>,
) {
    // The loop ends by itself, so that everything is saved and no process is left behind.
    prevent_quit();
    let mut renderer = Renderer::default();
    let mut limiter = FrameLimiter::new(session.app.options.fps, backend.now());
    let mut is_full_screen = false;

    while !is_quit_requested() && !backend.is_interrupted() {
        // Input
        let inputs = backend.take_inputs();
        let mut events = platform.events();
        if let Some(dropped) = backend.take_dropped_files() {
            events.push(dropped);
        }

        // Update
        let elapsed = limiter.start_frame(backend.now());
        session.update(inputs, events, elapsed);

        // Check
        session.call_check_board();

        // View
        session.view(window_size());
        platform.carry_out(&mut session);

        // Paint
        if is_full_screen != session.app.is_full_screen {
            is_full_screen = session.app.is_full_screen;
            backend.set_full_screen(is_full_screen);
        }
        let is_new_picture = renderer.paint(&session.picture);
        if let Some(trace) = &mut trace {
            trace.record_frame(&session, is_new_picture, backend.now());
        }

        // Wait
        limiter.wait(&backend);
        next_frame().await;
        if let Some(trace) = &mut trace {
            trace.print_pending_line();
        }
    }
    platform.finish(&mut session, backend.take_inputs());
}
