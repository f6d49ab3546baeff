//! The part of a long text that is in view.

use super::geometry::Rect;
use crate::app::{Action, TextPane};

/// A pane of text that has more rows than it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ScrollArea {
    pub rect: Rect,
    pub pane: TextPane,
    /// The index of the first row in view.
    pub first: usize,
    /// The number of rows in view.
    pub shown: usize,
    /// The number of rows above and below the view.
    pub hidden: usize,
}

impl ScrollArea {
    /// Returns the action that scrolls down by `rows`, or up if that is negative.
    pub fn scroll_by(self, rows: f32) -> Action {
        let first_row = self.first.saturating_add_signed(rows as isize);
        Action::Scroll(self.pane, first_row.min(self.hidden))
    }
}
