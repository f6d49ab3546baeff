//! Drives the stages of reading in one pass over a text.
//!
//! The `Scanner` chooses how each line is read, the `RunCollector` gathers the rows into runs and
//! has each run made into boards, and the `Reporter` passes the boards on to the caller.

mod collector;
mod flat_lists;
mod reporter;
mod scanner;

pub(super) use scanner::scan;
