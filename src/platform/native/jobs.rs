//! Long work, each job on a thread of its own.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};
use std::time::Instant;

use super::follow::follow;
use super::python::{self, Python};
use crate::app::{Event, JobId, Question};
use crate::search::{Host, Progress, Task};
use crate::student::Submission;

#[derive(Default)]
struct Controls {
    is_cancelled: AtomicBool,
    thousandths_done: AtomicU32,
}

pub(super) struct Jobs {
    running: HashMap<JobId, Arc<Controls>>,
    /// A Python process and its scratch folder must not outlive the window, so these are awaited.
    errands: Vec<JoinHandle<()>>,
    events: Sender<Event>,
}

impl Jobs {
    pub fn new(events: Sender<Event>) -> Self {
        Self { running: HashMap::new(), errands: Vec::new(), events }
    }

    pub fn search(&mut self, id: JobId, task: Task) {
        self.spawn(id, move |progress, events| {
            let started = Instant::now();
            task.run(Host {
                progress,
                clock: &|| started.elapsed(),
                rest: &thread::sleep,
                publish: &|outcome| _ = events.send(Event::Found(id, outcome)),
            });
        });
    }

    pub fn examine(&mut self, id: JobId, python: Python, code: Arc<Submission>) {
        self.spawn_errand(id, move |progress| {
            Event::Examined(id, python::examine(&python, code, python::DEFAULT_TIMEOUT, progress))
        });
    }

    pub fn record(&mut self, id: JobId, python: Python, Question { code, board }: Question) {
        self.spawn_errand(id, move |progress| {
            Event::Recorded(id, python::record(&python, code, &board, progress).into())
        });
    }

    pub fn follow(&mut self, id: JobId, path: PathBuf, code: Arc<Submission>) {
        self.spawn(id, move |progress, events| {
            follow(&path, code, progress, |code| _ = events.send(Event::Reread(id, code)));
        });
    }

    fn spawn_errand(&mut self, id: JobId, work: impl FnOnce(Progress) -> Event + Send + 'static) {
        let errand = self.spawn(id, move |progress, events| _ = events.send(work(progress)));
        self.errands.retain(|errand| !errand.is_finished());
        self.errands.push(errand);
    }

    fn spawn(
        &mut self,
        id: JobId,
        work: impl FnOnce(Progress, &Sender<Event>) + Send + 'static,
    ) -> JoinHandle<()> {
        let (controls, events) = (Arc::<Controls>::default(), self.events.clone());
        self.running.insert(id, controls.clone());
        thread::spawn(move || {
            let report = |done: f64| {
                controls.thousandths_done.store((done * 1000.0) as u32, Ordering::Relaxed);
                !controls.is_cancelled.load(Ordering::Relaxed)
            };
            work(Progress(&report), &events);
            _ = events.send(Event::Ended(id));
        })
    }

    pub fn cancel(&mut self, id: JobId) {
        if let Some(controls) = self.running.remove(&id) {
            controls.is_cancelled.store(true, Ordering::Relaxed);
        }
    }

    /// A search reports thousands of times a second, so progress is looked at and not sent.
    pub fn progress(&self) -> impl Iterator<Item = Event> {
        self.running.iter().map(|(&id, controls)| {
            Event::Progressed(id, controls.thousandths_done.load(Ordering::Relaxed) as f32 / 1000.0)
        })
    }
}

impl Drop for Jobs {
    fn drop(&mut self) {
        for controls in self.running.values() {
            controls.is_cancelled.store(true, Ordering::Relaxed);
        }
        for errand in self.errands.drain(..) {
            _ = errand.join();
        }
    }
}
