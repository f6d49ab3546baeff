//! How far the user has scrolled the panes of text.

use std::sync::Arc;

use super::App;
use crate::rules::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextPane {
    Code,
    Variables,
    Output,
}

#[derive(Default)]
pub(crate) struct Scrolls {
    /// The board and the step that they were scrolled for.
    subject: Option<(Arc<Board>, Option<usize>)>,
    first_rows: [Option<usize>; 3],
}

impl Scrolls {
    /// `None` leaves it to the pane, which then shows what matters most.
    pub fn first_row(&self, pane: TextPane) -> Option<usize> {
        self.first_rows[pane as usize]
    }
}

impl App {
    pub(super) fn scroll(&mut self, pane: TextPane, first_row: usize) {
        self.scrolls.first_rows[pane as usize] = Some(first_row);
    }

    /// A new board or step puts every pane back.
    pub(super) fn refresh_scrolls(&mut self) {
        let (play, step) =
            (self.scene().play.position(), self.debugger().map(|debugger| debugger.index()));
        if !self
            .scrolls
            .subject
            .as_ref()
            .is_some_and(|(board, at)| play.is_of(board) && *at == step)
        {
            self.scrolls =
                Scrolls { subject: Some((play.board.clone(), step)), ..Scrolls::default() };
        }
    }
}
