//! Everything that a key, a button or a test can ask for.

use super::camera::CameraMove;
use super::dialog::{Dialog, Keystroke};
use super::figure::{Figure, ImageFormat};
use super::lesson::{LessonAction, LessonSource};
use super::number_field::NumberField;
use super::own_search::OwnSearchAction;
use super::play::{ClickTarget, PlayAction};
use super::player::Playback;
use super::scene::Mode;
use super::scroll::TextPane;
use super::student_file::StudentFileAction;
use super::switches::Switch;
use super::watch::WatchAction;
use crate::notation::Format;
use crate::rules::{Cover, Goal, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    /// Gives a square its next mark, or its previous one.
    Click {
        target: ClickTarget,
        backwards: bool,
    },

    // Each of these belongs to one feature.
    Play(PlayAction),
    Watch(WatchAction),
    Playback(Playback),
    StudentFile(StudentFileAction),
    OwnSearch(OwnSearchAction),
    Lesson(LessonAction),
    File(FileAction),
    Transfer(Transfer),

    // These choose or set up the scene.
    Scene(Puzzle),
    Mode(Mode),
    SwitchMode,
    TakeIntoPlay,
    /// Puts the board of the finding that is shown into Play.
    ShowCounterexample,
    /// Shows the test's next finding, and puts its board into Play.
    NextFinding,
    Restart,
    Cover(Cover),
    Goal(Goal),
    Set(NumberField, u64),
    Nudge(NumberField, i64),
    Slower,
    Faster,

    // These change how it is shown.
    Toggle(Switch),
    NextPane,
    Camera(CameraMove),
    /// Puts this row at the top of the pane.
    Scroll(TextPane, usize),
    FullScreen,
    Present,
    Blank,
    ClearMessage,

    // These work the dialogs.
    /// Opens the dialog, or closes it if it is open.
    Open(Dialog),
    Type(Keystroke),
    Confirm,
    /// Closes a dialog; or else stops the work on screen and clears the message; or else ends Present.
    Dismiss,
}

impl Action {
    /// The action that opens the dialog for typing this number.
    pub const fn ask_for(field: NumberField) -> Self {
        Self::Open(Dialog::Number { field, typed: None })
    }

    /// Whether the action is on offer in a window that shows only the assignment.
    pub fn is_part_of_assignment(self) -> bool {
        match self {
            Self::Play(action) => {
                !matches!(action, PlayAction::Fill | PlayAction::Hint | PlayAction::Solve)
            }
            Self::Toggle(switch) => {
                matches!(switch, Switch::DarkTheme | Switch::Animation | Switch::LetterKeys)
            }
            Self::Open(dialog) => {
                matches!(dialog, Dialog::Help | Dialog::Task | Dialog::Number { .. })
            }
            Self::Scene(puzzle) => puzzle == Puzzle::Queens,
            Self::Transfer(transfer) => transfer != Transfer::SaveText,
            Self::Click { .. }
            | Self::Playback(_)
            | Self::StudentFile(_)
            | Self::File(_)
            | Self::ShowCounterexample
            | Self::NextFinding
            | Self::Restart
            | Self::Set(..)
            | Self::Nudge(..)
            | Self::Slower
            | Self::Faster
            | Self::Camera(_)
            | Self::Scroll(..)
            | Self::FullScreen
            | Self::ClearMessage
            | Self::Type(_)
            | Self::Confirm
            | Self::Dismiss => true,
            Self::Watch(_)
            | Self::OwnSearch(_)
            | Self::Lesson(_)
            | Self::Mode(_)
            | Self::SwitchMode
            | Self::TakeIntoPlay
            | Self::Cover(_)
            | Self::Goal(_)
            | Self::NextPane
            | Self::Present
            | Self::Blank => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FileAction {
    /// Opens the system's dialog for choosing a file.
    Choose,
    /// Opens the student's file that was open last.
    Reopen,
    /// Gives the student the starter to fill in.
    StartNew,
    /// Goes on with opening, starting or closing a file, although edits are lost by that.
    DiscardEdits,
    /// Stores this tab's code, although another tab has changed what was stored.
    KeepThisTab,
    /// Gives up this tab's code for what another tab has stored.
    UseOtherTab,
    /// Closes the student's file.
    Close,
    /// Opens the folder that files are saved in.
    ShowFolder,
}

/// Something that goes to a file or the clipboard, or comes from there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Transfer {
    Screenshot,
    SaveZip,
    /// Saves the file that is in the editor.
    SaveCode,
    SaveText,
    SaveFigure(Figure, ImageFormat),
    SaveGif(Figure),
    SaveLicences,
    SaveLesson(LessonSource),
    Copy(Format),
    CopyLink,
    Paste,
}
