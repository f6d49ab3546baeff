//! A thread that does chores in order, so that no frame waits for a disk or the clipboard.

use std::sync::mpsc::{self, Sender};
use std::thread;

use crate::app::Event;

type Chore<Tools> = Box<dyn FnOnce(&mut Tools) -> Option<Event> + Send>;

/// `Tools` are what the chores share. They live on the worker's thread.
pub(super) struct Worker<Tools>(Sender<Chore<Tools>>);

impl<Tools: 'static> Worker<Tools> {
    pub fn start(events: Sender<Event>, tools: impl FnOnce() -> Tools + Send + 'static) -> Self {
        let (chores, queue) = mpsc::channel::<Chore<Tools>>();
        thread::spawn(move || {
            let mut tools = tools();
            for chore in queue {
                if let Some(event) = chore(&mut tools) {
                    _ = events.send(event);
                }
            }
        });
        Self(chores)
    }

    pub fn run<E: Into<Option<Event>>>(
        &self,
        chore: impl FnOnce(&mut Tools) -> E + Send + 'static,
    ) {
        _ = self.0.send(Box::new(|tools| chore(tools).into()));
    }
}
