//! How a long search reports its progress, and how it is stopped.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

/// A tree search reports once in this many nodes.
const NODES_PER_REPORT: u32 = 256;

/// The error of a search that was told to stop before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

/// A callback that receives the fraction done, and returns `false` to stop the search.
#[derive(Clone, Copy)]
pub(crate) struct Progress<'a>(pub &'a (dyn Fn(f64) -> bool + Sync));

impl Progress<'_> {
    /// Reports the fraction done, and returns whether the search may go on.
    pub fn keep_going(self, done: f64) -> bool {
        (self.0)(done.clamp(0.0, 1.0))
    }

    /// Reports the fraction done, and returns an error if the search has to stop.
    pub fn report(self, done: f64) -> Result<(), Stopped> {
        if self.keep_going(done) { Ok(()) } else { Err(Stopped) }
    }
}

#[cfg(test)]
impl Progress<'static> {
    /// A callback that never stops the search.
    pub const NEVER_STOPS: Self = Self(&|_| true);
}

/// The progress of work that several threads share. Once any of them is told to stop, none begins
/// more work.
pub(super) struct SharedProgress<'a> {
    progress: Progress<'a>,
    /// The size of the whole work, in whatever unit the caller chooses.
    total: u64,
    done: AtomicU64,
    is_stopped: AtomicBool,
}

impl<'a> SharedProgress<'a> {
    pub fn new(progress: Progress<'a>, total: u64) -> Self {
        Self { progress, total, done: AtomicU64::new(0), is_stopped: AtomicBool::new(false) }
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped.load(Ordering::Relaxed)
    }

    /// Does `work`, which is `size` units of the total, and reports it. The work cannot be
    /// interrupted, so it should take a few milliseconds at most.
    pub fn run_part<T>(&self, size: u64, work: impl FnOnce() -> T) -> Result<T, Stopped> {
        if self.is_stopped() {
            return Err(Stopped);
        }
        let result = work();
        let done = self.done.fetch_add(size, Ordering::Relaxed);
        if !self.progress.keep_going(done as f64 / self.total as f64) {
            self.is_stopped.store(true, Ordering::Relaxed);
            return Err(Stopped);
        }
        Ok(result)
    }
}

/// The progress of a tree search. It estimates the fraction done by taking all branches of a node
/// to be equally large.
pub(super) struct TreeProgress<'a> {
    progress: Progress<'a>,
    nodes: u32,
    done: f64,
}

impl<'a> TreeProgress<'a> {
    pub fn new(progress: Progress<'a>) -> Self {
        Self { progress, nodes: 0, done: 0.0 }
    }

    /// Counts a node, and now and then reports that all before its `span` is done.
    #[inline]
    pub fn visit(&mut self, span: TreeSpan) -> Result<(), Stopped> {
        self.nodes = self.nodes.wrapping_add(1);
        if !self.nodes.is_multiple_of(NODES_PER_REPORT) {
            return Ok(());
        }
        self.done = self.done.max(span.start);
        self.progress.report(self.done)
    }
}

/// The part of a tree search that one node stands for, where the whole runs from 0 to 1.
#[derive(Clone, Copy)]
pub(super) struct TreeSpan {
    start: f64,
    size: f64,
}

impl TreeSpan {
    pub const WHOLE: Self = Self { start: 0.0, size: 1.0 };

    /// Returns the span of one of this node's `branches`.
    #[inline]
    pub fn branch(self, index: usize, branches: usize) -> Self {
        let size = self.size / branches as f64;
        Self { start: self.start + size * index as f64, size }
    }
}

#[cfg(test)]
thread_local! {
    /// The steps that [`count_work`] has counted on this thread.
    pub(super) static WORK: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

/// Counts steps of a few nanoseconds each, so that the tests of stopping need no clock. Outside
/// the tests it does nothing.
#[inline(always)]
pub(super) fn count_work(_steps: usize) {
    #[cfg(test)]
    WORK.set(WORK.get() + _steps);
}
