//! When the state is stored: soon after each change, and one snapshot at a time.

use std::time::Duration;

use super::snapshot::{PlaySnapshot, Snapshot};
use crate::app::lesson::LessonEditor;
use crate::app::notice::Notices;
use crate::app::workspace::Workspace;

/// Changes that come this close together are stored as one.
const INTERVAL: Duration = Duration::from_millis(100);
const RETRY_INTERVAL: Duration = Duration::from_secs(5);

pub(crate) struct Autosave {
    /// This window's state as it was last read or stored.
    base: Snapshot,
    /// The snapshot that the platform is storing.
    pending: Option<Snapshot>,
    /// The time until the next look for changes.
    due_in: Duration,
    is_failing: bool,
}

impl Autosave {
    pub fn new(base: Snapshot) -> Self {
        Self { base, pending: None, due_in: INTERVAL, is_failing: false }
    }

    pub fn is_busy(&self) -> bool {
        self.pending.is_some()
    }

    pub fn is_due(&self) -> bool {
        self.due_in.is_zero()
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.due_in = self.due_in.saturating_sub(elapsed);
    }

    /// If `now` has to be stored, returns the base against which the store finds its changes.
    pub fn begin_storing(&mut self, now: &Snapshot) -> Option<Snapshot> {
        if self.is_busy() {
            return None;
        }
        self.due_in = INTERVAL;
        if *now == self.base {
            return None;
        }
        self.pending = Some(now.clone());
        Some(self.base.clone())
    }

    /// `stored` may hold another window's work too. This window takes on its stops and its history,
    /// wherever nothing has changed here in the meantime.
    pub fn record_success(
        &mut self,
        stored: Snapshot,
        workspace: &mut Workspace,
        lesson_editor: &mut LessonEditor,
    ) {
        let Some(sent) = self.pending.take() else { return };
        self.is_failing = false;
        self.base = sent;
        if *lesson_editor.lesson() == self.base.own_lesson {
            self.base.own_lesson = stored.own_lesson.clone();
            lesson_editor.adopt(stored.own_lesson);
        }
        for (index, scene) in workspace.scenes.iter_mut().enumerate() {
            let ours = PlaySnapshot::of(&scene.play);
            let base = &mut self.base.scenes[index].play;
            let stored = &stored.scenes[index].play;
            // Another window's boards may now lie behind this one, where Undo should reach them.
            if ours == *base && ours.problem == stored.problem && ours.board == stored.board {
                scene.play.set_history(stored.history.clone());
                base.history = stored.history.clone();
            }
        }
    }

    /// Only the first of a run of failures is shown.
    pub fn record_failure(&mut self, error: String, notices: &mut Notices) {
        if !self.is_failing {
            notices.show_error(error);
        }
        self.pending = None;
        self.is_failing = true;
        self.due_in = RETRY_INTERVAL;
    }
}
