//! The window of a desktop computer.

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
use std::sync::{LazyLock, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::Value;

pub(super) use input::Devices;
pub(super) use os::set_full_screen;
pub(crate) use os::show_if_there_is_no_terminal;
pub(super) use std::thread::sleep as rest;

use super::game_loop;
use super::trace::Trace;
use crate::platform::Platform;
use crate::session::Session;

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

/// The time since the first call.
pub(super) fn now() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// A reader that falls behind must not hold up the frame, so a thread does the writing.
pub(super) fn printer() -> Box<dyn Fn(Value)> {
    let (lines, queue) = mpsc::sync_channel::<Value>(256);
    thread::spawn(move || {
        queue.iter().try_for_each(|line| io::stdout().write_all(format!("{line}\n").as_bytes()))
    });
    Box::new(move |line| _ = lines.try_send(line))
}
