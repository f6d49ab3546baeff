//! A thread that runs operations in order, so that no frame waits for a disk or the clipboard.

use std::sync::mpsc::{self, Sender};
use std::thread;

use crate::app::Event;

type Operation<Resource> = Box<dyn FnOnce(&mut Resource, &Sender<Event>) + Send>;

/// A handle to a thread that owns a `Resource`, such as the clipboard.
pub(super) struct Worker<Resource> {
    operations: Sender<Operation<Resource>>,
}

impl<Resource: Send + 'static> Worker<Resource> {
    pub fn start(mut resource: Resource, events: Sender<Event>) -> Self {
        let (operations, queue) = mpsc::channel::<Operation<Resource>>();
        thread::spawn(move || {
            for operation in queue {
                operation(&mut resource, &events);
            }
        });
        Self { operations }
    }

    /// Queues `operation`. The event that it returns is sent to the window.
    pub fn run(&self, operation: impl FnOnce(&mut Resource) -> Event + Send + 'static) {
        self.run_with_sender(|resource, events| _ = events.send(operation(resource)));
    }

    /// Queues an operation that sends its own events, if it has any.
    pub fn run_with_sender(
        &self,
        operation: impl FnOnce(&mut Resource, &Sender<Event>) + Send + 'static,
    ) {
        _ = self.operations.send(Box::new(operation));
    }
}
