//! The whole state of the window, and the questions that the view asks of it.

use std::path::PathBuf;

use super::device::Device;
use super::dialog::Dialog;
use super::effects::Effect;
use super::hand_in::{HandIn, NotCounted, ScreenshotKind, ZipWarning};
use super::job::JobRegistry;
use super::kept_code::CodeKeeper;
use super::lesson::{LessonEditor, LessonSession};
use super::notice::Notices;
use super::options::Options;
use super::position::Position;
use super::saved::Autosave;
use super::scene::Scene;
use super::screen::{Chrome, Screen};
use super::scroll::Scrolls;
use super::student_file::{FileChange, StudentFile};
use super::switches::{Appearance, Switches};
use super::workspace::Workspace;
use crate::student::{Judge, ScreenshotNote};

pub(crate) struct App {
    pub options: Options,
    pub device: Device,
    /// The workspace on screen. It is the user's own, unless a lesson is being given.
    pub workspace: Workspace,
    pub lesson: Option<LessonSession>,
    pub lesson_editor: LessonEditor,
    pub hand_in: HandIn,
    pub files: FileActivity,
    pub code_keeper: CodeKeeper,
    /// The calls of the deciding `check_board` so far.
    pub check_board_calls: u64,

    pub appearance: Appearance,
    pub is_full_screen: bool,
    pub is_presenting: bool,
    pub is_blank: bool,
    pub dialog: Option<Dialog>,
    pub notices: Notices,
    pub scrolls: Scrolls,

    /// This is `None` if nothing is kept between launches.
    pub(super) autosave: Option<Autosave>,
    pub(super) jobs: JobRegistry,
    /// The effects of the change that is under way.
    pub(super) effects: Vec<Effect>,
}

/// The window's dealings with the user's files.
#[derive(Default)]
pub(crate) struct FileActivity {
    /// The student's file that was open last, perhaps at an earlier launch. It is never run unasked.
    pub recent: Option<PathBuf>,
    /// Whether the system's dialog is open.
    pub(super) is_choosing: bool,
    /// The number of files that are being saved.
    pub(super) pending_saves: usize,
    /// The number of those that are screenshots of queens, for which a zip has to wait.
    pub(super) pending_screenshots: usize,
    /// The number of changes to `recent` that are being stored.
    pub(super) pending_recents: usize,
    /// The starter that a desktop has just saved, until it has been opened.
    pub(super) new_starter: Option<PathBuf>,
    /// The change that waits for an answer to [`Dialog::UnsavedEdits`].
    pub pending_change: Option<FileChange>,
    /// The number of texts that have been put into the editor.
    pub(super) editor_revisions: u64,
}

