//! A student's own `check_board`, in Python: its code, its replies and its exam, all as data.
//! A platform runs it.

mod diagnose;
mod exam;
mod reply;
mod submission;
mod suite;
mod zips;

pub(crate) use exam::{Candidate, Grade, Report, examine};
pub(crate) use reply::Reply;
pub(crate) use submission::{
    MAX_SOURCE_BYTES, Submission, defines_check_board, has_extension, imported_paths, is_clutter,
    is_cs1lib,
};
pub(crate) use suite::{Case, SUITE};
pub(crate) use zips::{pack, unpack};

/// The Python side of every call.
pub(crate) const HARNESS: &str = include_str!("harness.py");
