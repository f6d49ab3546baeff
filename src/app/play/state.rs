//! The state of one scene's Play, and what the user's actions do to it.

use super::challenge::Challenge;
use super::editor::BoardEditor;
use super::hints::{Hints, Suggestion};
use super::history::History;
use crate::app::camera::Camera;
use crate::app::position::{Position, Setup};
use crate::rules::{Board, Mark, Problem, Square, Verdict};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PlayAction {
    MovePiece {
        from: Square,
        to: Square,
    },
    MoveCursor {
        down: isize,
        right: isize,
    },
    /// Shows the cursor on a square that has been given the focus.
    PutCursor(Square),
    Undo,
    Redo,
    /// Puts a piece on every square of a covering puzzle.
    Fill,
    Hint,
    Solve,
    /// Does what a second Solve does once the user's pieces are known to allow no solution, which is
    /// to solve from an empty board. It has a button that is offered only then.
    SolveAfresh,
    CancelSearch,
}

/// The square that is clicked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ClickTarget {
    /// The mouse names its square.
    Square(Square),
    /// The keyboard clicks wherever the cursor is.
    Cursor,
}

pub(crate) struct Play {
    editor: BoardEditor,
    /// The board of a lesson's stop, to which Restart goes back.
    lesson_board: Option<Position>,
    pub hints: Hints,
    pub cursor: Square,
    /// The cursor appears once the keyboard is used.
    pub shows_cursor: bool,
}

impl Play {
    pub fn new(position: Position, history: History) -> Self {
        Self {
            editor: BoardEditor { position, history, challenge: None },
            lesson_board: None,
            hints: Hints::default(),
            cursor: Square::default(),
            shows_cursor: false,
        }
    }

    pub fn for_lesson(position: Position, challenge: Option<Challenge>) -> Self {
        let mut play = Self::new(position.clone(), History::default());
        play.editor.challenge = challenge;
        play.lesson_board = Some(position);
        play
    }

    pub fn position(&self) -> &Position {
        &self.editor.position
    }

    pub fn problem(&self) -> Problem {
        self.position().problem
    }

    pub fn board(&self) -> &Board {
        &self.position().board
    }

    pub fn verdict(&self) -> &Verdict {
        &self.position().verdict
    }

    pub fn history(&self) -> &History {
        &self.editor.history
    }

    /// Takes a longer history that leads to the same board, such as one with another window's moves.
    pub fn set_history(&mut self, history: History) {
        self.editor.history = history;
    }

    pub fn can_undo(&self) -> bool {
        !self.history().undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history().redo.is_empty()
    }

    pub fn challenge(&self) -> Option<&Challenge> {
        self.editor.challenge.as_ref()
    }

    /// Returns `None` if there is no challenge.
    pub fn is_challenge_met(&self) -> Option<bool> {
        Some(self.challenge()?.is_met_by(self.position()))
    }

    pub fn is_locked(&self, square: Square) -> bool {
        self.editor.is_locked(square)
    }

    /// Whether `square` is on the board, and holds no piece.
    pub fn is_free(&self, square: Square) -> bool {
        square.is_within(self.board().n()) && !self.board()[square].is_piece()
    }

    /// Whether `square` holds a piece that the user may pick up.
    pub fn can_lift(&self, square: Square) -> bool {
        square.is_within(self.board().n())
            && self.board()[square].is_piece()
            && !self.is_locked(square)
    }

    pub fn update(&mut self, action: PlayAction, camera: &mut Camera) {
        match action {
            PlayAction::MovePiece { from, to } => self.move_piece(from, to),
            PlayAction::MoveCursor { down, right } => self.move_cursor(down, right, camera),
            PlayAction::PutCursor(square) => {
                self.select(ClickTarget::Square(square), camera);
                self.shows_cursor = true;
            }
            PlayAction::Undo => self.editor.undo(),
            PlayAction::Redo => self.editor.redo(),
            PlayAction::Fill => {
                let piece = self.problem().puzzle.piece();
                self.editor.replace_board(Board::filled(self.board().n(), piece));
            }
            PlayAction::Hint => self.hints.hint(&mut self.editor),
            PlayAction::Solve | PlayAction::SolveAfresh => self.hints.solve(&self.editor),
            PlayAction::CancelSearch => self.hints.cancel(),
        }
    }

    /// Makes one move, which can be undone.
    pub fn put(&mut self, square: Square, mark: Mark) {
        self.editor.put(square, mark);
    }

    /// Gives `square` the puzzle's next mark, or its previous one.
    pub fn cycle(&mut self, square: Square, backwards: bool) {
        let marks = self.problem().puzzle.marks();
        let index = marks.iter().position(|&mark| mark == self.board()[square]).unwrap_or(0);
        let next = if backwards { index + marks.len() - 1 } else { index + 1 };
        self.put(square, marks[next % marks.len()]);
    }

    /// Replaces the rules and the board, as one edit that can be undone.
    pub fn replace(&mut self, problem: Problem, board: Board) {
        self.editor.replace(problem, board);
    }

    pub fn set_up(&mut self, setup: Setup) {
        self.editor.set_up(setup);
    }

    pub fn restart(&mut self) {
        let board = match &self.lesson_board {
            Some(start) if start.setup() == self.position().setup() => (*start.board).clone(),
            _ => Board::new(self.board().n()),
        };
        self.editor.replace_board(board);
    }

    pub fn square_of(&self, target: ClickTarget) -> Square {
        match target {
            ClickTarget::Square(square) => square,
            ClickTarget::Cursor => self.cursor,
        }
    }

    /// Puts the cursor on the square that was clicked, and returns that square if the board has it.
    /// The keyboard also shows the cursor, and brings it into view.
    pub fn select(&mut self, target: ClickTarget, camera: &mut Camera) -> Option<Square> {
        let square = self.square_of(target);
        if !square.is_within(self.board().n()) {
            return None;
        }
        self.cursor = square;
        self.shows_cursor = target == ClickTarget::Cursor;
        if self.shows_cursor {
            camera.follow(square);
        }
        Some(square)
    }

    /// Forgets what was about an earlier board.
    pub fn sync(&mut self) {
        self.hints.sync_with(&self.editor.position);
        if !self.cursor.is_within(self.board().n()) {
            self.cursor = Square::default();
        }
    }

    /// Shows what Hint or Solve has found, if its search has ended.
    pub fn show_search_result(&mut self, camera: &mut Camera) {
        let suggestion = self.hints.show_result(&mut self.editor);
        if let Some(square) = suggestion.and_then(Suggestion::square) {
            self.cursor = square;
            camera.follow(square);
        }
    }

    fn move_piece(&mut self, from: Square, to: Square) {
        if !self.can_lift(from) || !self.is_free(to) {
            return;
        }
        let mut board = self.board().clone();
        board[to] = board[from];
        board[from] = Mark::Empty;
        self.editor.replace_board(board);
        self.cursor = to;
        self.shows_cursor = false;
    }

    fn move_cursor(&mut self, down: isize, right: isize, camera: &mut Camera) {
        if camera.is_zoomed() && !camera.shows(self.cursor) {
            self.cursor = camera.middle_square();
        }
        if let Some(next) = self.cursor.offset(down, right, self.board().n()) {
            self.cursor = next;
        }
        self.shows_cursor = true;
        camera.follow(self.cursor);
    }
}
