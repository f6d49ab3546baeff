//! Keeping the user's work between launches.

use std::time::Duration;

use crate::app::lesson::LessonEditor;
use crate::app::saved::Autosave;
use crate::app::{App, Effect, Snapshot};

impl App {
    /// The part of the state that is kept. A lesson's boards are not in it.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::new(self.own_workspace(), self.appearance, self.lesson_editor.lesson().clone())
    }

    /// Goes on from `saved`, if there is one, and stores every change from now on.
    pub fn resume(&mut self, saved: Option<Snapshot>) {
        if let Some(saved) = saved {
            self.workspace = saved.to_workspace();
            self.appearance = saved.appearance;
            self.lesson_editor = LessonEditor::new(saved.own_lesson);
        }
        self.autosave = Some(Autosave::new(self.snapshot()));
    }

    pub(super) fn store_if_due(&mut self, elapsed: Duration) {
        let Some(autosave) = &mut self.autosave else { return };
        autosave.tick(elapsed);
        if autosave.is_due()
            && let Some(effect) = self.store_now()
        {
            self.effects.push(effect);
        }
    }

    /// Stores what has changed, unless an earlier snapshot is still on its way.
    pub fn store_now(&mut self) -> Option<Effect> {
        let now = self.snapshot();
        let base = self.autosave.as_mut()?.begin_storing(&now)?;
        Some(Effect::Store { base, now })
    }

    pub(super) fn receive_stored(&mut self, result: Result<Snapshot, String>) {
        let Some(autosave) = &mut self.autosave else { return };
        match result {
            Ok(stored) => {
                let own_workspace = match &mut self.lesson {
                    Some(lesson) => &mut lesson.own_workspace,
                    None => &mut self.workspace,
                };
                autosave.record_success(stored, own_workspace, &mut self.lesson_editor);
            }
            Err(error) => autosave.record_failure(error, &mut self.notices),
        }
    }
}
