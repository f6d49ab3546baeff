//! The platform of a desktop computer, which carries out effects with threads, files and processes.

mod clipboard;
pub(crate) mod files;
mod follow;
mod jobs;
pub(crate) mod memory;
mod opening;
mod output_folder;
pub(crate) mod python;
mod recent;
mod saving;
pub(crate) mod storage;
mod worker;

use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::store::Store;
use crate::app::{App, Effect, Event, JobId, NoticeKind, Work};
use crate::session::{Input, PendingFile, Session};
use crate::text::printable;
use clipboard::Clipboard;
use jobs::Jobs;
use opening::{CurrentPython, FileChooser, FileOpener};
use output_folder::OutputFolder;
use python::{LiveChecker, Python};
use storage::StateFolder;
use worker::Worker;

/// How long the closing window waits for the answers that its last clicks depend on.
const CLOSING_TIMEOUT: Duration = Duration::from_secs(5);
const CLOSING_POLL_INTERVAL: Duration = Duration::from_millis(2);

pub(crate) struct Platform {
    /// Every thread reports to the window through a clone of this sender.
    sender: Sender<Event>,
    receiver: Receiver<Event>,
    jobs: Jobs,
    output_folder: Worker<OutputFolder>,
    /// The clipboard has a thread of its own, because another program can keep it waiting.
    clipboard: Worker<Clipboard>,
    opener: Worker<FileOpener>,
    /// There is no store until [`Self::resume`] is called.
    store: Option<Worker<Store<StateFolder>>>,
    python: CurrentPython,
    live_checker: LiveChecker,
    pub chooser: FileChooser,
}

impl Platform {
    /// Files are saved in `folder`, and code is run by `python`. `None` stands for the default.
    pub fn new(folder: Option<PathBuf>, python: Option<PathBuf>) -> Self {
        let (sender, receiver) = mpsc::channel();
        let current_python = CurrentPython::default();
        let opener = FileOpener::new(python, current_python.clone());
        Self {
            jobs: Jobs::new(sender.clone()),
            output_folder: Worker::start(OutputFolder::new(folder), sender.clone()),
            clipboard: Worker::start(Clipboard::default(), sender.clone()),
            opener: Worker::start(opener, sender.clone()),
            store: None,
            python: current_python,
            live_checker: LiveChecker::start(sender.clone()),
            chooser: Box::new(opening::show_system_dialog),
            sender,
            receiver,
        }
    }

    /// Restores `app` from `folder`, and stores it there from now on.
    pub fn resume(&mut self, folder: &Path, app: &mut App) {
        let mut store = Store::new(StateFolder::new(folder));
        let mut events = Vec::new();
        app.resume(store.open(&mut events));
        send_all(&self.sender, events);
        app.files.recent = recent::read(folder);
        self.store = Some(Worker::start(store, self.sender.clone()));
    }

    /// Lets the `check_board` in the file at `path` decide. Call this before the window opens.
    pub fn run_checker(&mut self, python: Python, path: &Path, app: &mut App) -> Result<()> {
        let code = files::read_code(path)?;
        app.start_with_code(path::absolute(path)?, code.into());
        self.python.set(python);
        Ok(())
    }

    /// Returns what has happened since the last call.
    pub fn events(&self) -> Vec<Event> {
        self.jobs.progress_events().chain(self.receiver.try_iter()).collect()
    }

    /// Begins everything that the session has asked for, and waits for none of it.
    pub fn carry_out(&mut self, session: &mut Session) {
        for effect in session.take_effects() {
            self.start_effect(effect, session);
        }
    }

