//! The board in Play, and the changes to it that can be undone.

use std::sync::Arc;

use super::challenge::Challenge;
use super::history::{Edit, History};
use crate::app::position::{Position, Setup};
use crate::rules::{Board, Mark, Problem, Puzzle, Square};

pub(super) struct BoardEditor {
    pub position: Position,
    pub history: History,
    pub challenge: Option<Challenge>,
}

impl BoardEditor {
    /// Replaces the rules and the board, as one edit. A challenge's pieces stay.
    pub fn replace(&mut self, problem: Problem, mut board: Board) {
        if let Some(challenge) = &self.challenge {
            for (square, mark) in challenge.locked.pieces() {
                board[square] = mark;
            }
        }
        let old = (self.position.problem, &*self.position.board);
        if let Some(edit) = Edit::between(old, (problem, &board)) {
            self.history.record([Arc::new(edit)]);
            self.position = Position::new(problem, board);
        }
    }

    pub fn replace_board(&mut self, board: Board) {
        self.replace(self.position.problem, board);
    }

    pub fn put(&mut self, square: Square, mark: Mark) {
        self.replace_board(self.position.board.changed(square, mark));
    }

    /// A change of rules keeps the pieces. Each size of diagonals is a level, and keeps its attempt.
    pub fn set_up(&mut self, Setup { problem, n }: Setup) {
        let board = if n == self.position.board.n() {
            (*self.position.board).clone()
        } else {
            match problem.puzzle {
                Puzzle::Diagonals => self.history.last_board_of_size(n),
                Puzzle::Queens | Puzzle::Knights | Puzzle::QueenCover => Board::new(n),
            }
        };
        self.replace(problem, board);
    }

    pub fn undo(&mut self) {
        if let Some((problem, board)) = self.history.undo(&self.position.board) {
            self.position = Position::new(problem, board);
        }
    }

    pub fn redo(&mut self) {
        if let Some((problem, board)) = self.history.redo(&self.position.board) {
            self.position = Position::new(problem, board);
        }
    }

    pub fn is_locked(&self, square: Square) -> bool {
        self.challenge.as_ref().is_some_and(|challenge| challenge.locked[square].is_piece())
    }

    /// A board with none of the user's own pieces.
    pub fn blank_board(&self) -> Board {
        match &self.challenge {
            Some(challenge) => challenge.locked.clone(),
            None => Board::new(self.position.board.n()),
        }
    }
}
