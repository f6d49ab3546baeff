//! The first stage: finds who handed in what, in the downloads, folders and files that are named.
//!
//! `finder` goes down through the folders and zips, and `shape` tells it which of them hold a
//! class. A file that a course system has named is read by `lms_file_name` or `gradescope`, and
//! `attempts` gathers each student's. All other files go to `plain`.

mod attempt_time;
mod attempts;
mod canvas;
mod finder;
mod gradescope;
mod hand_in;
mod helpers;
mod ignored;
mod lms_file;
mod lms_file_name;
mod picture_owner;
mod plain;
mod shape;

pub(crate) use finder::{find_hand_ins, find_one_hand_in};
pub(crate) use hand_in::{Attempt, Class, DownloadLayout, FoundHandIn, MAX_FILES_TESTED, Student};
pub(super) use helpers::is_checker_file;
pub(crate) use ignored::{IgnoreReason, IgnoredFile};
pub(crate) use lms_file_name::has_lms_name;
