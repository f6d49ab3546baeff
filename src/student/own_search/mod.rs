//! A student's own recursive search for queens or diagonals.

mod calls;
mod decoder;
mod proposal;
mod recursion;
mod sample;
mod trace;
mod value;

pub(super) use trace::Trace;
