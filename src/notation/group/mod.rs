//! Sorts neighbouring rows into boards.

mod block;
mod cleanup;
mod numbering;
mod run;

pub(super) use run::read_run;
