//! The platform of a desktop computer: carries out effects, and gathers the events that follow.

mod clipboard;
pub(crate) mod files;
mod follow;
mod jobs;
pub(crate) mod memory;
mod opening;
mod output_folder;
pub(crate) mod python;
mod recent;
pub(crate) mod store;
mod worker;

use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::app::{App, Effect, Event, JobId, Opened, Work};
use crate::rules::Puzzle;
use crate::session::{Input, Session};
use crate::text::printable;
use clipboard::Clipboard;
use jobs::Jobs;
use opening::FileChooser;
use output_folder::OutputFolder;
use python::{LiveChecker, Python};
use store::Store;
use worker::Worker;

/// How long the closing window waits for answers that its last clicks depend on.
const LAST_WAIT: Duration = Duration::from_secs(5);

pub(crate) struct Platform {
    outbox: Sender<Event>,
    events: Receiver<Event>,
    jobs: Jobs,
    /// Works in the folder that files go to.
    files: Worker<OutputFolder>,
    /// Apart from the files, because another program can keep it waiting.
    clipboard: Worker<Clipboard>,
    /// Reads what the user opens, and knows the Python that they chose, if they did.
    opener: Worker<Option<PathBuf>>,
    store: Option<Worker<Store>>,
    /// The one that runs the code last opened.
    python: Arc<Mutex<Option<Python>>>,
    live: LiveChecker,
    pub chooser: FileChooser,
}

impl Platform {
    /// Files go to `folder`, and code is run by `python`. `None` is the usual one.
    pub fn new(folder: Option<PathBuf>, python: Option<PathBuf>) -> Self {
        let (outbox, events) = mpsc::channel();
        Self {
            jobs: Jobs::new(outbox.clone()),
            files: Worker::start(outbox.clone(), || OutputFolder(folder)),
            clipboard: Worker::start(outbox.clone(), Clipboard::default),
            opener: Worker::start(outbox.clone(), || python),
            store: None,
            python: Arc::default(),
            live: LiveChecker::start(outbox.clone()),
            chooser: Box::new(opening::system_dialog),
            outbox,
            events,
        }
    }

    /// Restores `app` from `folder`, and keeps it there from now on.
    pub fn resume(&mut self, folder: &Path, app: &mut App) {
        let mut store = Store::new(folder, self.outbox.clone());
        app.resume(store.open());
        app.files.recent = recent::read(folder);
        self.store = Some(Worker::start(self.outbox.clone(), || store));
    }

    /// Before the window opens: lets the `check_board` in this file decide.
    pub fn run_checker(&mut self, python: Python, path: &Path, app: &mut App) -> Result<()> {
        let code = files::read_code(path)?;
        app.run_code(path::absolute(path)?, code.into());
        self.python = Arc::new(Mutex::new(Some(python)));
        Ok(())
    }

    /// What has happened since the last call.
    pub fn events(&self) -> Vec<Event> {
        self.jobs.progress().chain(self.events.try_iter()).collect()
    }

    /// Begins all that the session has asked for, and waits for none of it.
    pub fn carry_out(&mut self, session: &mut Session) {
        for effect in session.take_effects() {
            match effect {
                Effect::Start(id, work) => self.start(id, work),
                Effect::Cancel(id) => self.jobs.cancel(id),
                Effect::Ask(question) => self.live.request(self.python().zip(Some(question))),
                Effect::StopAsking => self.live.request(None),
                Effect::Save { stem, contents } => {
                    let draft = session.draft(contents);
                    self.files.run(move |folder| files::save(folder.path(), &stem, draft));
                }
                Effect::ShowFolder => self.show_folder(),
                Effect::ChooseFile { near } => {
                    (self.chooser)(near.as_deref().and_then(Path::parent), self.outbox.clone())
                }
                Effect::Read(path, puzzle) => self.read(path, puzzle),
                Effect::Copy(position, format) => {
                    self.clipboard.run(move |clipboard| clipboard.copy(&position, format))
                }
                // Only a page offers one.
                Effect::CopyLink(_) => {}
                Effect::Paste(puzzle) => {
                    self.clipboard.run(move |clipboard| clipboard.paste(puzzle))
                }
                Effect::Remember(file) => self.in_store(|store| store.remember(file)),
                Effect::Store { base, now } => self.in_store(move |store| store.keep(&base, now)),
            }
        }
    }

    fn python(&self) -> Option<Python> {
        self.python.lock().ok()?.clone()
    }

    fn start(&mut self, id: JobId, work: Work) {
        match (work, self.python()) {
            (Work::Search(task), _) => self.jobs.search(id, task),
            (Work::Follow(path, code), _) => self.jobs.follow(id, path, code),
            (Work::Exam(code), Some(python)) => self.jobs.examine(id, python, code),
            (Work::Record(question), Some(python)) => self.jobs.record(id, python, question),
            // The state is given code only once there is a Python for it.
            (Work::Exam(_) | Work::Record(_), None) => {}
        }
    }

    /// The state asks for the store only after [`Self::resume`].
    fn in_store(&self, chore: impl FnOnce(&mut Store) -> Event + Send + 'static) {
        if let Some(store) = &self.store {
            store.run(chore);
        }
    }

    fn read(&self, path: PathBuf, puzzle: Puzzle) {
        let python = self.python.clone();
        self.opener.run(move |chosen| {
            let opened = opening::read(&path, puzzle).and_then(|opened| {
                if let Opened::Code(_) = opened {
                    let found = Python::find_for(&path, chosen.as_deref())?;
                    _ = python.lock().map(|mut python| *python = Some(found));
                }
                Ok(opened)
            });
            Event::Opened(path, opened.map_err(|error| files::cause_of(&error)))
        });
    }

    fn show_folder(&self) {
        let outbox = self.outbox.clone();
        self.files.run(move |folder| {
            let path = path::absolute(folder.path()).unwrap_or(folder.path().into());
            thread::spawn(move || {
                output_folder::show(&path).map_err(|why| _ = outbox.send(Event::Trouble(why)))
            });
            None
        });
    }

    /// Before the window closes: acts on the last input, and sees all that it saves onto the disk.
    pub fn finish(&mut self, session: &mut Session, mut inputs: Vec<Input>) {
        let started = Instant::now();
        while !inputs.is_empty() || session.has_input_left() {
            session.update(std::mem::take(&mut inputs), self.events(), Duration::ZERO);
            session.check();
            session.view(session.picture.size);
            self.carry_out(session);
            if session.app.awaits_answer() && started.elapsed() > LAST_WAIT {
                session.stop_waiting();
            } else if session.app.awaits_answer() {
                thread::sleep(Duration::from_millis(2));
            }
        }
        session.hurry_zip();
        self.await_saving(session);
        session.store_now();
        self.await_saving(session);
    }

    fn await_saving(&mut self, session: &mut Session) {
        self.carry_out(session);
        while session.app.is_saving() {
            session.app.notice = None;
            session.receive(self.events.recv().ok());
            // There is no window left to say it in.
            if let Some(notice) = session.app.notice.as_ref().filter(|notice| notice.is_problem) {
                _ = writeln!(io::stderr(), "checkboard: {}", printable(&notice.text, 1000));
            }
            self.carry_out(session);
        }
    }
}
