//! Copies boards to the system's clipboard, and pastes them from it.

use anyhow::{Context, Result};

use crate::app::{Event, Position};
use crate::notation::{self, Format};
use crate::platform::read_pasted;
use crate::rules::Puzzle;

#[derive(Default)]
pub(super) struct Clipboard {
    /// The connection is made on first use.
    connection: Option<arboard::Clipboard>,
}

impl Clipboard {
    pub fn copy(&mut self, position: &Position, format: Format) -> Event {
        let text = notation::write(position.problem, &position.board, format);
        match self.set_text(text) {
            Ok(()) => Event::Copied(Ok(format)),
            Err(error) => Event::Copied(Err(format!("{error:#}"))),
        }
    }

    pub fn paste(&mut self, puzzle: Puzzle) -> Event {
        read_pasted(self.text(), puzzle)
    }

    pub fn paste_text(&mut self) -> Event {
        Event::PastedText(self.text().map_err(|error| format!("{error:#}")))
    }

    fn set_text(&mut self, text: String) -> Result<()> {
        Ok(self.connect()?.set_text(text)?)
    }

    fn text(&mut self) -> Result<String> {
        self.connect()?.get_text().ok().context("the clipboard gave no text")
    }

    fn connect(&mut self) -> Result<&mut arboard::Clipboard> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => arboard::Clipboard::new()?,
        };
        Ok(self.connection.insert(connection))
    }
}
