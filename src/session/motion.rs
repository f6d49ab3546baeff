//! Notices that the board has changed, and times the animation of it.

use std::sync::Arc;
use std::time::Duration;

use crate::app::{App, Chrome};
use crate::rules::{Board, Puzzle};
use crate::view::Animation;

const LENGTH: Duration = Duration::from_millis(125);
/// The pieces of a larger board are too small to be seen to move.
const MAX_N: usize = 32;

#[derive(Default)]
pub(super) struct Motion {
    shown: Option<(Puzzle, Arc<Board>)>,
    before: Option<Arc<Board>>,
    /// Since the last change.
    age: Duration,
}

impl Motion {
    pub fn tick(&mut self, elapsed: Duration) {
        self.age += elapsed;
    }

    /// A board that changes faster than the animation lasts is simply shown.
    pub fn follow(&mut self, app: &App, is_by_hand: bool) -> Option<Animation> {
        let (puzzle, board) = (app.scene().puzzle(), &app.scene().shown().board);
        if !self.shown.as_ref().is_some_and(|(_, shown)| Arc::ptr_eq(shown, board)) {
            let was_at_rest = std::mem::take(&mut self.age) >= LENGTH;
            let is_wanted = was_at_rest
                && !is_by_hand
                && app.appearance.is_animated
                && app.chrome() != Chrome::Classic;
            let before = self.shown.replace((puzzle, board.clone()));
            let is_alike = |(of, before): &(Puzzle, Arc<Board>)| {
                (*of, before.n()) == (puzzle, board.n()) && board.n() <= MAX_N
            };
            self.before =
                before.filter(|before| is_wanted && is_alike(before)).map(|(_, board)| board);
        }
        // In fifths, so that the painter meets few sizes of a piece.
        let fifths = 1 + 4 * self.age.as_micros() / LENGTH.as_micros();
        let before = self.before.clone().filter(|_| fifths < 5)?;
        Some(Animation { before, progress: (fifths as f32 / 5.0).sqrt() })
    }
}
