//! The game loop. `driver` is all of it that needs no display; the rest talks to macroquad.

mod driver;
mod errands;
mod input;
mod pace;
mod screen;
mod start;
mod trace;

#[cfg(test)]
mod tests;

use std::time::Instant;

use anyhow::Result;
use macroquad::prelude::{clear_input_queue, is_quit_requested, next_frame, prevent_quit};

pub(crate) use driver::Driver;

use input::Input;
use pace::Pace;
use screen::Screen;
use trace::Trace;

/// Opens the window, and plays until it is closed or `is_interrupted`.
pub(crate) fn run(driver: Driver, is_traced: bool, is_interrupted: fn() -> bool) -> Result<()> {
    start::open(driver.app.options.is_classic, game_loop(driver, is_traced, is_interrupted))
}

async fn game_loop(mut driver: Driver, is_traced: bool, is_interrupted: fn() -> bool) {
    // The loop ends by itself, so that dropping the driver saves the state and ends its processes.
    prevent_quit();
    let (mut input, mut screen) = (Input::new(), Screen::default());
    let mut pace = Pace::new(driver.app.options.fps);
    let mut trace = is_traced.then(Trace::start);
    while !is_quit_requested() && !is_interrupted() {
        driver.frame(input.take_events(), pace.elapsed(), screen::size());
        // macroquad keeps every typed character until it is asked for.
        clear_input_queue();
        screen.set_full_screen(driver.is_full_screen);
        let is_new = screen.paint(&driver.picture);
        trace.iter_mut().for_each(|trace| trace.observe(&driver, is_new));

        let deadline = pace.deadline_for_work();
        driver.app.work(|| Instant::now() < deadline);
        pace.wait();
        next_frame().await;
        trace.iter_mut().for_each(Trace::frame_is_shown);
    }
}
