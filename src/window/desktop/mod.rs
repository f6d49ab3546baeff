//! The window on a desktop computer.

mod input;
mod start;

#[cfg(not(windows))]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(not(windows))]
use unix as os;
#[cfg(windows)]
use windows as os;

use std::io::{self, Write};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::Value;

pub(crate) use os::show_dialog_if_no_terminal;

use super::backend::Backend;
use super::game_loop::game_loop;
use super::trace::Trace;
use crate::app::Event;
use crate::platform::Platform;
use crate::session::{Input, Session};
use crate::view::CLASSIC_SIDE;
use input::InputCollector;

/// The window's size at the start, in logical pixels.
const DEFAULT_SIZE: [u32; 2] = [1280, 800];
/// Further lines of the trace are dropped until its reader catches up.
const MAX_UNREAD_LINES: usize = 256;

/// Opens the window, and plays until it is closed or `is_interrupted` returns `true`.
pub(crate) fn run(
    session: Session,
    platform: Platform,
    is_traced: bool,
    is_interrupted: fn() -> bool,
) -> Result<()> {
    let size = if session.app.options.is_classic { [CLASSIC_SIDE; 2] } else { DEFAULT_SIZE };
    let trace = is_traced.then(trace_to_stdout);
    start::open_window(size, async move {
        os::set_up_window(size);
        game_loop(Desktop::new(is_interrupted), session, platform, trace).await;
    })
}

/// Returns a trace that a thread writes, so that a slow reader cannot hold up the frame.
fn trace_to_stdout() -> Trace {
    let (sender, lines) = mpsc::sync_channel::<Value>(MAX_UNREAD_LINES);
    thread::spawn(move || -> io::Result<()> {
        for line in lines {
            io::stdout().write_all(format!("{line}\n").as_bytes())?;
        }
        Ok(())
    });
    Trace::new(move |line| _ = sender.try_send(line))
}

struct Desktop {
    started: Instant,
    input: InputCollector,
    is_interrupted: fn() -> bool,
}

impl Desktop {
    /// The window must be open already.
    fn new(is_interrupted: fn() -> bool) -> Self {
        let input = InputCollector::new(os::wheel_notch());
        Self { started: Instant::now(), input, is_interrupted }
    }
}

impl Backend for Desktop {
    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn delay_next_frame(&self, time: Duration) {
        thread::sleep(time);
    }

    fn take_inputs(&mut self) -> Vec<Input> {
        self.input.take_inputs()
    }

    fn take_dropped_files(&mut self) -> Option<Event> {
        let paths = os::take_dropped_files();
        if paths.is_empty() { None } else { Some(Event::Dropped(paths)) }
    }

    fn set_full_screen(&mut self, is_full_screen: bool) {
        os::set_full_screen(is_full_screen);
    }

    fn is_interrupted(&self) -> bool {
        (self.is_interrupted)()
    }
}
