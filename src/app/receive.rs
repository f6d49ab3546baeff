//! What each event from the platform does.

use super::{App, Effect, Event};
use crate::search::Outcome;

impl App {
    pub fn receive(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Progressed(id, done) => {
                if let Some(Some(job)) = self.slot_of(id) {
                    job.fraction_done = done;
                }
            }
            // A job that was dropped may still have had something to say.
            Event::Found(id, _)
            | Event::Examined(id, _)
            | Event::Recorded(id, _)
            | Event::Reread(id, _)
                if self.slot_of(id).is_none() => {}
            Event::Found(_, outcome) => self.take_outcome(outcome),
            Event::Examined(_, report) => self.take_report(report),
            Event::Ended(id) => {
                if let Some(slot) = self.slot_of(id) {
                    *slot = None;
                }
            }
            Event::Replied(question, call) => self.take_reply(question, *call),
            Event::Recorded(_, call) => {
                if let Some(debugger) =
                    self.student_file.as_mut().and_then(|file| file.debugger.as_mut())
                {
                    debugger.set_recording(call);
                }
            }
            Event::Reread(_, code) => self.reread(code),
            Event::Chosen(choice) => self.take_choice(choice),
            Event::Dropped(paths) => self.take_dropped(paths),
            Event::Opened(path, opened) => self.take_opened(path, opened),
            Event::Remembered(result) => {
                self.files.unremembered -= 1;
                result.unwrap_or_else(|account| self.notices.show_error(account));
            }
            Event::Saved(result) => self.note_saved(result),
            Event::Copied(Ok(format)) => {
                self.notices.show_message(format!("Copied the board as {}.", format.name()))
            }
            Event::Copied(Err(cause)) => self
                .notices
                .show_error(format!("Cannot copy: {cause}. Ctrl+S saves the board as a file.")),
            Event::Pasted(asked_in, _) if asked_in != self.current || self.dialog.is_some() => self
                .notices
                .show_error("The clipboard answered after you had moved on. Paste again."),
            Event::Pasted(_, reading) => {
                if let Err(cause) = reading.and_then(|reading| self.paste(reading)) {
                    self.notices.show_error(format!("Cannot paste: {cause}."));
                }
            }
            Event::LinkCopied(Ok(())) => {
                self.notices.show_message("Copied the link. It is in the address bar too.")
            }
            Event::LinkCopied(Err(cause)) => self
                .notices
                .show_error(format!("Cannot copy: {cause}. The link is in the address bar.")),
            Event::Linked(link) => match self.open_link(&link) {
                Ok(()) => self.notices.show_message(
                    "Opened the link. In Play, Undo brings back the board that you had.",
                ),
                Err(cause) => self.notices.show_error(format!("Cannot open the link: {cause}.")),
            },
            Event::Update(text) => self.notices.show_message(text),
            Event::Stored(result) => self.note_stored(result),
            Event::Trouble(account) => self.notices.show_error(account),
        }
        self.sync_derived_state()
    }

    fn take_outcome(&mut self, outcome: Outcome) {
        let scene = &mut self.scenes[self.current as usize];
        match outcome {
            Outcome::Hint(hint) => scene.play.hints.record_hint(hint),
            Outcome::NoOtherSolution => scene.play.hints.record_no_other_solution(),
            Outcome::SolutionsLeft(counts) => scene.play.hints.record_solutions_left(counts),
            Outcome::Reached(state) => scene.watch.record_progress(state),
            Outcome::Cost(cost) => scene.watch.record_cost(cost),
            Outcome::Games(tally, elapsed) => scene.watch.record_games(tally, elapsed),
        }
    }
}
