//! A thread that runs errands in order, so that no frame waits for a disk or the clipboard.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crate::app::App;

/// What an errand has to tell the app, back on the frame's thread.
pub(crate) type Outcome = Box<dyn FnOnce(&mut App) + Send>;
type Errand<Tools> = Box<dyn FnOnce(&mut Tools) -> Outcome + Send>;

/// `Tools` are what the errands share. They live on the worker's thread.
pub(crate) struct Worker<Tools> {
    errands: Sender<Errand<Tools>>,
    outcomes: Receiver<Outcome>,
    pending: usize,
}

impl<Tools: 'static> Worker<Tools> {
    pub fn start(tools: impl FnOnce() -> Tools + Send + 'static) -> Self {
        let (errands, queue) = mpsc::channel::<Errand<Tools>>();
        let (done, outcomes) = mpsc::channel();
        thread::spawn(move || {
            let mut tools = tools();
            queue.iter().for_each(|errand| _ = done.send(errand(&mut tools)));
        });
        Self { errands, outcomes, pending: 0 }
    }

    pub fn run(&mut self, errand: impl FnOnce(&mut Tools) -> Outcome + Send + 'static) {
        self.pending += usize::from(self.errands.send(Box::new(errand)).is_ok());
    }

    pub fn is_idle(&self) -> bool {
        self.pending == 0
    }

    pub fn deliver(&mut self, app: &mut App) {
        for outcome in self.outcomes.try_iter() {
            self.pending -= 1;
            outcome(app);
        }
    }

    /// Waits for the errands under way, and discards what they have to tell.
    pub fn finish(&mut self) {
        self.outcomes.iter().take(std::mem::take(&mut self.pending)).for_each(drop);
    }
}
