//! Carries out effects, and gathers the events that follow: on a desktop, or in a browser.

#[cfg(not(target_family = "wasm"))]
pub(crate) mod native;
#[cfg(target_family = "wasm")]
pub(crate) mod web;

#[cfg(not(target_family = "wasm"))]
pub(crate) use native::Platform;
#[cfg(target_family = "wasm")]
pub(crate) use web::Platform;

use anyhow::{Context, Result};

use crate::app::{Event, Lesson, Opened};
use crate::notation::{self, Hints};
use crate::rules::Puzzle;

/// Reads the clipboard's text, as a board of `puzzle` unless it shows otherwise.
pub(crate) fn pasted(text: Result<String>, puzzle: Puzzle) -> Event {
    let hints = Hints { likely_puzzle: Some(puzzle), ..Hints::default() };
    let reading = text.and_then(|text| Ok(notation::read_first(text.as_bytes(), hints)?));
    Event::Pasted(puzzle, reading.map_err(|error| format!("{error:#}")))
}

/// Reads a file that holds no code: a lesson, or else a board in the same way.
fn opened_board(bytes: &[u8], puzzle: Puzzle) -> Result<Opened> {
    if Lesson::is_in(bytes) {
        return Ok(Opened::Lesson(Lesson::read(bytes)?));
    }
    let hints = Hints { likely_puzzle: Some(puzzle), ..Hints::default() };
    let reading = notation::read_first(bytes, hints);
    Ok(Opened::Board(reading.context("it is not Python code, a lesson or a board")?))
}
