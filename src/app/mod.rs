//! The state of the window, and how an [`Action`] changes it. Nothing here draws or reads a clock
//! to decide what to show, so all of it runs in tests.

mod action;
mod camera;
mod games;
mod hand_in;
mod hints;
mod history;
mod keys;
mod referee;
mod saved;
mod scene;
mod update;
mod watch;
mod watch_settings;

use std::time::Duration;

pub(crate) use crate::platform::native::store::Store;
pub(crate) use action::{Action, Dialog, Field, Playback, Request, Switch};
pub(crate) use camera::{Camera, CameraMove};
pub(crate) use games::{Aim, Games};
pub(crate) use hand_in::{HandIn, Shot};
pub(crate) use hints::{Hints, MAX_COUNTED_N, Suggestion};
pub(crate) use keys::{BINDINGS, Key, Scope, action_for};
pub(crate) use referee::{Checker, Exam, Referee};
pub(crate) use saved::Snapshot;
pub(crate) use scene::{Mode, Position, Scene, sizes};
pub(crate) use watch::Watch;
pub(crate) use watch_settings::WatchSettings;

use crate::rules::Puzzle;

/// What the command line decided for this run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    pub fps: u32,
    pub is_classic: bool,
    pub has_solvers: bool,
}

/// The switches of the queens scene.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Switches {
    pub attacked_squares: bool,
    pub list_of_lists: bool,
    pub keep_playing: bool,
    pub solutions_left: bool,
}

/// A message at the foot of the window.
#[derive(Debug)]
pub(crate) struct Notice {
    pub text: String,
    pub is_problem: bool,
    time_left: Duration,
}

impl Notice {
    fn new(text: String, is_problem: bool) -> Self {
        let seconds = if is_problem { 15 } else { 5 } + text.len() as u64 / 20;
        Self { text, is_problem, time_left: Duration::from_secs(seconds) }
    }
}

pub(crate) struct App {
    pub options: Options,
    pub switches: Switches,
    scenes: [Scene; 4],
    current: Puzzle,
    pub referee: Referee,
    pub hints: Hints,
    pub hand_in: HandIn,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    /// Whether anything that is saved may have changed since the last snapshot.
    pub is_touched: bool,
}

impl App {
    pub fn new(options: Options, referee: Referee) -> Self {
        Self {
            options,
            switches: Switches::default(),
            scenes: Puzzle::ALL.map(Scene::new),
            current: Puzzle::Queens,
            referee,
            hints: Hints::default(),
            hand_in: HandIn::default(),
            dialog: None,
            notice: None,
            is_touched: false,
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
        self.options.is_classic && self.is_assignment()
    }

    pub fn is_the_end(&self) -> bool {
        self.is_assignment() && self.referee.says_safe(&self.scene().play) == Some(false)
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::new(text.into(), false));
    }

    pub fn complain(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::new(text.into(), true));
    }

    /// The frame's call of `check_board`.
    pub fn check_board(&mut self) {
        if self.current == Puzzle::Queens {
            let scene = &self.scenes[Puzzle::Queens as usize];
            self.referee.check(&scene.shown().board);
        }
    }

    /// Lets time pass, and takes in what background jobs have finished.
    pub fn tick(&mut self, elapsed: Duration) {
        self.notice.take_if(|notice| {
            notice.time_left = notice.time_left.saturating_sub(elapsed);
            notice.time_left.is_zero()
        });
        self.hear_checker();
        let counts_solutions =
            self.switches.solutions_left && self.options.has_solvers && self.is_assignment();
        let scene = &mut self.scenes[self.current as usize];
        self.is_touched |= self.hints.tick(scene, counts_solutions);
        if let Some(watch) = scene.watching_mut() {
            watch.tick(elapsed);
        }
    }

    /// Runs the search being watched, in short bursts, for as long as `has_time` allows.
    pub fn work(&mut self, has_time: impl FnMut() -> bool) {
        if let Some(watch) = self.scene_mut().watching_mut() {
            watch.work(has_time);
        }
    }

    fn hear_checker(&mut self) {
        use referee::Event;
        match self.referee.listen() {
            Some(Event::Reloaded { name }) if self.hand_in.is_empty() => {
                self.say(format!("Reloaded {name}."))
            }
            Some(Event::Reloaded { name }) => {
                self.hand_in = HandIn::default();
                self.say(format!(
                    "Reloaded {name}. The screenshots showed the old file, so take them again."
                ));
            }
            Some(Event::Examined(report)) => {
                if let Some(case) = &report.counterexample {
                    self.load_into_play(Puzzle::Queens.into(), case.board());
                }
                // The classic look has no card to say it on.
                if self.looks_classic() {
                    self.say(report.in_words());
                }
            }
            None => {}
        }
    }
}
