//! Helpers for file names, bounded reads and zips. None of them touches a file system.

mod names;
mod read;
mod zip_entries;

pub(crate) use names::{has_any_extension, has_extension, name_of, plain_part, with_slashes};
pub(crate) use read::read_at_most;
pub(crate) use zip_entries::{entry_name, name_parts};
