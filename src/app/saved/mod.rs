//! What is kept between launches, and the file that holds it.

mod autosave;
mod merge;
mod read;
mod snapshot;
mod v1;
mod v2;
mod v3;

#[cfg(test)]
mod tests;

pub(super) use autosave::Autosave;
pub(crate) use snapshot::Snapshot;
