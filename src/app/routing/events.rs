//! Where each event from the platform goes.

use crate::app::job::JobSlot;
use crate::app::{App, Effect, Event, JobId, NoticeKind};

impl App {
    /// Changes the state, and returns what a platform is to do about it.
    pub fn receive(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Progressed(id, fraction_done) => {
                if let Some(Some(job)) = self.slot_of(id) {
                    job.fraction_done = fraction_done;
                }
            }
            Event::Ended(id) => {
                if let Some(slot) = self.slot_of(id) {
                    *slot = None;
                }
            }
            // A job that has been cancelled may have sent one last result.
            Event::Found(id, _)
            | Event::Examined(id, _)
            | Event::Recorded(id, _)
            | Event::Traced(id, _)
            | Event::Reread(id, _)
                if self.slot_of(id).is_none() => {}
            Event::Found(_, outcome) => self.workspace.record_outcome(outcome),
            Event::Examined(_, report) => self.receive_report(report),
            Event::Recorded(_, call) => self.workspace.set_recording(call),
            Event::Traced(_, report) => {
                if let Some(search) = self.workspace.own_search_mut() {
                    search.record_report(report, &mut self.notices);
                }
            }
            Event::Reread(_, code) => self.reload_code(code),
            Event::Replied(question, call) => self.receive_reply(question, *call),

            Event::Chosen(choice) => self.receive_choice(choice),
            Event::Dropped(paths) => self.receive_dropped(&paths),
            Event::Opened(path, opened) => self.receive_opened(path, opened),
            Event::Linked(link) => self.receive_link(&link),
            Event::Pasted(asked_in, reading) => self.receive_pasted_board(asked_in, reading),
            Event::PastedText(text) => {
                if let Err(cause) = text.and_then(|text| self.paste_in_dialog(&text)) {
                    self.notices.show_error(format!("Cannot paste: {cause}."));
                }
            }
            Event::Typed(text) => self.replace_typed_text(&text),
            Event::Edited(revision, text) => self.receive_edit(revision, &text),
            Event::Keeping(event) => self.receive_keeping_event(event),

            Event::Saved(contents, result) => self.receive_saved(&contents, result),
            Event::Copied(result) => self.receive_copied(result),
            Event::LinkCopied(result) => self.receive_link_copied(result),
            Event::Remembered(result) => {
                self.files.pending_recents -= 1;
                if let Err(error) = result {
                    self.notices.show_error(error);
                }
            }
            Event::Stored(result) => self.receive_stored(result),

            Event::DeviceChanged(device) => self.device = device,
            Event::Status(message) => self.notices.show(NoticeKind::Progress, message),
            Event::StatusEnded => self.notices.clear_if(NoticeKind::Progress),
            Event::Error(error) => self.notices.show_error(error),
        }
        self.sync_derived_state()
    }

    fn slot_of(&mut self, id: JobId) -> Option<JobSlot<'_>> {
        let mut slots = self.workspace.job_slots().into_iter();
        slots.find(|slot| slot.as_ref().is_some_and(|job| job.has_id(id)))
    }
}
