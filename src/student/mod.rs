//! A student's own `check_board`, in Python: run live, examined, and packed for handing in.

mod collect;
mod diagnose;
mod exam;
mod grading;
mod live;
mod process;
mod python;
mod submission;
mod suite;
mod zips;

#[cfg(test)]
mod tests;

pub(crate) use collect::find_submissions;
pub(crate) use exam::{DEFAULT_TIMEOUT, Grade, Report, examine};
pub(crate) use grading::{Contents, Graded, grade};
pub(crate) use live::{Live, News};
pub(crate) use process::Reply;
pub(crate) use python::Python;
pub(crate) use submission::Submission;
pub(crate) use suite::Case;
pub(crate) use zips::pack;
