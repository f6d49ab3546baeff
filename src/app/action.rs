//! Everything that a key, a button or a test can ask for.

use std::ops::RangeInclusive;

use super::{CameraMove, Figure, ImageFormat, Mode, Playback, Scene, TextPane, WatchAction};
use crate::notation::Format;
use crate::rules::{Cover, Goal, Puzzle, Square};
use crate::search::walk::MAX_PICKS;
use crate::search::watch::MAX_STEP;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Scene(Puzzle),
    Mode(Mode),
    SwitchMode,
    /// Gives a square its next mark, or its previous one. With no square, the cursor's.
    Cycle {
        square: Option<Square>,
        backwards: bool,
    },
    MovePiece {
        from: Square,
        to: Square,
    },
    MoveCursor {
        down: isize,
        right: isize,
    },
    Camera(CameraMove),
    Undo,
    Redo,
    Restart,
    Fill,
    Cover(Cover),
    Goal(Goal),
    Toggle(Switch),
    Watch(WatchAction),
    Slower,
    Faster,
    NextPane,
    Set(NumberField, u64),
    Nudge(NumberField, i64),
    Hint,
    Solve,
    /// From an empty board, when the user's pieces allow no solution.
    SolveAfresh,
    CancelSearch,
    TestChecker,
    CancelTest,
    /// Puts the board that failed the test into Play.
    ShowCounterexample,
    /// Starts to step through the student's function, or goes back to playing.
    ToggleDebugger,
    /// Puts this row at the top of the pane.
    Scroll(TextPane, usize),
    File(FileAction),
    Playback(Playback),
    TakeIntoPlay,
    Open(Dialog),
    /// A digit or, with `None`, Backspace, in the number dialog.
    Type(Option<u8>),
    Confirm,
    /// Closes a dialog; or else stops the work on screen and clears the message.
    Dismiss,
    FullScreen,
    Present,
    Blank,
    Lesson(LessonAction),
    /// A character or, with `None`, Backspace, in a stop's caption.
    Write(Option<char>),
    Transfer(Transfer),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FileAction {
    /// In the system's dialog.
    Choose,
    Reopen,
    Close,
    /// Opens the folder that files are saved in.
    ShowFolder,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LessonAction {
    Begin(LessonSource),
    Next,
    Previous,
    Leave,
    /// The last one of the user's own lesson.
    RemoveStop,
    Add {
        is_challenge: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LessonSource {
    Shipped(usize),
    Own,
}

/// What goes to a file or the clipboard, or comes from there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Transfer {
    Screenshot,
    SaveZip,
    SaveText,
    SaveFigure(Figure, ImageFormat),
    SaveFilm(Figure),
    SaveLicences,
    SaveLesson(LessonSource),
    Copy(Format),
    CopyLink,
    Paste,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Switch {
    AttackedSquares,
    ListOfLists,
    KeepPlaying,
    SolutionsLeft,
    AttackCounts,
    DarkTheme,
    Animation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    Help,
    Export,
    WalkOptions,
    Lessons,
    /// Of the stop that is being added.
    Caption,
    /// Says what is wrong with the zip, before it is saved.
    Zip,
    Number {
        field: NumberField,
        typed: Option<u64>,
    },
}

/// A number that the user can set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NumberField {
    Size,
    Target,
    Seed,
    Games,
    Picks,
    Step,
    /// Of a GIF.
    FirstStep,
    LastStep,
}

impl NumberField {
    pub const fn ask(self) -> Action {
        Action::Open(Dialog::Number { field: self, typed: None })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Size => "Size",
            Self::Target => "Target",
            Self::Seed => "Seed",
            Self::Games => "Games",
            Self::Picks => "Picks",
            Self::Step => "Go to step",
            Self::FirstStep => "First step",
            Self::LastStep => "Last step",
        }
    }

    pub fn range(self, scene: &Scene) -> RangeInclusive<u64> {
        match self {
            Self::Size => *scene.sizes().start() as u64..=*scene.sizes().end() as u64,
            Self::Target => 1..=scene.n().pow(2) as u64,
            Self::Seed => 0..=u64::MAX,
            Self::Games => super::watch::GAMES_RANGE,
            Self::Picks => 1..=MAX_PICKS.into(),
            Self::Step | Self::FirstStep | Self::LastStep => {
                0..=scene.watching().map_or(0, |watch| {
                    watch
                        .playhead()
                        .last_step
                        .unwrap_or(MAX_STEP)
                        .max(watch.playhead().furthest_step)
                })
            }
        }
    }

    pub fn value(self, scene: &Scene) -> u64 {
        match self {
            Self::Size => scene.n() as u64,
            Self::Target => scene.watch.settings.target_on(scene.n()) as u64,
            Self::Seed => scene.watch.settings.seed,
            Self::Games => scene.watch.settings.games,
            Self::Picks => scene.watch.settings.picks.into(),
            Self::Step => scene.watching().map_or(0, |watch| watch.playhead().step),
            Self::FirstStep => scene.watching().map_or(0, |watch| *watch.gif_steps().start()),
            Self::LastStep => scene.watching().map_or(0, |watch| *watch.gif_steps().end()),
        }
    }
}
