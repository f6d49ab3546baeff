//! When the state is stored: soon after each change, and one snapshot at a time.

use std::time::Duration;

use super::{Game, Snapshot};
use crate::app::{App, Effect};

/// Changes that come this close together are stored as one.
const GATHER: Duration = Duration::from_millis(100);
const RETRY: Duration = Duration::from_secs(5);

pub(in crate::app) struct Autosave {
    /// This window's state as it was last read or stored.
    base: Snapshot,
    on_its_way: Option<Snapshot>,
    /// The time until the next look for changes.
    due_in: Duration,
    is_failing: bool,
}

impl Autosave {
    pub fn is_busy(&self) -> bool {
        self.on_its_way.is_some()
    }
}

impl App {
    /// Goes on from `saved`, if there is one, and stores every change from now on.
    pub fn resume(&mut self, saved: Option<Snapshot>) {
        if let Some(saved) = saved {
            saved.restore(self);
        }
        let base = Snapshot::of(self);
        self.autosave =
            Some(Autosave { base, on_its_way: None, due_in: GATHER, is_failing: false });
    }

    pub(in crate::app) fn store_if_due(&mut self, elapsed: Duration) -> Option<Effect> {
        let autosave = self.autosave.as_mut()?;
        autosave.due_in = autosave.due_in.saturating_sub(elapsed);
        if autosave.due_in.is_zero() { self.store_now() } else { None }
    }

    /// Stores what has changed, unless an earlier snapshot is still on its way.
    pub fn store_now(&mut self) -> Option<Effect> {
        let now = Snapshot::of(self);
        let autosave = self.autosave.as_mut().filter(|autosave| !autosave.is_busy())?;
        autosave.due_in = GATHER;
        (now != autosave.base).then(|| {
            autosave.on_its_way = Some(now.clone());
            Effect::Store { base: autosave.base.clone(), now }
        })
    }

    /// Takes on what another window has added to the state that was `sent`. Returns the new base.
    fn adopt(&mut self, mut sent: Snapshot, stored: Snapshot) -> Snapshot {
        if self.own_lesson == sent.own_lesson {
            (self.own_lesson, sent.own_lesson) = (stored.own_lesson.clone(), stored.own_lesson);
        }
        let scenes = self.own_scenes_mut().iter_mut().zip(&mut sent.scenes);
        for ((scene, base), stored) in scenes.zip(stored.scenes) {
            // Another window's boards may now lie behind this one, where Undo should reach.
            let (ours, stored) = (Game::of(scene), stored.game);
            if ours == base.game && (ours.problem, &ours.board) == (stored.problem, &stored.board) {
                scene.play.set_history(stored.history.clone());
                base.game.history = stored.history;
            }
        }
        sent
    }

    pub(in crate::app) fn note_stored(&mut self, result: Result<Snapshot, String>) {
        let Some(autosave) = &mut self.autosave else { return };
        let Some(sent) = autosave.on_its_way.take() else { return };
        let was_failing = std::mem::replace(&mut autosave.is_failing, result.is_err());
        match result {
            Ok(stored) => {
                let base = self.adopt(sent, stored);
                if let Some(autosave) = &mut self.autosave {
                    autosave.base = base;
                }
            }
            Err(account) => {
                autosave.due_in = RETRY;
                if !was_failing {
                    self.notices.show_error(account);
                }
            }
        }
    }
}
