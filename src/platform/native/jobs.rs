//! Runs long work, each job on a thread of its own.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};
use std::time::Instant;

use super::follow::follow;
use super::python::{self, Python};
use crate::app::{BoardQuestion, Event, JobId};
use crate::search::{Progress, Task, TaskContext};
use crate::student::own_search::SearchRequest;
use crate::student::{ExamReport, Submission};

/// What the window and a job's thread share.
#[derive(Default)]
struct JobStatus {
    is_cancelled: AtomicBool,
    thousandths_done: AtomicU32,
}

impl JobStatus {
    fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    /// Records the fraction that is done, and returns whether the job should go on.
    fn report(&self, fraction_done: f64) -> bool {
        self.thousandths_done.store((fraction_done * 1000.0) as u32, Ordering::Relaxed);
        !self.is_cancelled.load(Ordering::Relaxed)
    }

    fn fraction_done(&self) -> f32 {
        self.thousandths_done.load(Ordering::Relaxed) as f32 / 1000.0
    }
}

pub(super) struct Jobs {
    running: HashMap<JobId, Arc<JobStatus>>,
    /// These are joined at the end, so that no process or scratch folder outlives the window.
    python_threads: Vec<JoinHandle<()>>,
    events: Sender<Event>,
}

impl Jobs {
    pub fn new(events: Sender<Event>) -> Self {
        Self { running: HashMap::new(), python_threads: Vec::new(), events }
    }

    pub fn search(&mut self, id: JobId, task: Task) {
        self.spawn(id, move |progress, events| {
            let started = Instant::now();
            task.run(TaskContext {
                progress,
                clock: &|| started.elapsed(),
                sleep: &thread::sleep,
                publish: &|outcome| _ = events.send(Event::Found(id, outcome)),
            });
        });
    }

    pub fn examine(&mut self, id: JobId, python: Python, code: Arc<Submission>) {
        self.spawn_python(id, move |progress| {
            let report = python::examine(&python, code, python::DEFAULT_TIMEOUT, progress)
                .unwrap_or_else(|fault| ExamReport::error(&format!("was not run: {fault:#}")));
            Event::Examined(id, report)
        });
    }

    pub fn record(&mut self, id: JobId, python: Python, question: BoardQuestion) {
        self.spawn_python(id, move |progress| {
            let call = python::record(&python, question.code, &question.board, progress);
            Event::Recorded(id, call.into())
        });
    }

    pub fn trace(
        &mut self,
        id: JobId,
        python: Python,
        code: Arc<Submission>,
        request: SearchRequest,
    ) {
        self.spawn_python(id, move |progress| {
            Event::Traced(id, python::follow_search(&python, &code, &request, progress).into())
        });
    }

    pub fn follow(&mut self, id: JobId, path: PathBuf, code: Arc<Submission>) {
        self.spawn(id, move |progress, events| {
            follow(&path, code, progress, |code| _ = events.send(Event::Reread(id, code)));
        });
    }

    pub fn cancel(&mut self, id: JobId) {
        if let Some(status) = self.running.remove(&id) {
            status.cancel();
        }
    }

    /// Returns the progress of each job. It is polled, as a search reports thousands of times a second.
    pub fn progress_events(&self) -> impl Iterator<Item = Event> {
        self.running.iter().map(|(&id, status)| Event::Progressed(id, status.fraction_done()))
    }

    /// Starts a job that runs a Python process, and ends with one event.
    fn spawn_python(&mut self, id: JobId, work: impl FnOnce(Progress) -> Event + Send + 'static) {
        let thread = self.spawn(id, move |progress, events| _ = events.send(work(progress)));
        self.python_threads.retain(|thread| !thread.is_finished());
        self.python_threads.push(thread);
    }

    fn spawn(
        &mut self,
        id: JobId,
        work: impl FnOnce(Progress, &Sender<Event>) + Send + 'static,
    ) -> JoinHandle<()> {
        let status = Arc::new(JobStatus::default());
        self.running.insert(id, status.clone());
        let events = self.events.clone();
        thread::spawn(move || {
            work(Progress(&|fraction_done| status.report(fraction_done)), &events);
            _ = events.send(Event::Ended(id));
        })
    }
}

impl Drop for Jobs {
    fn drop(&mut self) {
        for status in self.running.values() {
            status.cancel();
        }
        for thread in self.python_threads.drain(..) {
            _ = thread.join();
        }
    }
}
