//! The platform of a desktop computer: carries out effects, and gathers the events that follow.

pub(crate) mod clipboard;
pub(crate) mod files;
mod follow;
mod jobs;
pub(crate) mod python;
pub(crate) mod store;
mod worker;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use anyhow::Result;

use crate::app::{App, Checker, Effect, Event, Work};
use crate::rules::words::printable;
use crate::session::{Input, Session};
use clipboard::Clipboard;
use jobs::Jobs;
use python::{Live, Python};
use store::Store;
use worker::Worker;

pub(crate) struct Platform {
    outbox: Sender<Event>,
    events: Receiver<Event>,
    jobs: Jobs,
    /// Works in the folder that files go to.
    files: Worker<PathBuf>,
    /// Apart from the files, because another program can keep it waiting.
    clipboard: Worker<Clipboard>,
    store: Option<Worker<Store>>,
    /// The one that runs the file last opened.
    python: Option<Python>,
    live: Live,
}

impl Platform {
    /// Files go to `folder`.
    pub fn new(folder: PathBuf) -> Self {
        let (outbox, events) = mpsc::channel();
        Self {
            jobs: Jobs::new(outbox.clone()),
            files: Worker::start(outbox.clone(), || folder),
            clipboard: Worker::start(outbox.clone(), Clipboard::default),
            store: None,
            python: None,
            live: Live::start(outbox.clone()),
            outbox,
            events,
        }
    }

    /// Restores `app` from `folder`, and keeps it there from now on.
    pub fn resume(&mut self, folder: &Path, app: &mut App) {
        let mut store = Store::new(folder, self.outbox.clone());
        app.resume(store.open());
        self.store = Some(Worker::start(self.outbox.clone(), || store));
    }

    /// Lets the `check_board` in this file decide.
    pub fn run_checker(&mut self, python: Python, path: &Path, app: &mut App) -> Result<()> {
        let code = Arc::new(files::read_code(path)?);
        (self.python, app.checker) = (Some(python), Some(Checker::new(path.into(), code)));
        Ok(())
    }

    /// What has happened since the last call.
    pub fn events(&self) -> Vec<Event> {
        self.jobs.progress().chain(self.events.try_iter()).collect()
    }

    /// Begins all that the session has asked for, and waits for none of it.
    pub fn carry_out(&mut self, session: &mut Session) {
        for effect in session.take_effects() {
            match (effect, &self.python, &self.store) {
                (Effect::Start(id, Work::Search(task)), ..) => self.jobs.search(id, task),
                (Effect::Start(id, Work::Exam(code)), Some(python), _) => {
                    self.jobs.examine(id, python.clone(), code)
                }
                (Effect::Start(id, Work::Record(question)), Some(python), _) => {
                    self.jobs.record(id, python.clone(), question)
                }
                (Effect::Start(id, Work::Follow(path, code)), ..) => {
                    self.jobs.follow(id, path, code)
                }
                (Effect::Cancel(id), ..) => self.jobs.cancel(id),
                (Effect::Ask(question), Some(python), _) => {
                    self.live.request(Some((python.clone(), question)))
                }
                (Effect::StopAsking, ..) => self.live.request(None),
                (Effect::Save { stem, contents }, ..) => {
                    let draft = session.draft(contents);
                    self.files.run(move |folder| files::save(folder, &stem, draft));
                }
                (Effect::Copy(position, format), ..) => {
                    self.clipboard.run(move |clipboard| clipboard.copy(&position, format))
                }
                (Effect::Paste(puzzle), ..) => {
                    self.clipboard.run(move |clipboard| clipboard.paste(puzzle))
                }
                (Effect::Store { base, now }, _, Some(store)) => {
                    store.run(move |store| store.keep(&base, now))
                }
                // The state asks for these only after `run_checker` and `resume`.
                (
                    Effect::Start(_, Work::Exam(_) | Work::Record(_))
                    | Effect::Ask(_)
                    | Effect::Store { .. },
                    ..,
                ) => {}
            }
        }
    }

    /// Before the window closes: acts on the last input, and sees all that it saves onto the disk.
    pub fn finish(&mut self, session: &mut Session, mut inputs: Vec<Input>) {
        while !inputs.is_empty() || session.has_input_left() {
            session.update(std::mem::take(&mut inputs), self.events(), Duration::ZERO);
            session.check();
            session.view(session.picture.size);
            self.carry_out(session);
        }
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
