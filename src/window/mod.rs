//! The game loop, and all that talks to macroquad.

mod desktop;
mod pace;
mod screen;
mod trace;

use anyhow::Result;
use macroquad::prelude::{is_quit_requested, next_frame, prevent_quit};

use crate::platform::native::Platform;
use crate::session::Session;
use desktop::{drops::Drops, input::Devices, start};
use pace::Pace;
use screen::Screen;
use trace::Trace;

/// Opens the window, and plays until it is closed or `is_interrupted`.
pub(crate) fn run(
    session: Session,
    platform: Platform,
    is_traced: bool,
    is_interrupted: fn() -> bool,
) -> Result<()> {
    let is_classic = session.app.options.is_classic;
    start::open(is_classic, game_loop(session, platform, Trace::new(is_traced), is_interrupted))
}

async fn game_loop(
    mut session: Session,
    mut platform: Platform,
    mut trace: Trace,
    is_interrupted: fn() -> bool,
) {
    // The loop ends by itself, so that all is saved and no process is left behind.
    prevent_quit();
    let (mut devices, mut drops, mut screen) =
        (Devices::new(), Drops::default(), Screen::default());
    let mut pace = Pace::new(session.app.options.fps);
    while !is_quit_requested() && !is_interrupted() {
        // Input
        let (inputs, mut events) = (devices.take_inputs(), platform.events());
        events.extend(drops.take());

        // Update
        session.update(inputs, events, pace.elapsed());

        // Check
        session.check();

        // View
        session.view(screen::size());
        platform.carry_out(&mut session);

        // Paint
        let is_new = screen.paint(&session.picture, session.app.is_full_screen);
        trace.observe(&session, is_new);

        // Wait, giving the spare time to the search being watched
        session.app.work(pace.spare_time());
        pace.wait();
        next_frame().await;
        trace.frame_is_shown();
    }
    platform.finish(&mut session, devices.take_inputs());
}
