//! Everything that a key, a button or a test can ask for.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{CameraMove, Mode, PaneKind, Scene, TextPane};
use crate::notation::Format;
use crate::rules::{Cover, Goal, Puzzle, Square};
use crate::search::walk::MAX_PICKS;
use crate::search::watch::{MAX_STEP, Method, Until};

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
    Method(Method),
    Show(PaneKind),
    NextPane,
    /// Stops the random walk after a number of picks, or when the board is minimal.
    StopAfterPicks(bool),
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
pub(crate) enum Playback {
    RunOrPause,
    Step,
    Back,
    /// To this fraction of the timeline.
    Seek(f64),
    Jump(Until),
    Slower,
    Faster,
    /// Plays a game that has not been played yet.
    NewGame,
    /// Empties the graph and goes back to the first game, so that the same seed gives the same again.
    ClearGames,
    /// Starts a series of games, or stops it if it is running.
    PlayGames,
    PlayUntil(Goal),
    /// Replays a game that left this many pieces.
    Replay(usize),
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

/// A picture for a slide.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Figure {
    Board,
    Tree,
    Costs,
    Graph,
}

impl Figure {
    pub fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Tree => "tree",
            Self::Costs => "costs",
            Self::Graph => "graph",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ImageFormat {
    Png,
    Svg,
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
    Pruning,
    EmptyFirst,
    StartFromPlay,
    PauseAtSolutions,
    PublishedRow,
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
            Self::Games => 1..=super::watch::MAX_GAMES,
            Self::Picks => 1..=MAX_PICKS.into(),
            Self::Step | Self::FirstStep | Self::LastStep => {
                0..=scene.watching().map_or(0, |watch| {
                    watch.length().unwrap_or(MAX_STEP).max(watch.timeline.furthest())
                })
            }
        }
    }

    pub fn value(self, scene: &Scene) -> u64 {
        match self {
            Self::Size => scene.n() as u64,
            Self::Target => scene.settings.target_on(scene.n()) as u64,
            Self::Seed => scene.settings.seed,
            Self::Games => scene.settings.games,
            Self::Picks => scene.settings.picks.into(),
            Self::Step => scene.watching().map_or(0, |watch| watch.timeline.step()),
            Self::FirstStep => scene.watching().map_or(0, |watch| *watch.reel_steps().start()),
            Self::LastStep => scene.watching().map_or(0, |watch| *watch.reel_steps().end()),
        }
    }
}