    pub fn start_effect(&mut self, effect: Effect, session: &Session) {
        match effect {
            Effect::Start(id, work) => self.start_job(id, work),
            Effect::Cancel(id) => self.jobs.cancel(id),
            Effect::Ask(question) => match self.python.get() {
                Some(python) => self.live_checker.ask(python, question),
                None => self.live_checker.stop(),
            },
            Effect::StopAsking => self.live_checker.stop(),
            Effect::Save { stem, contents } => {
                let pending_file = PendingFile::new(contents, session);
                self.output_folder
                    .run(move |folder| saving::save(folder.path(), &stem, pending_file));
            }
            Effect::ShowFolder => self.output_folder.run_with_sender(OutputFolder::show),
            Effect::ChooseFile { near } => {
                let folder = near.as_deref().and_then(Path::parent);
                (self.chooser)(folder, self.sender.clone());
            }
            Effect::Read(path, puzzle) => self.opener.run(move |opener| opener.open(path, puzzle)),
            Effect::Copy(position, format) => {
                self.clipboard.run(move |clipboard| clipboard.copy(&position, format));
            }
            // Only a page offers links, and has code that is in no file.
            Effect::CopyLink(_) | Effect::KeepCode(_) | Effect::KeepScreenshots(_) => {}
            Effect::Paste(puzzle) => self.clipboard.run(move |clipboard| clipboard.paste(puzzle)),
            Effect::PasteText => self.clipboard.run(Clipboard::paste_text),
            // The state asks for these two only after `resume` has made the store.
            Effect::Remember(file) => {
                if let Some(store) = &self.store {
                    store.run(|store| store.storage.remember(file));
                }
            }
            Effect::Store { base, now } => {
                if let Some(store) = &self.store {
                    store.run_with_sender(move |store, sender| {
                        let mut events = Vec::new();
                        store.keep(&base, now, &mut events);
                        send_all(sender, events);
                    });
                }
            }
        }
    }

    fn start_job(&mut self, id: JobId, work: Work) {
        match (work, self.python.get()) {
            (Work::Search(task), _) => self.jobs.search(id, task),
            (Work::Follow(path, code), _) => self.jobs.follow(id, path, code),
            (Work::Exam(code), Some(python)) => self.jobs.examine(id, python, code),
            (Work::Record(question), Some(python)) => self.jobs.record(id, python, question),
            (Work::Trace(code, request), Some(python)) => {
                self.jobs.trace(id, python, code, request);
            }
            // The state is given code only once there is a Python for it.
            (Work::Exam(_) | Work::Record(_) | Work::Trace(..), None) => {}
        }
    }

    /// Acts on the last input before the window closes, and waits until everything is on the disk.
    pub fn finish(&mut self, session: &mut Session, inputs: Vec<Input>) {
        self.act_on_last_inputs(session, inputs);
        session.flush_pending_zip();
        self.wait_until_saved(session);
        session.store_now();
        self.wait_until_saved(session);
    }

    /// Runs frames that are never painted, until no input is left.
    fn act_on_last_inputs(&mut self, session: &mut Session, mut inputs: Vec<Input>) {
        let started = Instant::now();
        while !inputs.is_empty() || session.has_input_left() {
            session.update(std::mem::take(&mut inputs), self.events(), Duration::ZERO);
            session.call_check_board();
            session.view(session.picture.size);
            self.carry_out(session);
            if session.app.workspace.awaits_answer() {
                if started.elapsed() > CLOSING_TIMEOUT {
                    session.stop_waiting();
                } else {
                    thread::sleep(CLOSING_POLL_INTERVAL);
                }
            }
        }
    }

    fn wait_until_saved(&mut self, session: &mut Session) {
        self.carry_out(session);
        while session.app.is_saving() {
            session.app.notices.clear();
            session.receive(self.receiver.recv().ok());
            // There is no window left to show an error in.
            if let Some(notice) = session.app.notices.current()
                && notice.kind == NoticeKind::Error
            {
                _ = writeln!(io::stderr(), "checkboard: {}", printable(&notice.text, 1000));
            }
            self.carry_out(session);
        }
    }
}

fn send_all(sender: &Sender<Event>, events: Vec<Event>) {
    for event in events {
        // Sending fails only once the window has closed.
        _ = sender.send(event);
    }
}
