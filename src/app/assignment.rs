//! The assignment: a click toggles a queen, every frame calls `check_board`, and its `false`
//! is "The End". The loop that calls these is `game_loop`, in `window/mod.rs`.

use super::{App, Effect};
use crate::rules::{Mark, Puzzle, Square, check_board};
use crate::student::Reply;

impl App {
    /// A click puts a queen on a square, or takes it off. After "The End" it only takes off.
    pub(super) fn toggle_queen(&mut self, square: Square) {
        if self.scene().play.board()[square] == Mark::Queen {
            self.put(square, Mark::Empty);
        } else if !self.is_the_end() || self.keeps_playing() {
            self.put(square, Mark::Queen);
        } else if self.scene().play.verdict().pieces.is_empty() {
            self.notices.show_message(
                "Your function rejects the empty board. “Keep playing” lets you go on.",
            );
        } else if !self.looks_classic() {
            self.notices
                .show_message("The game is over. Take a queen back, Undo or Restart to go on.");
        }
    }

    /// The frame's call of `check_board`. A student's own function is asked through an effect,
    /// and its answer arrives later in the same place.
    pub fn check(&mut self) -> Option<Effect> {
        if self.current != Puzzle::Queens {
            return None;
        }
        let board = self.scene().shown().board.clone();
        if let Some(student_file) = &self.student_file {
            return student_file.question(board).filter(|_| self.is_assignment()).map(Effect::Ask);
        }
        let is_safe = check_board(&board.to_bools()) == Ok(true);
        self.record_reply(board, Reply::Answer(is_safe).into());
        None
    }

    /// Whether `check_board` has said `false` about the board on screen.
    pub fn is_the_end(&self) -> bool {
        self.is_assignment() && self.reply().and_then(Reply::truth) == Some(false)
    }
}