impl App {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            device: Device::default(),
            workspace: Workspace::new(),
            lesson: None,
            lesson_editor: LessonEditor::default(),
            hand_in: HandIn::new(),
            files: FileActivity::default(),
            code_keeper: CodeKeeper::default(),
            check_board_calls: 0,
            appearance: Appearance::default(),
            is_full_screen: false,
            is_presenting: false,
            is_blank: false,
            dialog: None,
            notices: Notices::default(),
            scrolls: Scrolls::default(),
            autosave: None,
            jobs: JobRegistry::default(),
            effects: Vec::new(),
        }
    }

    /// The scene on screen.
    pub fn scene(&self) -> &Scene {
        self.workspace.scene()
    }

    pub fn screen(&self) -> Screen<'_> {
        self.workspace.screen()
    }

    /// This is the one place that works out which chrome is showing.
    pub fn chrome(&self) -> Chrome {
        if self.options.is_assignment_only {
            Chrome::Assignment
        } else if self.is_blank {
            Chrome::Blank
        } else if self.is_presenting || self.lesson.is_some() {
            Chrome::Slide
        } else if self.options.is_classic && self.screen().is_assignment() {
            Chrome::Classic
        } else {
            Chrome::Normal
        }
    }

    /// The board on screen.
    pub fn shown(&self) -> &Position {
        self.workspace.shown()
    }

    /// The student's file, if one is open and its `check_board` decides. A lesson has none.
    pub fn checker_file(&self) -> Option<&StudentFile> {
        self.workspace.student_file.as_ref().filter(|file| file.search.is_none())
    }

    /// Whether queens can still be placed after "The End". The flag is for the user's own game.
    pub fn keeps_playing(&self) -> bool {
        let is_by_flag = self.options.keeps_playing && self.lesson.is_none();
        is_by_flag || self.switches().keep_playing
    }

    /// The switches in force. The assignment has no controls for them, so there they are all off.
    pub fn switches(&self) -> Switches {
        if self.options.is_assignment_only { Switches::default() } else { self.workspace.switches }
    }

    /// Whether pieces grow and shrink as they come and go.
    pub fn is_animated(&self) -> bool {
        self.appearance.is_animated && !self.device.reduces_motion
    }

    /// What a screenshot that is taken now would count as. This is `None` in a lesson and in the
    /// other puzzles, which have nothing to do with the hand-in.
    pub fn screenshot_kind(&self) -> Option<Result<ScreenshotKind, NotCounted>> {
        if self.lesson.is_some() || !self.scene().is_queens() {
            return None;
        }
        Some(match (self.screen(), self.chrome()) {
            (Screen::Watch(_) | Screen::OwnSearch(_), _) => Err(NotCounted::Watch),
            (Screen::Debug(_), _) => Err(NotCounted::Debugger),
            (Screen::Play(_), Chrome::Slide) => Err(NotCounted::Slide),
            (Screen::Play(_), Chrome::Blank) => Err(NotCounted::Covered),
            (Screen::Play(_), Chrome::Normal | Chrome::Assignment | Chrome::Classic)
                if self.dialog.is_some() =>
            {
                Err(NotCounted::Covered)
            }
            (Screen::Play(_), Chrome::Normal | Chrome::Assignment | Chrome::Classic) => {
                ScreenshotKind::of(self.scene().play.position(), self.answer())
            }
        })
    }

    /// Returns what a screenshot that is taken now should say of itself, unless the board is hidden.
    pub fn screenshot_note(&self) -> Option<ScreenshotNote> {
        if self.dialog.is_some() || self.chrome() == Chrome::Blank {
            return None;
        }
        let has_answer = self.answer().is_some();
        let judge = match self.checker_file() {
            _ if !(has_answer && self.screen().is_assignment()) => Judge::Nothing,
            Some(file) => Judge::of(&file.code),
            None => Judge::BuiltIn,
        };
        Some(ScreenshotNote {
            puzzle: self.scene().puzzle().name().into(),
            rows: self.shown().board.rows(),
            shows_the_end: self.is_the_end(),
            judge,
        })
    }

    pub fn zip_warning(&self) -> Option<ZipWarning<'_>> {
        ZipWarning::about(self.checker_file())
    }

    /// What the user is being told: the message at the foot, or else the warning about a zip.
    pub fn message(&self) -> Option<String> {
        if let Some(notice) = self.notices.current() {
            Some(notice.text.clone())
        } else if self.dialog == Some(Dialog::Zip) {
            self.zip_warning().map(|warning| warning.in_words())
        } else {
            None
        }
    }

    /// Whether a file or the state is still on its way to the disk.
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    pub fn is_saving(&self) -> bool {
        self.files.pending_saves > 0
            || self.files.pending_recents > 0
            || self.autosave.as_ref().is_some_and(Autosave::is_busy)
    }

    /// The student's file, even while a lesson hides it.
    pub fn own_file(&self) -> Option<&StudentFile> {
        self.own_workspace().student_file.as_ref()
    }

    pub(super) fn own_workspace_mut(&mut self) -> &mut Workspace {
        match &mut self.lesson {
            Some(lesson) => &mut lesson.own_workspace,
            None => &mut self.workspace,
        }
    }

    /// The user's own workspace, even while a lesson hides it.
    pub(super) fn own_workspace(&self) -> &Workspace {
        match &self.lesson {
            Some(lesson) => &lesson.own_workspace,
            None => &self.workspace,
        }
    }
}
