//! The third stage: gives each hand-in its mark, and finds its student's row in a gradebook.
//!
//! The points themselves come from `student/rubric.rs`.

mod adjustments;
mod doubts;
mod gradebook;
mod marked;
mod names;
mod notes;
mod results;
mod rubric_file;
mod sheet;
mod to_do;

pub(crate) use adjustments::{Adjustments, AdjustmentsUpdate};
pub(crate) use gradebook::{FilledGradebook, Gradebook, Matching, OldCell};
pub(crate) use marked::MarkedHandIn;
pub(crate) use results::ClassResults;
pub(crate) use rubric_file::read_rubric;
pub(crate) use sheet::csv_cell;
