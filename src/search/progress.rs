//! How a long search reports, and how it is stopped.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

/// The search was told to stop before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

/// A callback that hears the fraction done, and returns `false` to stop the search.
#[derive(Clone, Copy)]
pub(crate) struct Progress<'a>(pub &'a (dyn Fn(f64) -> bool + Sync));

impl Progress<'_> {
    pub fn report(self, done: f64) -> Result<(), Stopped> {
        if self.0(done.clamp(0.0, 1.0)) { Ok(()) } else { Err(Stopped) }
    }
}

#[cfg(test)]
impl Progress<'static> {
    pub const UNWATCHED: Self = Self(&|_| true);
}

/// One job's progress across threads. Once any of them is told to stop, none begins more work.
pub(super) struct SharedProgress<'a> {
    progress: Progress<'a>,
    whole: u64,
    done: AtomicU64,
    is_stopped: AtomicBool,
}

impl<'a> SharedProgress<'a> {
    pub fn new(progress: Progress<'a>, whole: u64) -> Self {
        Self { progress, whole, done: 0.into(), is_stopped: false.into() }
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped.load(Ordering::Relaxed)
    }

    /// Does a `part` of the whole that takes a few milliseconds at most, and reports it.
    pub fn share<T>(&self, part: u64, work: impl FnOnce() -> T) -> Result<T, Stopped> {
        if self.is_stopped() {
            return Err(Stopped);
        }
        let result = work();
        let done = self.done.fetch_add(part, Ordering::Relaxed) as f64 / self.whole as f64;
        self.progress
            .report(done)
            .inspect_err(|_| self.is_stopped.store(true, Ordering::Relaxed))?;
        Ok(result)
    }
}

#[cfg(test)]
thread_local! {
    pub(super) static WORK: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

/// Counts so many steps of a few nanoseconds each, for the tests of stopping. Elsewhere it is nothing.
#[inline(always)]
pub(super) fn count_work(_steps: usize) {
    #[cfg(test)]
    WORK.set(WORK.get() + _steps);
}

/// Reports on every so many nodes of a tree search, and estimates the fraction done by taking
/// all branches of a node to be equally large.
pub(super) struct TreeProgress<'a> {
    progress: Progress<'a>,
    nodes: u32,
    done: f64,
}

impl<'a> TreeProgress<'a> {
    pub fn new(progress: Progress<'a>) -> Self {
        Self { progress, nodes: 0, done: 0.0 }
    }

    /// Counts a node that begins at fraction `done` of the tree.
    #[inline]
    pub fn visit(&mut self, share: TreeSpan) -> Result<(), Stopped> {
        self.nodes = self.nodes.wrapping_add(1);
        if !self.nodes.is_multiple_of(256) {
            return Ok(());
        }
        self.done = self.done.max(share.start);
        self.progress.report(self.done)
    }
}

/// The part of a whole search that one node stands for.
#[derive(Clone, Copy)]
pub(super) struct TreeSpan {
    start: f64,
    size: f64,
}

impl TreeSpan {
    pub const WHOLE: Self = Self { start: 0.0, size: 1.0 };

    #[inline]
    pub fn branch(self, index: usize, branches: usize) -> Self {
        let size = self.size / branches as f64;
        Self { start: self.start + size * index as f64, size }
    }
}
