//! Everything that a key, a button or a test can ask for.

use super::{
    CameraMove, Figure, ImageFormat, Mode, NumberField, PlayAction, Playback, TextPane, WatchAction,
};
use crate::notation::Format;
use crate::rules::{Cover, Goal, Puzzle, Square};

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
    Play(PlayAction),
    Camera(CameraMove),
    Restart,
    Cover(Cover),
    Goal(Goal),
    Toggle(Switch),
    Watch(WatchAction),
    Slower,
    Faster,
    NextPane,
    Set(NumberField, u64),
    Nudge(NumberField, i64),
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

impl NumberField {
    pub const fn ask(self) -> Action {
        Action::Open(Dialog::Number { field: self, typed: None })
    }
}
