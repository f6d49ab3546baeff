//! What happens after every change, and as time passes.

use std::time::Duration;

use crate::app::{App, Effect, Screen};

impl App {
    /// Lets time pass, and returns what a platform is to do about it.
    pub fn tick(&mut self, elapsed: Duration) -> Vec<Effect> {
        self.notices.tick(elapsed);
        self.workspace.tick(elapsed);
        self.apply_typed_code_after_a_pause(elapsed);
        self.store_if_due(elapsed);
        self.keep_code_if_changed();
        self.sync_derived_state()
    }

    /// Ends every change. It brings what follows from the board up to date, starts and cancels jobs,
    /// and returns the effects of the whole change.
    pub(super) fn sync_derived_state(&mut self) -> Vec<Effect> {
        self.sync_pending_change();
        self.workspace.sync(&mut self.notices);
        self.sync_hints();
        self.save_zip_if_due();

        let step = match self.screen() {
            Screen::Debug(debugger) => Some(debugger.index() as u64),
            Screen::OwnSearch(search) => Some(search.step()),
            Screen::Play(_) | Screen::Watch(_) => None,
        };
        self.scrolls.sync_with(&self.workspace.scene().play.position().board, step);

        let changes = self.jobs.sync_with(self.workspace.job_slots());
        for id in changes.to_cancel {
            self.effects.push(Effect::Cancel(id));
        }
        for (id, work) in changes.to_start {
            self.effects.push(Effect::Start(id, work));
        }
        std::mem::take(&mut self.effects)
    }

    fn sync_hints(&mut self) {
        let counts_solutions = self.workspace.switches.solutions_left
            && self.options.has_solvers
            && self.screen().is_assignment();
        let scene = self.workspace.scene_mut();
        // Nothing may change a board that a dialog is covering.
        if self.dialog.is_none() {
            scene.play.show_search_result(&mut scene.camera);
        }
        scene.play.hints.set_counting(counts_solutions);
    }
}
