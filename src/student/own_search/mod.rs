//! A student's own recursive search for queens or diagonals.

mod boards;
mod calls;
mod choice;
mod decoder;
mod judge;
mod kind;
mod proposal;
mod recursion;
mod replaying;
mod report;
mod sample;
mod stated;
mod trace;
mod value;
mod verdict;

pub(super) use trace::Trace;
