//! The fourth stage: writes the folder of `--report`, with its pages and its tables.
//!
//! `folder` writes the files. `class_page`, `feedback` and `grades_csv` make their contents.
//! Pages are built with `html!`, which escapes whatever is put into it.

mod board;
mod class_page;
mod feedback;
mod folder;
mod grades_csv;
mod head;
mod manifest;
mod replace;
mod student;
mod work;

pub(crate) use folder::ReportFolder;
