//! The state of the window. An [`Action`] or an [`Event`] changes it, and whatever needs a thread,
//! a clock, a file or a process leaves it as an [`Effect`].

// The whole: its state, and what goes in and comes out.
mod action;
mod assignment;
mod check;
mod draft;
mod effects;
mod keys;
mod routing;
mod screen;
mod state;
mod waiting;
mod workspace;

// The features, each with its own state and its own update.
mod hand_in;
mod kept_code;
mod lesson;
mod own_search;
mod play;
mod saved;
mod scene;
mod student_file;
mod watch;

// The small parts that the features are made of.
mod camera;
mod device;
mod dialog;
mod figure;
mod job;
mod notice;
mod number_field;
mod options;
mod player;
mod position;
mod scroll;
mod switches;

pub(crate) use action::{Action, FileAction, Transfer};
pub(crate) use camera::{Camera, CameraMove};
pub(crate) use device::BrowserWindow;
#[cfg(any(test, target_family = "wasm"))]
pub(crate) use device::Device;
pub(crate) use dialog::{Dialog, Keystroke};
pub(crate) use effects::{Effect, Event, FileContents, LinkReach, Opened, SavedFile};
pub(crate) use figure::{Figure, ImageFormat};
pub(crate) use hand_in::{HAND_IN_N, ScreenshotKind, ZipWarning};
pub(crate) use job::{BoardQuestion, JobId, Work};
pub(crate) use kept_code::KeepingStatus;
pub(crate) use keys::{BINDINGS, Binding, Key, Scope, action_for, key_for};
pub(crate) use lesson::{Lesson, LessonAction, LessonSession, LessonSource, MAX_CAPTION, SHIPPED};
pub(crate) use notice::{NoticeKind, Notices};
pub(crate) use number_field::NumberField;
pub(crate) use options::Options;
pub(crate) use own_search::{OwnSearch, OwnSearchAction, ReadingChoice};
pub(crate) use play::{ClickTarget, MAX_COUNTED_N, PlayAction, Suggestion};
pub(crate) use player::{Playback, Playhead};
pub(crate) use position::{Position, Setup, sizes};
pub(crate) use saved::Snapshot;
pub(crate) use scene::{Mode, Scene};
pub(crate) use screen::{Chrome, Screen};
pub(crate) use scroll::TextPane;
pub(crate) use state::App;
pub(crate) use student_file::{Debugger, FileChange, StudentFile, StudentFileAction, TestStatus};
pub(crate) use switches::Switch;
pub(crate) use watch::{Gif, GifRange, PaneKind, WalkGraph, Watch, WatchAction, WatchSettings};

// Only a desktop needs these.
#[cfg(not(target_family = "wasm"))]
pub(crate) use watch::{WatchError, WatchRequest};

// Only a page needs these.
#[cfg(any(test, target_family = "wasm"))]
pub(crate) use kept_code::{KeepingEvent, KeptCode, KeptScreenshots};
