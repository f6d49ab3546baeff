//! Boards to and from the system's clipboard.

use anyhow::{Context, Result};

use crate::app::{Event, Position};
use crate::notation::{self, Format};
use crate::platform::pasted;
use crate::rules::Puzzle;

/// Connects on first use.
#[derive(Default)]
pub(super) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub fn copy(&mut self, position: &Position, format: Format) -> Event {
        let text = notation::write(position.problem, &position.board, format);
        let copied = self.connected().and_then(|clipboard| Ok(clipboard.set_text(text)?));
        Event::Copied(copied.map(|()| format).map_err(|error| format!("{error:#}")))
    }

    pub fn paste(&mut self, puzzle: Puzzle) -> Event {
        let text = self
            .connected()
            .and_then(|clipboard| clipboard.get_text().ok().context("the clipboard gave no text"));
        pasted(text, puzzle)
    }

    fn connected(&mut self) -> Result<&mut arboard::Clipboard> {
        match &mut self.0 {
            Some(clipboard) => Ok(clipboard),
            none => Ok(none.insert(arboard::Clipboard::new()?)),
        }
    }
}
