//! How `App` passes each action and each event to the feature that it is for.
//!
//! A feature changes only its own state. Whatever involves two features, or needs an effect, is
//! done here.

mod actions;
mod autosave;
mod dialogs;
mod editing;
mod events;
mod export;
mod keeping_code;
mod lessons;
mod opening;
mod replacing_file;
mod student_code;
mod sync;
