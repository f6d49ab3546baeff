//! How far the user has scrolled the panes of text.

use std::sync::Arc;

use crate::rules::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextPane {
    Code,
    Variables,
    Output,
    Calls,
}

#[derive(Default)]
pub(crate) struct Scrolls {
    /// The board that the panes were scrolled for.
    board: Option<Arc<Board>>,
    /// The step of the student's code that they were scrolled for.
    step: Option<u64>,
    first_rows: [Option<usize>; 4],
}

impl Scrolls {
    /// Returns `None` if the user has not scrolled the pane, which then shows what matters most.
    pub fn first_row(&self, pane: TextPane) -> Option<usize> {
        self.first_rows[pane as usize]
    }

    pub(super) fn set_first_row(&mut self, pane: TextPane, row: usize) {
        self.first_rows[pane as usize] = Some(row);
    }

    /// A new board or a new step puts every pane back.
    pub(super) fn sync_with(&mut self, board: &Arc<Board>, step: Option<u64>) {
        let is_same_board = self.board.as_ref().is_some_and(|own| Arc::ptr_eq(own, board));
        if !is_same_board || step != self.step {
            *self = Self { board: Some(board.clone()), step, first_rows: [None; 4] };
        }
    }
}
