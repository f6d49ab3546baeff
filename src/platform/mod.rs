//! Threads, clocks, files and processes: all that the core asks for and cannot do itself.

pub(crate) mod native;
