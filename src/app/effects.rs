//! What the state asks of a platform, and what it hears back.

use std::path::PathBuf;
use std::sync::Arc;

use super::{
    Figure, Film, ImageFormat, JobId, Opened, Position, Question, ScreenshotInfo, Snapshot, Work,
};
use crate::notation::{Format, Reading};
use crate::rules::Puzzle;
use crate::search::Outcome;
use crate::student::{Call, Report, Submission};

#[derive(Debug)]
#[allow(dead_code, reason = "each platform has some that it never reads")]
pub(crate) enum Effect {
    Start(JobId, Work),
    Cancel(JobId),
    /// Calls the student's `check_board`.
    Ask(Question),
    /// There will be no question for some time.
    StopAsking,
    /// Saves a new file, whose name begins with `stem`.
    Save {
        stem: String,
        contents: Contents,
    },
    ShowFolder,
    /// Opens the system's dialog, in the folder of `near`.
    ChooseFile {
        near: Option<PathBuf>,
    },
    /// Reads code, or a board of this puzzle unless it shows otherwise.
    Read(PathBuf, Puzzle),
    /// Keeps the path of the student's file for the next launch.
    Remember(Option<PathBuf>),
    Copy(Position, Format),
    /// Puts this after the `#` of the page's address, and copies the address.
    CopyLink(String),
    /// Reads the clipboard, as a board of this puzzle unless it shows otherwise.
    Paste(Puzzle),
    /// Keeps `now` for the next launch. `base` is what this window last read or kept.
    Store {
        base: Snapshot,
        now: Snapshot,
    },
}

#[derive(Debug)]
pub(crate) enum Contents {
    /// The picture of this frame.
    Screenshot(Option<ScreenshotInfo>),
    /// As it is in this frame.
    Figure(Figure, ImageFormat),
    Film(Film),
    Text(Position),
    Licences,
    Lesson(String),
    /// The code, and the screenshots.
    Zip(Option<Arc<Submission>>, Vec<(PathBuf, Vec<u8>)>),
}

/// Each error is a cause, in words.
#[derive(Debug)]
#[allow(dead_code, reason = "each platform has some that it never sends")]
pub(crate) enum Event {
    Progressed(JobId, f32),
    Found(JobId, Outcome),
    Examined(JobId, Report),
    Ended(JobId),
    Replied(Question, Box<Call>),
    Recorded(JobId, Box<Call>),
    /// The student's file has changed, or has gone.
    Reread(JobId, Result<Arc<Submission>, String>),
    Chosen(Result<Option<PathBuf>, String>),
    Dropped(Vec<PathBuf>),
    Opened(PathBuf, Result<Opened, String>),
    Remembered(Result<(), String>),
    Saved(Result<SavedFile, String>),
    Copied(Result<Format, String>),
    LinkCopied(Result<(), String>),
    /// What follows the `#` of the page's address.
    Linked(String),
    /// How something that takes time is getting on.
    Update(String),
    /// With the puzzle that was on screen when it was asked for.
    Pasted(Puzzle, Result<Reading, String>),
    /// What is kept now, which may hold another window's work too.
    Stored(Result<Snapshot, String>),
    /// Something that the user has to be told, such as that the saved state could not be used.
    Trouble(String),
}

#[derive(Debug)]
pub(crate) struct SavedFile {
    /// Such as "screenshot" or "zip".
    pub kind: &'static str,
    pub path: PathBuf,
    /// For a screenshot that counts towards the hand-in: what it shows, and its bytes.
    pub proof: Option<(ScreenshotInfo, Vec<u8>)>,
}
