//! Long work, as the state sees it.
//!
//! To start long work, the state stores a [`Job`]. Dropping the job cancels the work. A job in a
//! part of the state that is put aside is cancelled too, and starts again when that part returns.

use std::path::PathBuf;
use std::sync::Arc;

use crate::rules::Board;
use crate::search::Task;
use crate::student::Submission;
use crate::student::own_search::SearchRequest;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct JobId(u64);

/// What a platform does for a job.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Work {
    Search(Task),
    /// Tests the student's `check_board`.
    Exam(Arc<Submission>),
    /// Records one call of it, for Step through.
    Record(BoardQuestion),
    /// Runs the student's own search, and reports on it.
    Trace(Arc<Submission>, SearchRequest),
    /// Reports when the file no longer holds this code.
    Follow(PathBuf, Arc<Submission>),
}

/// One board, to be judged by one version of the student's code.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BoardQuestion {
    pub code: Arc<Submission>,
    pub board: Arc<Board>,
}

impl BoardQuestion {
    /// Compares by identity, which takes no time on any board.
    pub fn is(&self, other: &Self) -> bool {
        self.has_code_of(other) && Arc::ptr_eq(&self.board, &other.board)
    }

    pub fn has_code_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.code, &other.code)
    }
}

pub(crate) struct Job {
    work: Work,
    /// This is `None` until the job has been started.
    id: Option<JobId>,
    pub fraction_done: f32,
}

impl Job {
    pub fn new(work: Work) -> Self {
        Self { work, id: None, fraction_done: 0.0 }
    }

    pub fn search(task: Task) -> Self {
        Self::new(Work::Search(task))
    }

    pub fn has_id(&self, id: JobId) -> bool {
        self.id == Some(id)
    }
}

/// A place in the state that can hold a job. It is emptied when the job ends.
pub(super) type JobSlot<'a> = &'a mut Option<Job>;

/// The jobs that the platform has been told to run.
#[derive(Default)]
pub(super) struct JobRegistry {
    running: Vec<JobId>,
    jobs_started: u64,
}

/// What the platform has to do so that it runs just the jobs that the state holds.
pub(super) struct JobChanges {
    pub to_cancel: Vec<JobId>,
    pub to_start: Vec<(JobId, Work)>,
}

impl JobRegistry {
    pub fn sync_with(&mut self, slots: Vec<JobSlot>) -> JobChanges {
        let mut held = Vec::new();
        let mut to_start = Vec::new();
        for job in slots.into_iter().flatten() {
            if let Some(id) = job.id
                && self.running.contains(&id)
            {
                held.push(id);
                continue;
            }
            self.jobs_started += 1;
            let id = JobId(self.jobs_started);
            job.id = Some(id);
            job.fraction_done = 0.0;
            held.push(id);
            to_start.push((id, job.work.clone()));
        }
        let to_cancel = self.running.iter().copied().filter(|id| !held.contains(id)).collect();
        self.running = held;
        JobChanges { to_cancel, to_start }
    }
}
