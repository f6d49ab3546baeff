//! Long work, as the state sees it. To start a job, keep one; to cancel it, drop it.

use std::path::PathBuf;
use std::sync::Arc;

use super::{App, Effect, Question, StudentFile, Watch};
use crate::search::Task;
use crate::student::Submission;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct JobId(u64);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Work {
    Search(Task),
    Exam(Arc<Submission>),
    Record(Question),
    /// Tells when the file is no longer this code.
    Follow(PathBuf, Arc<Submission>),
}

pub(crate) enum Job {
    Wanted(Work),
    Running { id: JobId, fraction_done: f32 },
}

impl Job {
    pub(super) fn search(task: Task) -> Self {
        Self::Wanted(Work::Search(task))
    }

    pub fn fraction_done(&self) -> f32 {
        match self {
            Self::Wanted(_) => 0.0,
            Self::Running { fraction_done, .. } => *fraction_done,
        }
    }

    pub(super) fn is(&self, wanted: JobId) -> bool {
        matches!(self, Self::Running { id, .. } if *id == wanted)
    }
}

/// The jobs that the platform has been told to run.
#[derive(Default)]
pub(super) struct JobRegistry {
    running: Vec<JobId>,
    started: u64,
}

impl App {
    /// Every place where the state can keep a job.
    fn job_slots(&mut self) -> impl Iterator<Item = &mut Option<Job>> {
        let watches = self.scenes.iter_mut().filter_map(|scene| scene.watch.as_mut());
        [&mut self.hints.search, &mut self.hints.counting]
            .into_iter()
            .chain(self.student_file.iter_mut().flat_map(StudentFile::job_slots))
            .chain(watches.flat_map(Watch::job_slots))
    }

    pub(super) fn slot_of(&mut self, id: JobId) -> Option<&mut Option<Job>> {
        self.job_slots().find(|slot| slot.as_ref().is_some_and(|job| job.is(id)))
    }

    /// Cancels the jobs that have been dropped, and starts those that are new.
    pub(super) fn reconcile_jobs(&mut self) {
        let JobRegistry { running, mut started } = std::mem::take(&mut self.jobs);
        let (mut kept, mut starts) = (Vec::new(), Vec::new());
        for job in self.job_slots().flatten() {
            match job {
                Job::Running { id, .. } => kept.push(*id),
                Job::Wanted(work) => {
                    started += 1;
                    let id = JobId(started);
                    starts.push(Effect::Start(id, work.clone()));
                    *job = Job::Running { id, fraction_done: 0.0 };
                    kept.push(id);
                }
            }
        }
        let dropped = running.into_iter().filter(|id| !kept.contains(id));
        self.effects.extend(dropped.map(Effect::Cancel).chain(starts));
        self.jobs = JobRegistry { running: kept, started };
    }
}
