//! The second stage: opens one hand-in, and tests each file of it that may hold the checker.
//!
//! The exam itself is in `student`, because the window gives the same one.

mod attempts_used;
mod candidates;
mod inventory;
mod picture;

pub(super) use candidates::{RunExam, TestedFile, TestedFiles, test_code};
pub(super) use inventory::{Inventory, PICTURES_ASKED_FOR};
pub(super) use picture::SubmittedPicture;
