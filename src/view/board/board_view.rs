//! Says which board is drawn, and what is shown on it.

use crate::app::{Debugger, Position, Suggestion};
use crate::rules::{Board, Square};
use crate::search::watch::replay::ReplayCursor;
use crate::search::watch::{SearchEvent, Stepper};
use crate::view::interaction::{Animation, BoardPointer, Interaction};

/// A board, and what to show on it.
pub(in crate::view) struct BoardView<'a> {
    pub(super) position: &'a Position,
    /// The search or the walk whose latest step is marked.
    pub(super) stepper: Option<&'a Stepper>,
    /// The student's search whose latest step is marked.
    pub(super) replay: Option<&'a ReplayCursor>,
    /// The pieces that may not be moved.
    pub(super) locked: Option<&'a Board>,
    pub(super) shows_attacked: bool,
    /// Whether each square of a cover says how often it is attacked.
    pub(super) shows_counts: bool,
    /// Whether a solved board turns green.
    pub(super) shows_success: bool,
    /// The number of solutions through each square, in reading order.
    pub(super) solutions_left: Option<&'a [u64]>,
    pub(super) suggestion: Option<&'a Suggestion>,
    /// The square that the keyboard's cursor is on.
    pub(super) cursor: Option<Square>,
    /// The debugger whose reads of squares are marked.
    pub(super) debugger: Option<&'a Debugger>,
    pub(super) pointer: Option<BoardPointer>,
    pub(super) animation: Option<&'a Animation>,
}

impl<'a> BoardView<'a> {
    /// Shows only the pieces and their conflicts.
    pub fn plain(position: &'a Position) -> Self {
        Self {
            position,
            stepper: None,
            replay: None,
            locked: None,
            shows_attacked: false,
            shows_counts: false,
            shows_success: false,
            solutions_left: None,
            suggestion: None,
            cursor: None,
            debugger: None,
            pointer: None,
            animation: None,
        }
    }

    /// Shows a search's board, with the marks of its latest step.
    pub fn of_step(position: &'a Position, stepper: &'a Stepper) -> Self {
        Self { shows_counts: true, shows_success: true, ..Self::plain(position) }.with_step(stepper)
    }

    /// Shows the board of a student's search, with the marks of its latest step.
    pub fn of_replay(position: &'a Position, cursor: &'a ReplayCursor) -> Self {
        Self { replay: Some(cursor), shows_success: true, ..Self::plain(position) }
    }

    /// Returns the square that the latest step of a search is about.
    pub(super) fn current_square(&self) -> Option<Square> {
        match self.replay {
            Some(cursor) => cursor.current_square(),
            None => Some(self.stepper?.as_search()?.current()?.square),
        }
    }

    /// Returns whether a search has yet to come to this cell. A solution has no such cells.
    pub(super) fn is_undecided(&self, cell: Square) -> bool {
        if let Some(cursor) = self.replay {
            return cursor.snapshot().board.get(cell).is_none() && !self.position.verdict.solved;
        }
        let search = self.stepper.and_then(Stepper::as_search);
        search.is_some_and(|it| it.entry(cell).is_none() && it.state.event != SearchEvent::Solved)
    }

    pub(super) fn with_step(self, stepper: &'a Stepper) -> Self {
        let locked = stepper.as_search().map(|search| &search.plan.given);
        Self { stepper: Some(stepper), locked, ..self }
    }

    pub fn without_cursor(self) -> Self {
        Self { cursor: None, ..self }
    }

    pub fn with_interaction(self, interaction: &'a Interaction) -> Self {
        Self {
            pointer: interaction.board_pointer,
            animation: interaction.animation.as_ref(),
            ..self
        }
    }

    pub fn n(&self) -> usize {
        self.position.board.n()
    }

    /// Returns how large the piece on `square` is drawn: 1 is its full size, and 0 hides it.
    pub(super) fn piece_scale(&self, square: Square) -> f32 {
        if let Some(BoardPointer::Dragging { from, .. }) = self.pointer
            && from == square
        {
            return 0.0;
        }
        match self.animation {
            Some(animation) if animation.before[square] != self.position.board[square] => {
                animation.progress
            }
            _ => 1.0,
        }
    }

    pub(super) fn is_success(&self) -> bool {
        self.shows_success && self.position.verdict.solved
    }
}
