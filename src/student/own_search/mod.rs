//! A student's own recursive search for queens or diagonals.

mod calls;
mod decoder;
mod recursion;
mod trace;
mod value;

pub(super) use trace::Trace;
