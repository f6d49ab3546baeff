//! Results on stdout, progress and complaints on stderr, and Ctrl-C.

use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};

use crate::rules::Board;
use crate::text::printable;

/// Standard output. A command goes on after the reader has left, so that its exit status stays true.
pub(super) struct Out {
    stdout: BufWriter<Stdout>,
    failure: Option<io::Error>,
}

impl Out {
    pub fn new() -> Self {
        Self { stdout: BufWriter::new(io::stdout()), failure: None }
    }

    pub fn text(&mut self, text: impl Display) {
        if self.failure.is_none() {
            self.failure = write!(self.stdout, "{text}").err();
        }
    }

    pub fn line(&mut self, text: impl Display) {
        self.text(format_args!("{text}\n"));
    }

    /// Small boards are spaced out, to look square.
    pub fn board(&mut self, board: &Board) {
        for row in board.rows() {
            let spaced = || row.chars().flat_map(|symbol| [' ', symbol]).skip(1).collect();
            self.line(if board.n() <= 40 { spaced() } else { row.clone() });
        }
    }

    pub fn finish(&mut self) -> Result<()> {
        match self.failure.take().or_else(|| self.stdout.flush().err()) {
            Some(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(error).context("cannot write the output")
            }
            _ => Ok(()),
        }
    }
}

pub(super) fn complain(text: &str) {
    _ = writeln!(io::stderr(), "checkboard: {}", printable(text, 1000));
}

/// A bar on stderr, if that is a terminal. It clears itself.
pub(super) struct Meter(ProgressBar);

impl Meter {
    const STEPS: u64 = 1 << 40;

    pub fn new(doing: &'static str) -> Self {
        let style =
            ProgressStyle::with_template("{prefix} {bar:30} {percent}%  {elapsed} so far{msg}");
        let bar = ProgressBar::new(Self::STEPS).with_prefix(doing);
        Self(bar.with_style(
            style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("#-"),
        ))
    }

    /// Shows the fraction done, and returns whether to go on.
    pub fn report(&self, done: f64) -> bool {
        // A quick answer needs no bar, and an early estimate is mostly noise.
        if !self.0.is_hidden() && self.0.elapsed().as_millis() > 300 {
            self.0.set_position((done * Self::STEPS as f64) as u64);
            let left = std::time::Duration::try_from_secs_f64(
                self.0.elapsed().as_secs_f64() * (1.0 - done) / done,
            );
            let estimate =
                left.map(|left| format!(", about {} to go", indicatif::HumanDuration(left)));
            self.0.set_message(estimate.unwrap_or_default());
        }
        !is_interrupted()
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C only asks the command to stop and clean up. A second one ends it at once.
pub(super) fn catch_interrupts() {
    _ = ctrlc::set_handler(|| {
        if IS_INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(super::Exit::NoAnswer as i32);
        }
    });
}

pub(super) fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}
