//! Prints results on stdout and progress and errors on stderr, and listens for Ctrl-C.

use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use super::exit::Exit;
use crate::rules::Board;
use crate::text::printable;

/// A board up to this size is printed with spaces between its squares, so that it looks square.
const MAX_SPACED_N: usize = 40;

/// Standard output, which keeps its first error for [`Self::finish`]. A command thus goes on after
/// the reader of a pipe has left, and its exit status stays true.
pub(super) struct ResultWriter {
    stdout: BufWriter<Stdout>,
    first_error: Option<io::Error>,
}

impl ResultWriter {
    pub fn new() -> Self {
        Self { stdout: BufWriter::new(io::stdout()), first_error: None }
    }

    pub fn text(&mut self, text: impl Display) {
        if self.first_error.is_none() {
            self.first_error = write!(self.stdout, "{text}").err();
        }
    }

    pub fn line(&mut self, text: impl Display) {
        self.text(format_args!("{text}\n"));
    }

    pub fn board(&mut self, board: &Board) {
        for row in board.rows() {
            if board.n() <= MAX_SPACED_N {
                let symbols: Vec<String> = row.chars().map(String::from).collect();
                self.line(symbols.join(" "));
            } else {
                self.line(row);
            }
        }
    }

    /// Flushes the output, and reports any error other than a closed pipe.
    pub fn finish(mut self) -> Result<()> {
        let written = match self.first_error {
            Some(error) => Err(error),
            None => self.stdout.flush(),
        };
        match written {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            other => other.context("cannot write the output"),
        }
    }
}

/// Prints an error or a note on stderr, after the program's name.
pub(super) fn print_to_stderr(text: &str) {
    _ = writeln!(io::stderr(), "checkboard: {}", printable(text, 1000));
}

/// A progress bar on stderr, if that is a terminal. It clears itself when it is dropped.
pub(super) struct TerminalProgress {
    bar: ProgressBar,
}

impl TerminalProgress {
    /// The length of the bar, which counts in whole steps.
    const STEPS: u64 = 1 << 40;
    /// A quick answer needs no bar, and an early estimate is mostly noise.
    const DELAY: Duration = Duration::from_millis(300);

    pub fn new(label: &'static str) -> Self {
        let template = "{prefix} {bar:30} {percent}%  {elapsed} so far{msg}";
        let style = ProgressStyle::with_template(template)
            .unwrap_or_else(|_| ProgressStyle::default_bar())
            .progress_chars("#-");
        Self { bar: ProgressBar::new(Self::STEPS).with_prefix(label).with_style(style) }
    }

    /// Shows the fraction that is done, and returns whether to go on.
    pub fn report(&self, fraction_done: f64) -> bool {
        if !self.bar.is_hidden() && self.bar.elapsed() > Self::DELAY {
            self.bar.set_position((fraction_done * Self::STEPS as f64) as u64);
            self.bar.set_message(describe_time_left(self.bar.elapsed(), fraction_done));
        }
        !is_interrupted()
    }
}

impl Drop for TerminalProgress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

/// Returns the end of the bar's line, which is empty while there is nothing to estimate from.
fn describe_time_left(elapsed: Duration, fraction_done: f64) -> String {
    let seconds_left = elapsed.as_secs_f64() * (1.0 - fraction_done) / fraction_done;
    match Duration::try_from_secs_f64(seconds_left) {
        Ok(left) => format!(", about {} to go", HumanDuration(left)),
        Err(_) => String::new(),
    }
}

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C only asks the command to stop and clean up. A second one ends it at once.
pub(super) fn catch_interrupts() {
    _ = ctrlc::set_handler(|| {
        let was_interrupted = IS_INTERRUPTED.swap(true, Ordering::Relaxed);
        if was_interrupted {
            std::process::exit(Exit::NoAnswer as i32);
        }
    });
}

pub(super) fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}
