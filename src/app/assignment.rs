//! The assignment: a click toggles a queen, every frame calls `check_board`, and its `false`
//! is "The End". The loop that calls these is in `window/game_loop.rs`.

use std::sync::Arc;

use super::effects::Effect;
use super::screen::{Chrome, Screen};
use super::state::App;
use crate::rules::{Board, Mark, Square, check_board};
use crate::student::{Call, Reply};

impl App {
    /// A click puts a queen on a square, or takes it off. After "The End" it only takes off.
    pub(super) fn toggle_queen(&mut self, square: Square) {
        let is_over = self.is_the_end() && self.can_lock_board();
        let play = &mut self.workspace.scene_mut().play;
        if play.board()[square] == Mark::Queen {
            play.put(square, Mark::Empty);
        } else if !is_over {
            play.put(square, Mark::Queen);
        } else if play.verdict().pieces.is_empty() {
            let advice = "Your function rejects the empty board. “Keep playing” lets you go on.";
            self.notices.show_message(advice);
        } else if let Screen::Debug(_) = self.screen() {
            self.notices.show_message("The game is over. Take a queen back to go on.");
        } else if self.chrome() != Chrome::Classic {
            let advice = "The game is over. Take a queen back, Undo or Restart to go on.";
            self.notices.show_message(advice);
        }
    }

    /// Makes the frame's call of `check_board`. A student's own function is asked through an effect,
    /// and its answer reaches [`Self::record_reply`] later.
    pub fn call_check_board(&mut self) -> Option<Effect> {
        if self.checker_file().is_some() {
            return self.workspace.question().map(Effect::Ask);
        }
        // The built-in function keeps its rate in Watch too, though only Play has "The End".
        if self.scene().is_queens() {
            let board = self.shown().board.clone();
            let is_safe = check_board(&board.to_bools()) == Ok(true);
            self.record_reply(board, Reply::Answer(is_safe).into());
        }
        None
    }

    pub fn record_reply(&mut self, board: Arc<Board>, call: Call) {
        self.check_board_calls += 1;
        self.workspace.latest_call = Some((board, call));
    }

    /// What `check_board` has said about the board that is being played.
    pub fn answer(&self) -> Option<bool> {
        if self.is_unwritten() { None } else { self.workspace.reply()?.truth() }
    }

    pub fn is_the_end(&self) -> bool {
        self.screen().is_assignment() && self.answer() == Some(false)
    }
}
