//! The fourth stage: writes the folder of `--report`, with its pages and its tables.
//!
//! `folder` writes the files in a draft, and `replace` puts them in place of those that `manifest`
//! lists. The other modules make the files' contents. Pages are built with `html!`, which escapes whatever is put into it.

mod board;
mod class_page;
mod contact_sheet;
mod feedback;
mod feedback_zip;
mod folder;
mod for_student;
mod grades_csv;
mod gradescope;
mod head;
mod manifest;
mod picture_words;
mod plain_text;
mod replace;
mod student;
mod work;

pub(crate) use folder::ReportFolder;
pub(crate) use gradescope::results_json;
