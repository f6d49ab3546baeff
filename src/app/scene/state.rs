//! One puzzle's Play and Watch, one of which is on screen. All four puzzles share this code.

use std::ops::RangeInclusive;

use super::description::{Activity, SceneDescription};
use crate::app::camera::Camera;
use crate::app::job::JobSlot;
use crate::app::notice::Notices;
use crate::app::play::{Challenge, History, Play};
use crate::app::position::{Position, Setup, sizes};
use crate::app::watch::{Watch, WatchDescription, WatchSettings};
use crate::rules::{Board, Puzzle, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Play,
    Watch,
}

pub(crate) struct Scene {
    pub play: Play,
    pub watch: Watch,
    mode: Mode,
    pub camera: Camera,
}

impl Scene {
    /// The scene that a new user finds.
    pub fn new(puzzle: Puzzle) -> Self {
        let n = match puzzle {
            Puzzle::Queens => 4,
            Puzzle::Diagonals => 3,
            Puzzle::Knights | Puzzle::QueenCover => puzzle.classic_n(),
        };
        let position = Position::new(puzzle.into(), Board::new(n));
        Self::in_play(Play::new(position, History::default()), WatchSettings::default())
    }

    pub fn in_play(play: Play, settings: WatchSettings) -> Self {
        let setup = play.position().setup();
        let watch = Watch::new(setup, settings);
        Self { play, watch, mode: Mode::Play, camera: Camera::whole(setup.n) }
    }

    /// The scene of a lesson's stop, as it first appears.
    pub fn for_lesson(description: &SceneDescription, notices: &mut Notices) -> Self {
        let SceneDescription { problem, board, activity } = description;
        let challenge = match *activity {
            Activity::Challenge { target } => Some(Challenge { locked: board.clone(), target }),
            Activity::Play | Activity::Watch(_) => None,
        };
        let play = Play::for_lesson(Position::new(*problem, board.clone()), challenge);
        let mut scene = Self::in_play(play, WatchSettings::default());
        if let Activity::Watch(watch) = activity {
            scene.open_watch(watch, notices);
        }
        scene
    }

    /// Describes what is on screen. A challenge is described as its board alone.
    pub fn describe(&self) -> SceneDescription {
        let activity = match self.mode {
            Mode::Play => Activity::Play,
            Mode::Watch => Activity::Watch(Box::new(self.watch.describe())),
        };
        SceneDescription {
            problem: self.play.problem(),
            board: self.play.board().clone(),
            activity,
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn puzzle(&self) -> Puzzle {
        self.play.problem().puzzle
    }

    /// Whether this is the queens scene, whose boards `check_board` judges.
    pub fn is_queens(&self) -> bool {
        match self.puzzle() {
            Puzzle::Queens => true,
            Puzzle::Diagonals | Puzzle::Knights | Puzzle::QueenCover => false,
        }
    }

    /// The rules and the size of the board on screen.
    pub fn setup(&self) -> Setup {
        match self.mode {
            Mode::Play => self.play.position().setup(),
            Mode::Watch => self.watch.setup(),
        }
    }

    pub fn n(&self) -> usize {
        self.setup().n
    }

    pub fn sizes(&self) -> RangeInclusive<usize> {
        sizes(self.puzzle())
    }

    /// The board on screen.
    pub fn shown(&self) -> &Position {
        match self.mode {
            Mode::Play => self.play.position(),
            Mode::Watch => self.watch.position(),
        }
    }

    /// Whether the user may pick up what is on `square`.
    pub fn can_lift(&self, square: Square) -> bool {
        self.mode == Mode::Play && self.play.can_lift(square)
    }

    pub fn job_slots(&mut self) -> Vec<JobSlot<'_>> {
        let mut slots = self.play.hints.job_slots();
        slots.extend(self.watch.job_slots());
        slots
    }

    /// Changes the rules or the size on screen. Watch refuses what it cannot show.
    pub fn set_up(&mut self, setup: Setup, notices: &mut Notices) {
        match self.mode {
            Mode::Play => self.play.set_up(setup),
            Mode::Watch => {
                if let Err(refusal) = self.watch.set_up(setup) {
                    notices.show_error(refusal);
                }
            }
        }
    }

    /// On coming back from Watch, a blank board takes on its rules and size. Any other board stays
    /// as it was.
    pub fn set_mode(&mut self, mode: Mode) {
        if mode == self.mode {
            return;
        }
        self.cancel_jobs();
        self.mode = mode;
        let is_blank = self.play.verdict().pieces.is_empty() && !self.play.can_redo();
        if mode == Mode::Play && is_blank {
            self.play.set_up(self.watch.setup());
        }
    }

    /// Shows Play with its board as it is.
    pub fn show_play(&mut self) {
        self.cancel_jobs();
        self.mode = Mode::Play;
    }

    pub fn open_watch(&mut self, description: &WatchDescription, notices: &mut Notices) {
        self.mode = Mode::Watch;
        self.watch.follow_play(self.play.position().setup());
        self.watch.open(description, notices);
    }

    /// Ends every search, so that nothing goes on out of sight.
    pub fn cancel_jobs(&mut self) {
        self.watch.cancel_jobs();
        self.play.hints.cancel();
        self.play.hints.set_counting(false);
    }

    /// Brings Watch up to date with the board and the settings. A search that cannot
    /// be watched ends Watch.
    pub fn sync(&mut self, notices: &mut Notices) {
        self.play.sync();
        self.watch.follow_play(self.play.position().setup());
        if self.mode == Mode::Watch
            && let Err(refusal) = self.watch.sync_with(self.play.position(), notices)
        {
            self.mode = Mode::Play;
            notices.show_error(refusal);
        }
    }

    /// Shows the whole board, if its size has changed.
    pub fn fit_camera_to(&mut self, n: usize) {
        if !self.camera.is_of_size(n) {
            self.camera = Camera::whole(n);
        }
    }
}
