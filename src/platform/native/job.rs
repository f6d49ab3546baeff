//! Long work on its own thread. Dropping a job cancels it, and its result with it.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use crate::search::Progress;

struct Shared<T> {
    is_cancelled: AtomicBool,
    thousandths_done: AtomicU32,
    latest: Mutex<Option<T>>,
}

pub(crate) struct Job<T> {
    shared: Arc<Shared<T>>,
    thread: Option<JoinHandle<()>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce(Progress) -> Option<T> + Send + 'static) -> Self {
        Self::streaming(|progress, publish| work(progress).into_iter().for_each(publish))
    }

    /// Work that publishes results as it goes. Only the latest is kept.
    pub fn streaming(work: impl FnOnce(Progress, &dyn Fn(T)) + Send + 'static) -> Self {
        let shared = Arc::new(Shared {
            is_cancelled: false.into(),
            thousandths_done: 0.into(),
            latest: None.into(),
        });
        let own = shared.clone();
        let thread = thread::spawn(move || {
            let report = |done: f64| {
                own.thousandths_done.store((done * 1000.0) as u32, Ordering::Relaxed);
                !own.is_cancelled.load(Ordering::Relaxed)
            };
            work(Progress(&report), &|result| {
                _ = own.latest.lock().map(|mut latest| *latest = Some(result))
            });
        });
        Self { shared, thread: Some(thread) }
    }
}

impl<T> Job<T> {
    /// Takes the latest result, and empties the slot once the job has ended.
    pub fn poll(slot: &mut Option<Self>) -> Option<T> {
        let job = slot.as_ref()?;
        let has_ended = job.thread.as_ref().is_none_or(JoinHandle::is_finished);
        let latest = job.shared.latest.lock().ok().and_then(|mut latest| latest.take());
        slot.take_if(|_| has_ended);
        latest
    }

    pub fn fraction_done(&self) -> f32 {
        self.shared.thousandths_done.load(Ordering::Relaxed) as f32 / 1000.0
    }

    /// Cancels the work and waits for it, for work that has to clean up after itself.
    pub fn cancel_and_wait(mut self) {
        let thread = self.thread.take();
        drop(self);
        _ = thread.map(JoinHandle::join);
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.shared.is_cancelled.store(true, Ordering::Relaxed);
    }
}
