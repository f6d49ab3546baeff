//! A student's own Python: its code, its replies, its exam and its search, all as data.
//!
//! A platform runs the code. The files here fall into four groups.
//!
//! - The code: `project` chooses the file to run, and `submission` holds it with its helpers.
//! - The calls: `client` sends requests to the Python package in `harness/`, and gets a `call` back.
//! - The exam: `exam` tries the boards of `suite`, `diagnose` makes the findings, `credit` says
//!   what was done right, and `rubric` gives points.
//! - The other exercise: `own_search` follows a program that searches for solutions itself.

mod call;
mod client;
mod credit;
mod diagnose;
mod exam;
mod exam_report;
mod experiments;
mod file_kinds;
mod finding;
mod imports;
mod notebook;
mod outline;
pub(crate) mod own_search;
mod project;
mod recording;
mod reply;
#[cfg(not(target_family = "wasm"))]
mod rubric;
mod score;
mod screenshot_note;
mod search_trace;
mod starter;
mod submission;
mod suite;
mod tokens;
mod trial;
mod zips;

pub(crate) use call::{Call, CodeLocation};
pub(crate) use client::{Channel, Client, queens_of};
pub(crate) use exam::examine;
pub(crate) use exam_report::{ExamReport, ExamVerdict};
pub(crate) use file_kinds::is_code;
pub(crate) use finding::{Example, Finding};
pub(crate) use outline::{DefinitionStatus, defines_check_board};
pub(crate) use recording::{BoardRead, RecordedStep, Recording};
pub(crate) use reply::Reply;
pub(crate) use screenshot_note::{Judge, ScreenshotNote};
pub(crate) use starter::Starter;
pub(crate) use submission::Submission;
pub(crate) use suite::{SUITE, TestCase};
pub(crate) use zips::{pack, unpack};

// Only a desktop needs these.
#[cfg(not(target_family = "wasm"))]
pub(crate) use credit::Credit;
#[cfg(test)]
pub(crate) use credit::Credits;
#[cfg(not(target_family = "wasm"))]
pub(crate) use file_kinds::{VirtualEnvironments, is_clutter, is_cs1lib};
#[cfg(not(target_family = "wasm"))]
pub(crate) use outline::{Fingerprint, fingerprint};
#[cfg(not(target_family = "wasm"))]
pub(crate) use project::{CodeFile, Project, STARTER_NAME};
#[cfg(not(target_family = "wasm"))]
pub(crate) use rubric::{Deduction, PART_NAMES, Rubric};
#[cfg(not(target_family = "wasm"))]
pub(crate) use score::Score;
#[cfg(not(target_family = "wasm"))]
pub(crate) use submission::source_limit;
#[cfg(not(target_family = "wasm"))]
pub(crate) use zips::{NO_CODE_IN_ZIP, main_file};

macro_rules! modules {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("harness/", $name, ".py")))),*] };
}

/// The Python side of every call: the name and the text of each module of its package.
pub(crate) const HARNESS: &[(&str, &str)] = &modules![
    "__init__",
    "__main__",
    "absent",
    "browser",
    "confinement",
    "console",
    "corrections",
    "describe",
    "experiments",
    "inspection",
    "library_names",
    "loading",
    "needs",
    "prints",
    "program",
    "protocol",
    "recording",
    "rewrite",
    "search_hooks",
    "search_tracer",
    "source",
    "stand_ins",
    "statement",
    "student",
    "supervisor",
    "tracked",
    "variables"
];
