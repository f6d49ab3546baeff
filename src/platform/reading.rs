//! Reads the boards and lessons that the user pastes or opens, in the same way on each platform.

use anyhow::{Context, Result, anyhow};

use crate::app::{Event, Lesson, Opened};
use crate::notation::{self, ReadOptions, Reading};
use crate::rules::Puzzle;

/// Reads the clipboard's text as a board of `puzzle`, unless the text shows another puzzle.
pub(crate) fn read_pasted(text: Result<String>, puzzle: Puzzle) -> Event {
    let reading = text.and_then(|text| read_board(text.as_bytes(), puzzle));
    Event::Pasted(puzzle, reading.map_err(|error| format!("{error:#}")))
}

/// Reads a file that holds no code, as a lesson or else as a board.
pub(super) fn read_board_or_lesson(bytes: &[u8], likely_puzzle: Puzzle) -> Result<Opened> {
    if Lesson::is_in(bytes) {
        return Ok(Opened::Lesson(Lesson::read(bytes)?));
    }
    let reading =
        read_board(bytes, likely_puzzle).context("it is not Python code, a lesson or a board")?;
    Ok(Opened::Board(reading))
}

fn read_board(bytes: &[u8], likely_puzzle: Puzzle) -> Result<Reading> {
    let hints = ReadOptions { likely_puzzle: Some(likely_puzzle), ..ReadOptions::default() };
    notation::read_first(bytes, hints).map_err(|error| anyhow!(error.in_window()))
}
