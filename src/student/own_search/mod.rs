//! A student's own recursive search for queens or diagonals.

mod recursion;
mod trace;

pub(super) use trace::Trace;
