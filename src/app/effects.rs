//! What the state asks of a platform, and what the platform reports.

use std::path::PathBuf;
use std::sync::Arc;

use super::device::Device;
use super::figure::{Figure, ImageFormat};
use super::hand_in::ScreenshotInfo;
use super::job::{BoardQuestion, JobId, Work};
use super::kept_code::{KeepingEvent, KeptCode, KeptScreenshots};
use super::lesson::Lesson;
use super::position::Position;
use super::saved::Snapshot;
use super::watch::Gif;
use crate::notation::{Format, Reading};
use crate::rules::Puzzle;
use crate::search::TaskOutput;
use crate::student::own_search::SearchReport;
use crate::student::{Call, ExamReport, Submission};

#[derive(Debug)]
#[allow(dead_code, reason = "each platform has some that it never reads")]
pub(crate) enum Effect {
    Start(JobId, Work),
    Cancel(JobId),
    /// Calls the student's `check_board`.
    Ask(BoardQuestion),
    /// There will be no question for some time, so Python can be ended.
    StopAsking,
    /// Saves a new file, whose name begins with `stem`.
    Save {
        stem: String,
        contents: FileContents,
    },
    /// Opens the folder that files are saved in.
    ShowFolder,
    /// Opens the system's dialog for choosing a file, in the folder of `near`.
    ChooseFile {
        near: Option<PathBuf>,
    },
    /// Reads a file. A board in it is taken to be of this puzzle, unless it shows otherwise.
    Read(PathBuf, Puzzle),
    /// Keeps the path of the student's file for the next launch.
    Remember(Option<PathBuf>),
    Copy(Position, Format),
    /// Puts this after the `#` of the page's address, and copies the address.
    CopyLink(String),
    /// Reads the clipboard as a board, which is of this puzzle unless it shows otherwise.
    Paste(Puzzle),
    /// Reads the clipboard as text, for a dialog's box.
    PasteText,
    /// Keeps `now` for the next launch. `base` is what this window last read or kept.
    Store {
        base: Snapshot,
        now: Snapshot,
    },
    /// Keeps the student's code in the browser, or forgets it.
    KeepCode(Option<KeptCode>),
    KeepScreenshots(KeptScreenshots),
}

/// What a file that is being saved holds.
#[derive(Debug)]
pub(crate) enum FileContents {
    /// The window as it is in this frame. A screenshot of queens comes with what it counts as.
    Screenshot(Option<ScreenshotInfo>),
    /// The figure as it is in this frame.
    Figure(Figure, ImageFormat),
    Gif(Gif),
    /// A board, as text.
    Text(Position),
    Licences,
    /// The text of a lesson.
    Lesson(String),
    /// The main file of the student's code.
    Code(Arc<Submission>),
    /// The student's code, and the screenshots by name.
    Zip(Option<Arc<Submission>>, Vec<(PathBuf, Vec<u8>)>),
}

impl FileContents {
    /// The word for the file in a message.
    pub(super) fn noun(&self) -> &'static str {
        match self {
            Self::Screenshot(_) => "screenshot",
            Self::Figure(..) => "picture",
            Self::Gif(_) => "GIF",
            Self::Text(_) => "board",
            Self::Licences => "licences",
            Self::Lesson(_) => "lesson",
            Self::Code(_) => "Python file",
            Self::Zip(..) => "zip",
        }
    }
}

/// What a platform reports. Each error is in words for the user.
#[derive(Debug)]
#[allow(dead_code, reason = "each platform has some that it never sends")]
pub(crate) enum Event {
    /// This fraction of a job is done.
    Progressed(JobId, f32),
    /// A search has a result, which may not be its last.
    Found(JobId, TaskOutput),
    /// The test of the student's function has finished.
    Examined(JobId, ExamReport),
    /// A call has been recorded for Step through.
    Recorded(JobId, Box<Call>),
    /// The student's own search has been run.
    Traced(JobId, Box<SearchReport>),
    /// The student's file has changed, or has gone.
    Reread(JobId, Result<Arc<Submission>, String>),
    /// A job has ended, with or without a result.
    Ended(JobId),
    /// The student's `check_board` has answered.
    Replied(BoardQuestion, Box<Call>),
    /// The system's dialog has closed. There is no path if it was cancelled.
    Chosen(Result<Option<PathBuf>, String>),
    Dropped(Vec<PathBuf>),
    Opened(PathBuf, Result<Opened, String>),
    /// The page's address has this after its `#`.
    Linked(String),
    /// The clipboard has been read as a board, while this puzzle was on screen.
    Pasted(Puzzle, Result<Reading, String>),
    PastedText(Result<String, String>),
    /// The box of a page's dialog now holds this text.
    Typed(String),
    /// The page's editor now holds this text, which was typed over the revision with this number.
    Edited(u64, String),
    Keeping(KeepingEvent),
    Saved(FileContents, Result<SavedFile, String>),
    Copied(Result<Format, String>),
    LinkCopied(Result<LinkReach, String>),
    Remembered(Result<(), String>),
    /// This state is kept now. It may hold another window's work too.
    Stored(Result<Snapshot, String>),
    /// The browser's window has been resized, zoomed or scrolled, or its user's settings have changed.
    DeviceChanged(Device),
    /// The user is to be told how something slow is getting on.
    Status(String),
    /// That slow thing is done.
    StatusEnded,
    /// The user is to be told of an error that answers no effect.
    Error(String),
}

/// What a file turned out to hold.
#[derive(Debug)]
pub(crate) enum Opened {
    Code(Arc<Submission>),
    Board(Reading),
    Lesson(Lesson),
}

#[derive(Debug)]
pub(crate) struct SavedFile {
    pub path: PathBuf,
    /// The bytes of the file, of which the hand-in keeps a screenshot's for its zip.
    pub bytes: Vec<u8>,
    /// Whether this is a download from a frame, which the site around it may have stopped unseen.
    pub may_be_blocked: bool,
}

/// Where a link to a scene can be opened.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page has links"))]
pub(crate) enum LinkReach {
    Anywhere,
    /// The page is a file, and the link holds its path.
    ThisComputer,
}
