//! The state of the window. An [`Action`] or an [`Event`] changes it, and whatever needs a thread,
//! a clock, a file or a process leaves it as an [`Effect`].

mod action;
mod assignment;
mod camera;
mod check;
mod effects;
mod figure;
mod hand_in;
mod job;
mod keys;
mod lesson;
mod notice;
mod number_field;
mod opening;
mod options;
mod play;
mod player;
mod position;
mod receive;
mod saved;
mod scene;
mod scroll;
mod student_file;
mod switches;
mod transfer;
mod update;
mod watch;

use std::sync::Arc;
use std::time::Duration;

pub(crate) use action::{Action, Dialog, FileAction, LessonAction, LessonSource, Switch, Transfer};
pub(crate) use camera::{Camera, CameraMove};
pub(crate) use effects::{Contents, Effect, Event, SavedFile};
pub(crate) use figure::{Figure, ImageFormat};
pub(crate) use hand_in::{HandIn, ScreenshotInfo, ScreenshotKind, ZipWarning};
pub(crate) use job::{JobId, Question, Work};
pub(crate) use keys::{BINDINGS, Key, Scope, action_for, key_for};
pub(crate) use lesson::{Lesson, LessonSession, MAX_CAPTION, SHIPPED};
pub(crate) use notice::{NoticeKind, Notices};
pub(crate) use number_field::NumberField;
pub(crate) use opening::{Files, Opened};
pub(crate) use options::Options;
pub(crate) use play::{MAX_COUNTED_N, PlayAction, Suggestion};
pub(crate) use player::{Playback, Playhead};
pub(crate) use position::{Position, Setup, sizes};
pub(crate) use saved::Snapshot;
pub(crate) use scene::{Mode, Scene};
pub(crate) use scroll::{Scrolls, TextPane};
pub(crate) use student_file::Debugger;
pub(crate) use student_file::{StudentFile, TestStatus};
pub(crate) use switches::{Appearance, Switches};
pub(crate) use watch::Film;
pub(crate) use watch::PaneKind;
pub(crate) use watch::WatchSettings;
pub(crate) use watch::{WalkGraph, WatchAction};
pub(crate) use watch::{Watch, WatchError, WatchRequest};

use crate::rules::{Board, Puzzle};
use crate::student::Call;
use job::{Job, JobRegistry, JobSlot};
use saved::Autosave;
use transfer::Outgoing;

pub(crate) struct App {
    pub options: Options,
    pub switches: Switches,
    pub appearance: Appearance,
    scenes: [Scene; 4],
    current: Puzzle,
    /// The student's file, if its `check_board` decides in place of the built-in one.
    pub student_file: Option<StudentFile>,
    latest_call: Option<(Arc<Board>, Call)>,
    /// The calls of the deciding `check_board` so far.
    pub checks: u64,
    pub hand_in: HandIn,
    pub files: Files,
    pub scrolls: Scrolls,
    pub dialog: Option<Dialog>,
    pub notices: Notices,
    pub is_full_screen: bool,
    pub is_presenting: bool,
    pub is_blank: bool,
    pub lesson: Option<LessonSession>,
    /// The stops that the user has added, and the caption being typed for the next.
    pub own_lesson: Arc<Lesson>,
    pub caption: String,
    autosave: Option<Autosave>,
    outgoing: Outgoing,
    jobs: JobRegistry,
    /// Those of the change under way. [`Self::settle`] hands them over.
    effects: Vec<Effect>,
}

impl App {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            switches: Switches::default(),
            appearance: Appearance::default(),
            scenes: Puzzle::ALL.map(Scene::new),
            current: Puzzle::Queens,
            student_file: None,
            latest_call: None,
            checks: 0,
            hand_in: HandIn::default(),
            files: Files::default(),
            scrolls: Scrolls::default(),
            dialog: None,
            notices: Notices::default(),
            is_full_screen: false,
            is_presenting: false,
            is_blank: false,
            lesson: None,
            own_lesson: Arc::default(),
            caption: String::new(),
            autosave: None,
            outgoing: Outgoing::default(),
            jobs: JobRegistry::default(),
            effects: Vec::new(),
        }
    }

    pub fn scene(&self) -> &Scene {
        &self.scenes[self.current as usize]
    }

    fn scene_mut(&mut self) -> &mut Scene {
        &mut self.scenes[self.current as usize]
    }

    /// Whether the scene is the assignment itself: queens, in Play.
    pub fn is_assignment(&self) -> bool {
        self.current == Puzzle::Queens && self.scene().watching().is_none()
    }

    /// Whether the window shows the starter's look, which has only the assignment.
    pub fn looks_classic(&self) -> bool {
        self.options.is_classic && self.is_assignment() && !self.is_on_stage()
    }

    pub fn keeps_playing(&self) -> bool {
        self.options.keeps_playing || self.switches.keep_playing
    }

    /// What the user is being told: the message at the foot, or else the warning about a zip.
    pub fn message(&self) -> Option<String> {
        let warning = self.zip_warning().filter(|_| self.dialog == Some(Dialog::Zip));
        let notice = self.notices.current().map(|notice| notice.text.clone());
        notice.or(warning.map(|warning| warning.in_words()))
    }

    /// Lets time pass.
    pub fn tick(&mut self, elapsed: Duration) -> Vec<Effect> {
        self.notices.tick(elapsed);
        if let Some(watch) = self.scene_mut().watching_mut() {
            watch.tick(elapsed);
        }
        if let Some(debugger) = self.debugger_mut() {
            debugger.player.tick(elapsed);
        }
        let effects = self.sync_derived_state();
        effects.into_iter().chain(self.store_if_due(elapsed)).collect()
    }

    /// Whether a file or the state is still on its way to the disk.
    pub fn is_saving(&self) -> bool {
        !self.outgoing.is_empty()
            || self.files.unremembered > 0
            || self.autosave.as_ref().is_some_and(Autosave::is_busy)
    }

    /// Ends every change: brings what follows from the board up to date, and gives the effects.
    fn sync_derived_state(&mut self) -> Vec<Effect> {
        self.scenes[self.current as usize].sync(&mut self.notices);
        let counts_solutions =
            self.switches.solutions_left && self.options.has_solvers && self.is_assignment();
        let scene = &mut self.scenes[self.current as usize];
        // Nothing may change a board that a dialog is covering.
        if self.dialog.is_none() {
            scene.play.show_search_result(&mut scene.camera);
        }
        scene.play.hints.set_counting(counts_solutions);
        self.refresh_stepping();
        self.refresh_scrolls();
        self.save_zip_if_due();
        self.sync_jobs();
        std::mem::take(&mut self.effects)
    }

    /// Every place where the state can keep a job.
    fn job_slots(&mut self) -> Vec<JobSlot<'_>> {
        let mut slots = Vec::new();
        slots.extend(self.student_file.iter_mut().flat_map(StudentFile::job_slots));
        slots.extend(self.scenes.iter_mut().flat_map(Scene::job_slots));
        slots
    }

    fn slot_of(&mut self, id: JobId) -> Option<JobSlot<'_>> {
        self.job_slots().into_iter().find(|slot| slot.as_ref().is_some_and(|job| job.has_id(id)))
    }

    fn sync_jobs(&mut self) {
        let mut jobs = std::mem::take(&mut self.jobs);
        let changes = jobs.sync_with(self.job_slots());
        self.jobs = jobs;
        self.effects.extend(changes.to_cancel.into_iter().map(Effect::Cancel));
        self.effects.extend(changes.to_start.into_iter().map(|(id, work)| Effect::Start(id, work)));
    }
}
