//! Keeps input from slipping past "The End" before `check_board` has judged the board.

use super::action::{Action, Transfer};
use super::state::App;
use crate::rules::check_board;
use crate::student::Reply;

impl App {
    /// Whether `action` depends on an answer that the student's function has yet to give.
    pub fn must_wait(&self, action: Action) -> bool {
        let play = &self.scene().play;
        let depends_on_answer = if let Action::Click { target, .. } = action {
            // A queen may be placed only if it is not "The End".
            play.is_free(play.square_of(target)) && self.can_lock_board()
        } else {
            action == Action::Transfer(Transfer::Screenshot)
        };
        depends_on_answer && self.workspace.awaits_answer()
    }

    /// Two clicks can fall within one frame, so the built-in `check_board` is called between them
    /// too. Only the frames' own calls are counted.
    pub fn call_check_board_between_inputs(&mut self) {
        let is_built_in = self.checker_file().is_none();
        if is_built_in && self.screen().is_assignment() && self.workspace.reply().is_none() {
            let board = self.scene().play.position().board.clone();
            let is_safe = check_board(&board.to_bools()) == Ok(true);
            self.workspace.latest_call = Some((board, Reply::Answer(is_safe).into()));
        }
    }
}
