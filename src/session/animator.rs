//! Notices that the board has changed, and times the animation of the change.

use std::sync::Arc;
use std::time::Duration;

use crate::app::{App, Chrome, Position};
use crate::rules::Board;
use crate::view::Animation;

const LENGTH: Duration = Duration::from_millis(125);
/// An animation has only this many pictures, so that the painter meets few sizes of a piece.
const STAGES: u128 = 4;
/// The pieces of a larger board are too small to be seen to move.
const MAX_N: usize = 32;

#[derive(Default)]
pub(super) struct Animator {
    shown: Option<Position>,
    /// The board before the latest change, if that change is animated.
    before: Option<Arc<Board>>,
    since_change: Duration,
    /// Whether the user has just dragged a piece, which needs no animation to be followed.
    pub has_dragged_piece: bool,
}

impl Animator {
    pub fn tick(&mut self, elapsed: Duration) {
        self.since_change += elapsed;
    }

    /// Returns the animation for this frame, if there is one.
    pub fn next_frame(&mut self, app: &App) -> Option<Animation> {
        let position = app.shown();
        if !self.shown.as_ref().is_some_and(|shown| shown.is_of(&position.board)) {
            self.before = self.board_to_animate_from(app);
            self.shown = Some(position.clone());
            self.since_change = Duration::ZERO;
        }
        self.has_dragged_piece = false;

        let stage = 1 + STAGES * self.since_change.as_micros() / LENGTH.as_micros();
        if stage > STAGES {
            return None;
        }
        let progress = (stage as f32 / (STAGES + 1) as f32).sqrt();
        Some(Animation { before: self.before.clone()?, progress })
    }

    fn board_to_animate_from(&self, app: &App) -> Option<Arc<Board>> {
        let before = self.shown.as_ref()?;
        let now = app.shown();
        let is_wanted =
            app.is_animated() && app.chrome() != Chrome::Classic && !self.has_dragged_piece;
        let is_same_grid =
            before.problem.puzzle == now.problem.puzzle && before.board.n() == now.board.n();
        // A board that changes faster than the animation lasts is simply shown.
        let was_at_rest = self.since_change >= LENGTH;
        let is_animated = is_wanted && is_same_grid && was_at_rest && now.board.n() <= MAX_N;
        is_animated.then(|| before.board.clone())
    }
}
