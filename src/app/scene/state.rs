//! One puzzle's board, history and search. A scene is a value: all four share this code.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Activity, SceneDescription};
use crate::app::Playback;
use crate::app::play::{History, Step};
use crate::app::watch::{Start, WatchDescription};
use crate::app::{Camera, PaneKind, Watch, WatchSettings};
use crate::rules::{Board, MAX_N, Mark, Problem, Puzzle, Square, Verdict};
use crate::search::watch::{Stepper, Until};

/// The sizes that a scene can have.
pub(crate) fn sizes(puzzle: Puzzle) -> RangeInclusive<usize> {
    match puzzle {
        Puzzle::Queens => 4..=MAX_N,
        Puzzle::Diagonals | Puzzle::Knights | Puzzle::QueenCover => 1..=100,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Play,
    Watch,
}

/// A board and its verdict. Every change makes a new `Arc`, so work done on a board can tell
/// whether it is still the one on screen.
#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub problem: Problem,
    pub board: Arc<Board>,
    pub verdict: Arc<Verdict>,
}

impl Position {
    pub fn new(problem: Problem, board: Board) -> Self {
        Self { problem, verdict: Arc::new(Verdict::of(problem, &board)), board: Arc::new(board) }
    }

    pub fn of(stepper: &Stepper) -> Self {
        Self::new(stepper.problem(), stepper.board())
    }

    pub fn is_of(&self, board: &Arc<Board>) -> bool {
        Arc::ptr_eq(&self.board, board)
    }
}

fn nothing_to_watch(obstacle: String) -> String {
    format!("Nothing to watch: {obstacle}.")
}

fn cannot_start(obstacle: String) -> String {
    format!("The search cannot start from Play: {obstacle}.")
}

pub(crate) struct Scene {
    pub play: Position,
    pub history: History,
    pub mode: Mode,
    /// Kept in Play too, so that a class can come back to it.
    pub watch: Option<Watch>,
    /// The rules and the size chosen in Watch, which leave the hidden Play board alone.
    watched: Option<(Problem, usize)>,
    pub settings: WatchSettings,
    /// Whether the search keeps the pieces that are in Play.
    pub starts_from_play: bool,
    /// The panes that the user has asked for, of which a screen shows those that it can.
    pub panes: Vec<PaneKind>,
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
            play,
            history,
            mode: Mode::Play,
            watch: None,
            watched: None,
            settings,
            starts_from_play: false,
            locked: None,
            panes: Vec::new(),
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

    pub fn open_watch(&mut self, description: &WatchDescription) {
        let given = description.given();
        self.mode = Mode::Watch;
        self.settings = description.settings;
        self.watched = Some((description.problem(), given.n()));
        self.starts_from_play = given.count() > 0;
        if let Start::Games(games) = description.start {
            self.settings.games = games;
        }
        let (Ok(()), Some(watch)) = (self.refresh(), self.watching_mut()) else { return };
        match description.start {
            Start::At(until) => watch.go_to(description.game, until),
            Start::Playing { first, last } => {
                watch.go_to(description.game, Until::Step(first));
                watch.then_run_to(last);
            }
            Start::Games(_) => watch.control(Playback::PlayGames),
            Start::GamesUntil(goal) => watch.control(Playback::PlayUntil(goal)),
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.play.problem.puzzle
    }

    /// The rules and the size of the board on screen.
    pub fn setup(&self) -> (Problem, usize) {
        let chosen = self.watched.filter(|_| self.mode == Mode::Watch);
        chosen.unwrap_or((self.play.problem, self.play.board.n()))
    }

    pub fn n(&self) -> usize {
        self.setup().1
    }

    /// Changes the rules or the size on screen. Watch refuses what it cannot show.
    pub fn set_up(&mut self, problem: Problem, n: usize) -> Result<(), String> {
        if self.mode == Mode::Watch {
            self.settings.subject(problem, Board::new(n)).map_err(nothing_to_watch)?;
            self.starts_from_play &= n == self.n();
            self.watched = Some((problem, n));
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

    /// The search takes on the size in Play too.
    pub fn start_from_play(&mut self, is_wanted: bool) -> Result<(), String> {
        if is_wanted {
            self.settings
                .subject(self.play.problem, (*self.play.board).clone())
                .map_err(cannot_start)?;
            self.watched = None;
        }
        self.starts_from_play = is_wanted;
        Ok(())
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
        self.watch.as_ref().filter(|_| self.mode == Mode::Watch)
    }

    pub fn watching_mut(&mut self) -> Option<&mut Watch> {
        self.watch.as_mut().filter(|_| self.mode == Mode::Watch)
    }

    /// The board on screen.
    pub fn shown(&self) -> &Position {
        self.watching().map_or(&self.play, |watch| &watch.shown)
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
        if (problem, board.n()) != (self.play.problem, self.play.board.n()) {
            self.watched = None;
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
            self.camera.middle()
        } else {
            self.cursor
        };
        self.shows_cursor = true;
        self.point_at(from.offset(down, right, self.n()).unwrap_or(from));
    }

    /// Makes the camera and the search match the board and the settings. A search that cannot be
    /// watched ends Watch.
    pub fn refresh(&mut self) -> Result<(), String> {
        let (problem, n) = self.setup();
        if !self.camera.is_of_size(n) {
            self.camera = Camera::whole(n);
        }
        if self.mode == Mode::Play {
            return Ok(());
        }
        let afresh = self.settings.subject(problem, Board::new(n)).map_err(nothing_to_watch);
        let afresh = afresh.inspect_err(|_| self.mode = Mode::Play)?;
        let from_play = self
            .starts_from_play
            .then(|| self.settings.subject(problem, (*self.play.board).clone()));
        let from_play = from_play.transpose().inspect_err(|_| self.starts_from_play = false);
        let subject = from_play.clone().ok().flatten().unwrap_or(afresh);
        let watch = self.watch.get_or_insert_with(|| Watch::new(subject.clone(), self.settings));
        watch.turn_to(subject, self.settings);
        watch.count_costs(self.panes.contains(&PaneKind::Costs));
        from_play.map(|_| ()).map_err(cannot_start)
    }
}
