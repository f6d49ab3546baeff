//! Stage 3 of reading: sorts a run of rows into boards, and hands each board to its interpreter.
//!
//! `run` is the entry point. It has `cleanup` drop what is no part of a board, and then splits the
//! run by the kind of its rows. Rows of squares go to `grids`, pairs go to `pairs`, and rows that
//! are each a whole board go to `single_rows`. `labels` and `numbering` find the numbers that only
//! count rows, columns or solutions.

mod cleanup;
mod grids;
mod labels;
mod numbering;
mod pairs;
mod row_kind;
mod run;
mod shape_errors;
mod single_rows;

pub(super) use run::read_run;
