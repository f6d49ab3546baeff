//! One puzzle's board, history and search. A scene is a value: all four share this code.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Activity, SceneDescription};
use crate::app::play::{History, Step};
use crate::app::position::{Position, Setup, sizes};
use crate::app::watch::WatchDescription;
use crate::app::{Camera, Notices, Watch, WatchSettings};
use crate::rules::{Board, Mark, Problem, Puzzle, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Play,
    Watch,
}

pub(crate) struct Scene {
    pub play: Position,
    pub history: History,
    pub mode: Mode,
    pub watch: Watch,
    /// The pieces of a challenge, which every change keeps.
    pub locked: Option<Board>,
    pub camera: Camera,
    pub cursor: Square,
    /// The cursor appears once the keyboard is used.
    pub shows_cursor: bool,
}

impl Scene {
    pub fn new(puzzle: Puzzle) -> Self {
        let n = match puzzle {
            Puzzle::Queens => 4,
            Puzzle::Diagonals => 3,
            Puzzle::Knights | Puzzle::QueenCover => puzzle.classic_n(),
        };
        Self::with(
            Position::new(puzzle.into(), Board::new(n)),
            History::default(),
            WatchSettings::default(),
        )
    }

    pub fn with(play: Position, history: History, settings: WatchSettings) -> Self {
        let camera = Camera::whole(play.board.n());
        Self {
            watch: Watch::new(play.setup(), settings),
            play,
            history,
            mode: Mode::Play,
            locked: None,
            camera,
            cursor: Square::default(),
            shows_cursor: false,
        }
    }

    pub fn describe(&self) -> SceneDescription {
        let activity = match self.watching() {
            Some(watch) => Activity::Watch(Box::new(watch.describe())),
            None => Activity::Play,
        };
        SceneDescription { problem: self.play.problem, board: (*self.play.board).clone(), activity }
    }

    pub fn open_watch(&mut self, description: &WatchDescription, notices: &mut Notices) {
        self.mode = Mode::Watch;
        self.watch.follow_play(self.play.setup());
        self.watch.open(description, notices);
    }

    pub fn puzzle(&self) -> Puzzle {
        self.play.problem.puzzle
    }

    /// The rules and the size of the board on screen.
    pub fn setup(&self) -> (Problem, usize) {
        let setup = match self.mode {
            Mode::Play => self.play.setup(),
            Mode::Watch => self.watch.setup(),
        };
        (setup.problem, setup.n)
    }

    pub fn n(&self) -> usize {
        self.setup().1
    }

    /// Changes the rules or the size on screen. Watch refuses what it cannot show.
    pub fn set_up(&mut self, problem: Problem, n: usize) -> Result<(), String> {
        if self.mode == Mode::Watch {
            self.watch.set_up(Setup { problem, n })?;
        } else {
            self.commit(problem, self.board_of_size(n));
        }
        Ok(())
    }

    /// Each level of diagonals keeps its attempt.
    fn board_of_size(&self, n: usize) -> Board {
        match self.puzzle() {
            _ if n == self.play.board.n() => (*self.play.board).clone(),
            Puzzle::Diagonals => self.history.attempt_at(n),
            Puzzle::Queens | Puzzle::Knights | Puzzle::QueenCover => Board::new(n),
        }
    }

    /// Coming back from Watch, a blank board takes on its rules and size. Any other stays as it was.
    pub fn enter(&mut self, mode: Mode) {
        let (problem, n) = self.setup();
        self.mode = mode;
        if mode == Mode::Play && self.play.verdict.pieces.is_empty() && !self.can_redo() {
            self.commit(problem, self.board_of_size(n));
        }
    }

    pub fn sizes(&self) -> RangeInclusive<usize> {
        sizes(self.puzzle())
    }

    pub fn watching(&self) -> Option<&Watch> {
        (self.mode == Mode::Watch).then_some(&self.watch)
    }

    pub fn watching_mut(&mut self) -> Option<&mut Watch> {
        (self.mode == Mode::Watch).then_some(&mut self.watch)
    }

    /// The board on screen.
    pub fn shown(&self) -> &Position {
        self.watching().map_or(&self.play, Watch::position)
    }

    pub fn can_undo(&self) -> bool {
        !self.history.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.redo.is_empty()
    }

    /// Replaces the board, as one step that can be undone.
    pub fn commit(&mut self, problem: Problem, mut board: Board) {
        for (square, mark) in self.locked.iter().flat_map(Board::pieces) {
            board[square] = mark;
        }
        if let Some(step) = Step::between((self.play.problem, &self.play.board), (problem, &board))
        {
            self.history.record([Arc::new(step)]);
            self.set(problem, board);
        }
    }

    pub fn is_locked(&self, square: Square) -> bool {
        self.locked.as_ref().is_some_and(|locked| locked[square].is_piece())
    }

    /// Whether the user may pick up what is on `square`.
    pub fn can_lift(&self, square: Square) -> bool {
        self.mode == Mode::Play
            && square.is_within(self.n())
            && self.play.board[square].is_piece()
            && !self.is_locked(square)
    }

    /// One move, onto an empty square only.
    pub fn move_piece(&mut self, from: Square, to: Square) {
        let board = &self.play.board;
        if self.can_lift(from) && to.is_within(board.n()) && !board[to].is_piece() {
            let board = board.changed(to, board[from]).changed(from, Mark::Empty);
            (self.cursor, self.shows_cursor) = (to, false);
            self.commit(self.play.problem, board);
        }
    }

    pub fn travel(&mut self, forwards: bool) {
        if let Some((problem, board)) = self.history.travel(&self.play.board, forwards) {
            self.set(problem, board);
        }
    }

    fn set(&mut self, problem: Problem, board: Board) {
        if board.n() != self.play.board.n() {
            self.cursor = Square::default();
        }
        self.play = Position::new(problem, board);
    }

    /// Puts the keyboard cursor on `square`, and that in view.
    pub fn point_at(&mut self, square: Square) {
        self.cursor = square;
        self.camera.follow(square);
    }

    pub fn move_cursor(&mut self, down: isize, right: isize) {
        let from = if self.camera.is_zoomed() && !self.camera.shows(self.cursor) {
            self.camera.middle_square()
        } else {
            self.cursor
        };
        self.shows_cursor = true;
        self.point_at(from.offset(down, right, self.n()).unwrap_or(from));
    }

    /// Makes the camera and the search match the board and the settings. A search that cannot be
    /// watched ends Watch.
    pub fn sync(&mut self, notices: &mut Notices) {
        self.watch.follow_play(self.play.setup());
        if self.mode == Mode::Watch
            && let Err(refusal) = self.watch.sync_with(&self.play, notices)
        {
            self.mode = Mode::Play;
            notices.show_error(refusal);
        }
        if !self.camera.is_of_size(self.n()) {
            self.camera = Camera::whole(self.n());
        }
    }
}
